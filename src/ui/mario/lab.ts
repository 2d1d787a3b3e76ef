import { Board } from '../../core/board';
import { Random } from '../../core/random';
import { LevelMaker } from '../../mario/rules/level';
import { listWorlds, loadWorld, type NamedWorld } from '../../store/library';
import { freshSeed } from '../../system/fresh-seed';
import { readStoredText, readText } from '../../system/read-text';
import type { App } from '../app';
import type { Canvas } from '../kit/canvas';
import { FileBrowserScene } from '../kit/dialogs/file-browser';
import type { Key } from '../kit/input';
import type { Hint } from '../kit/keys';
import type { Scene } from '../kit/scene';
import { BACK, drawBox, drawPage } from '../kit/widgets/chrome';
import { List } from '../kit/widgets/list';
import { drawLevel, legendSpans } from './tiles';
import { WorldForm } from './world-form';

const SAMPLE_SIZE = 10;
const OWN_NAME = 'your own';

interface Entry extends NamedWorld {
  readonly note: string;
}

/** A shipped world describes itself on its last line. */
const shippedEntry = (path: string): Entry => ({
  ...loadWorld(path),
  note: readText(path).trim().split('\n').at(-1) ?? '',
});

/** Pick a world, open one or type one; then watch it or see its odds. */
export class LabScene implements Scene {
  readonly helpTopic = 'mario';
  private readonly worlds = new List<Entry>(listWorlds().map(({ path }) => shippedEntry(path)));
  private readonly form = new WorldForm();
  private isInForm = false;

  constructor(private readonly app: App) {
    this.form.world = this.worlds.selected.world;
  }

  key(key: Key): void {
    const { app, form, worlds } = this;
    const direction = app.directionOf(key);
    const chosen = { name: worlds.selected.name, world: form.world };
    if (key.name === 'enter' || key.name === 'o') {
      if (form.problem) return;
      if (key.name === 'o') app.go.odds(chosen, freshSeed());
      else app.go.watchMario(chosen, freshSeed(), 0);
    } else if (key.name === 'f') this.browse();
    else if (form.edit(key.name)) {
      this.isInForm = true;
      this.add({ name: OWN_NAME, world: form.world, note: 'Your own numbers.' });
    } else if (direction === 'left' || direction === 'right') this.isInForm = direction === 'right';
    else if (key.name === 'tab' && !this.isInForm) this.isInForm = true;
    else if (this.isInForm)
      form.move(['tab', 'space', ','].includes(key.name) ? (key.shift ? 'up' : 'down') : direction);
    else if (worlds.move(direction)) form.world = worlds.selected.world;
  }

  draw(canvas: Canvas): void {
    const { isInForm, form, worlds } = this;
    const moving: Hint[] = isInForm
      ? [
          ['0-9', 'type'],
          ['↑↓', 'field'],
          ['←', 'worlds'],
        ]
      : [
          ['↑↓', 'world'],
          ['→', 'numbers'],
        ];
    const page = drawPage(canvas, 'Mario lab', '', [
      ...moving,
      ['Enter', 'watch'],
      ['O', 'odds'],
      ['F', 'open a file'],
      BACK,
    ]);
    const { theme } = page;
    const { problem } = form;
    const border = (isActive: boolean) => (isActive ? theme.accent : theme.faint);
    const listBox = drawBox(page.part(1, 3, 21, 12), 'Worlds', border(!isInForm));
    worlds.draw(listBox, (row, { name }, style) => row.text(0, 0, name, style(theme.text)), !isInForm);
    form.draw(drawBox(page.part(23, 3, 31, 12), 'The eight numbers', border(isInForm)), isInForm);
    const sample = drawBox(page.part(55, 3, 24, 12), 'A level like it');
    if (problem) page.part(3, 16, 74, 3).paragraph(0, `Not yet: ${problem.message}.`, theme.bad);
    else page.centred(16, [worlds.selected.note, theme.text]);
    if (!problem) drawLevel(sample, this.sampleLevel());
    page.centred(20, ...legendSpans(theme));
  }

  private sampleLevel(): Board {
    const { world } = this.form;
    const size = Math.min(world.size, SAMPLE_SIZE);
    const board = new Board(size, size);
    new LevelMaker({ ...world, size }).lay(board, world.levels > 1, new Random('sample'));
    return board;
  }

  private add(entry: Entry): void {
    const { worlds } = this;
    worlds.items = [...worlds.items.filter(({ name, note }) => name !== entry.name || note !== entry.note), entry];
    worlds.index = worlds.items.length - 1;
  }

  private browse(): void {
    const read = (path: string): Entry => ({ ...loadWorld(path, readStoredText), note: path });
    const use = (entry: Entry) => {
      this.add(entry);
      this.form.world = entry.world;
    };
    this.app.push(new FileBrowserScene(this.app, 'Open a world', read, use));
  }
}
