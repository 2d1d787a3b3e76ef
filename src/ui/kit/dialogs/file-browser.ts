import { attempt, InputError, located } from '../../../core/input-error';
import { fitted } from '../../../core/text-cells';
import type { Canvas } from '../canvas';
import type { Key } from '../input';
import { hintsOf, type KeyTable } from '../keys';
import type { Scene } from '../scene';
import type { Stage } from '../stage';
import { drawBox, drawScreen } from '../widgets/chrome';
import { List } from '../widgets/list';
import { TextField } from '../widgets/text-field';

/** Each listed name costs a look at the disk, so in a huge folder typing narrows the list instead. */
const MOST_LISTED = 500;
const NO_SELECTION = -1;
const WIDEST = 100;

/** What the browser needs of a file system. */
export interface BrowsedFiles {
  readonly separator: string;
  resolve(...paths: string[]): string;
  typedPath(typed: string): string;
  shortPath(path: string): string;
  nameStart(path: string): number;
  currentFolder(): string | undefined;
  homeFolder(): string | undefined;
  kindOfPath(path: string): 'file' | 'folder' | 'stream' | 'nothing';
  listFolder(path: string): string[];
}

/** Chooses a file, by typing its path or walking the folders. */
export class FileBrowserScene<Content> implements Scene {
  readonly isTyping = true;
  private folder: string;
  private readonly field = new TextField(1000);
  private readonly names = new List<string>([]);
  /** The folder that the names are in, and why there are none if it could not be read. */
  private listing: { folder: string; failure?: string } = { folder: '' };
  private problem: string | undefined;

  /** `read` throws an `InputError` to show it in place. */
  constructor(
    private readonly stage: Stage,
    private readonly files: BrowsedFiles,
    private readonly title: string,
    private readonly read: (path: string) => Content,
    private readonly use: (content: Content) => void,
  ) {
    const here = files.currentFolder();
    this.folder = here ?? files.homeFolder() ?? files.separator;
    this.relist();
    if (here === undefined) this.problem = 'The current folder has been deleted, so this is another.';
  }

  get keys(): KeyTable {
    const { stage, names } = this;
    const { selected, items } = names;
    return [
      // Letters, Home and End belong to the field.
      {
        ...names.binding(stage, 'choose', () => (this.problem = undefined)),
        keys: ['up', 'down', 'pageup', 'pagedown'],
      },
      {
        keys: ['tab'],
        hint: 'complete',
        run: () => this.complete(selected ?? items.find((name) => name !== `..${this.files.separator}`)),
      },
      {
        keys: ['enter'],
        hint: 'open',
        run: () => this.open(selected ? this.typed.listed + selected : this.typed.path),
      },
      stage.backKey,
    ];
  }

  key(key: Key): void {
    this.field.key(key);
    this.relist();
  }

  draw(window: Canvas): void {
    drawScreen(window, this.title, '', hintsOf(this.keys));
    const canvas = window.middle({ width: WIDEST, height: window.height });
    const { theme, width, height } = canvas;
    canvas.text(2, 2, 'Path', theme.strong);
    this.field.draw(canvas.part(8, 2, width - 10));
    this.drawNames(canvas.part(1, 4, width - 2, height - 8));
    const message = this.problem ?? 'Type a path, drag a file here, or choose from the list.';
    canvas.part(2, height - 4, width - 4, 3).paragraph(0, message, this.problem ? theme.bad : theme.muted);
  }

  private drawNames(pane: Canvas): void {
    const { theme } = pane;
    const { folder, failure } = this.listing;
    const box = drawBox(pane, fitted(this.files.shortPath(folder), pane.width - 8, 'end'));
    this.names.draw(box, (row, name, style) =>
      row.text(0, 0, name, style(name.endsWith(this.files.separator) ? theme.accent : theme.text)),
    );
    const beneath = box.part(2, this.names.items.length, box.width - 3);
    if (failure) beneath.paragraph(0, failure, theme.bad);
    else if (this.names.items.length === 0) beneath.paragraph(0, 'Nothing here starts with that.', theme.muted);
  }

  /** The typed text as a path, and as a folder to list with the start of a name in it. */
  private get typed(): { path: string; listed: string; prefix: string } {
    const path = this.files.typedPath(this.field.value);
    const cut = this.files.nameStart(path);
    return { path, listed: path.slice(0, cut), prefix: path.slice(cut) };
  }

  private relist(): void {
    const { listed, prefix } = this.typed;
    const { resolve, kindOfPath, listFolder, separator } = this.files;
    const folder = resolve(this.folder, listed);
    const found =
      kindOfPath(folder) === 'nothing' ? new InputError('no such folder') : attempt(() => listFolder(folder));
    const names = ['..', ...(found instanceof InputError ? [] : found)]
      .filter((name) => name.toLowerCase().startsWith(prefix.toLowerCase()))
      .slice(0, MOST_LISTED)
      .map((name) => (kindOfPath(resolve(folder, name)) === 'folder' ? name + separator : name));
    this.listing = { folder, failure: found instanceof InputError ? found.reason : undefined };
    this.names.items = names.sort((a, b) => Number(b.endsWith(separator)) - Number(a.endsWith(separator)));
    this.names.index = NO_SELECTION;
    this.problem = undefined;
  }

  private complete(name: string | undefined): void {
    if (name === undefined) return;
    this.field.value = this.typed.listed + name;
    this.relist();
  }

  private open(chosen: string): void {
    const path = this.files.resolve(this.folder, chosen);
    if (this.files.kindOfPath(path) === 'folder') {
      this.folder = path;
      this.field.value = '';
      this.relist();
      return;
    }
    const content = attempt(() => this.read(path));
    if (content instanceof InputError) {
      this.problem = located({ ...content.place, file: chosen }, content.reason);
      return;
    }
    this.stage.pop();
    this.use(content);
  }
}
