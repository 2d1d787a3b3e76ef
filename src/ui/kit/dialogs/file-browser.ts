import { join, resolve, sep } from 'node:path';
import { attempt, InputError, located } from '../../../core/input-error';
import { fitted } from '../../../core/text-cells';
import { namesIn } from '../../../system/list-folder';
import { kindOfPath } from '../../../system/read-text';
import { expandHome, shortPath } from '../../../system/typed-path';
import type { Canvas } from '../canvas';
import type { Key } from '../input';
import type { Scene } from '../scene';
import type { Stage } from '../stage';
import { BACK, drawBox, drawPage } from '../widgets/chrome';
import { List } from '../widgets/list';
import { TextField } from '../widgets/text-field';

/** Each listed name costs a look at the disk, so in a huge folder typing narrows the list instead. */
const MOST_LISTED = 500;
const NO_SELECTION = -1;

/** Chooses a file, by typing its path or walking the folders. */
export class FileBrowserScene<Content> implements Scene {
  readonly isTyping = true;
  private folder = process.cwd();
  private readonly field = new TextField(1000);
  private readonly names = new List<string>([]);
  private problem: string | undefined;

  /** `read` throws an `InputError` to show it in place. */
  constructor(
    private readonly stage: Stage,
    private readonly title: string,
    private readonly read: (path: string) => Content,
    private readonly use: (content: Content) => void,
  ) {
    this.relist();
  }

  paste(text: string): void {
    this.field.insert(text);
    this.relist();
  }

  key(key: Key): void {
    this.problem = undefined;
    const { listed } = this.typed;
    const { selected, items } = this.names;
    if (key.name === 'enter') this.open(selected ? join(listed, selected) : this.typed.path);
    else if (key.name === 'tab') this.complete(selected ?? items.find((name) => name !== `..${sep}`));
    else if (/up|down/.test(key.name)) this.names.move(key.name);
    else {
      this.field.key(key);
      this.relist();
    }
  }

  draw(canvas: Canvas): void {
    const page = drawPage(canvas, this.title, '', [['↑↓', 'choose'], ['Tab', 'complete'], ['Enter', 'open'], BACK]);
    const { theme } = page;
    page.text(2, 2, 'Path', theme.strong);
    this.field.draw(page.part(8, 2, 70));
    const box = drawBox(page.part(1, 4, 78, 15), fitted(shortPath(resolve(this.folder, this.typed.listed)), 70, 'end'));
    this.names.draw(box, (row, name, style) =>
      row.text(0, 0, name, style(name.endsWith(sep) ? theme.accent : theme.text)),
    );
    if (this.names.items.length === 0) box.text(2, 0, 'Nothing here starts with that.', theme.muted);
    const message = this.problem ?? 'Type a path, or choose from the list.';
    page.part(2, 19, 76, 4).paragraph(0, message, this.problem ? theme.bad : theme.muted);
  }

  /** The typed text as a path, and as a folder to list with the start of a name in it. */
  private get typed(): { path: string; listed: string; prefix: string } {
    // A file dragged into a terminal arrives in quotes.
    const path = expandHome(this.field.value.trim().replace(/^(["'])(.*)\1$/, '$2'));
    const cut = Math.max(path.lastIndexOf('/'), path.lastIndexOf(sep)) + 1;
    return { path, listed: path.slice(0, cut), prefix: path.slice(cut) };
  }

  private relist(): void {
    const { listed, prefix } = this.typed;
    const folder = resolve(this.folder, listed);
    const names = ['..', ...namesIn(folder)]
      .filter((name) => name.toLowerCase().startsWith(prefix.toLowerCase()))
      .slice(0, MOST_LISTED)
      .map((name) => (kindOfPath(join(folder, name)) === 'folder' ? name + sep : name));
    this.names.items = names.sort((a, b) => Number(b.endsWith(sep)) - Number(a.endsWith(sep)));
    this.names.index = NO_SELECTION;
  }

  private complete(name: string | undefined): void {
    if (name === undefined) return;
    this.field.value = this.typed.listed + name;
    this.relist();
  }

  private open(typedPath: string): void {
    const path = resolve(this.folder, typedPath);
    if (kindOfPath(path) === 'folder') {
      this.folder = path;
      this.field.value = '';
      this.relist();
      return;
    }
    const content = attempt(() => this.read(path));
    if (content instanceof InputError) {
      this.problem = located({ ...content.place, file: fitted(typedPath, 60, 'end') }, content.reason);
      return;
    }
    this.stage.pop();
    this.use(content);
  }
}
