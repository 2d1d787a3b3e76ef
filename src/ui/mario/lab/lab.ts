import { cycled } from '../../../core/numbers';
import { fitted } from '../../../core/text-cells';
import type { GameRange } from '../../../mario/odds/tally';
import { WinRates } from '../../../mario/odds/win-rates';
import { WorldEditor, type WorldLimits } from '../../../mario/odds/world-editor';
import { formatWorld, spelledOut, WORLD_FIELDS } from '../../../mario/world/world';
import type { Files } from '../../../store/files';
import { loadShippedWorlds, type NamedWorld } from '../../../store/library';
import { JobFeeder } from '../../../workers/job-feeder';
import type { PlayedRange } from '../../../workers/odds-runner';
import type { App } from '../../app';
import type { Canvas, Span } from '../../kit/canvas';
import { FileBrowserScene } from '../../kit/dialogs/file-browser';
import type { Key } from '../../kit/input';
import { hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { drawScreen, drawTabs, type Notice } from '../../kit/widgets/chrome';
import { askToSave } from '../save-prompt';
import { describeValue, drawCurve, drawNumbers, drawSampleLevel, drawWinRate, FIELD_LABELS } from './panels';

/** A confined `App` shares its process with others, so its worlds are small enough to hold nobody up. */
const CONFINED_LIMITS: WorldLimits = { levels: 20, size: 50, lives: 1000 };

interface Entry extends NamedWorld {
  readonly note: string;
}

/** The world that is being changed, and those that the player has opened or made. */
interface Worlds {
  readonly editor: WorldEditor;
  readonly shipped: readonly Entry[];
  opened?: Entry;
  own?: Entry;
}

/** They outlast the screen, so that the lab is found as it was left. */
const keptWorlds = new WeakMap<App, Worlds>();

/** Change a world's numbers and see what that does to his odds; then watch it. */
export class LabScene implements Scene {
  private readonly worlds: Worlds;
  private readonly editor: WorldEditor;
  private readonly rates = new WinRates();
  /** Keeps one thread at work on the win rates, until they are sharp enough. */
  private readonly feeder: JobFeeder<GameRange, PlayedRange>;
  private notice: Notice | undefined;

  constructor(private readonly app: App) {
    const shipped = loadShippedWorlds();
    const editor = new WorldEditor(shipped[0].world, app.files ? undefined : CONFINED_LIMITS);
    this.worlds = keptWorlds.get(app) ?? { editor, shipped };
    keptWorlds.set(app, this.worlds);
    this.editor = this.worlds.editor;
    this.feeder = new JobFeeder(app.host.threads.odds, {
      wanted: () => this.wanted,
      onAnswer: (range, { tally }) => {
        const isFirst = this.rates.of(this.editor.world) === undefined;
        this.rates.add(range, tally);
        // In between, the screen's own ticks are soon enough.
        if (isFirst || !this.wanted) app.redraw();
      },
      onError: app.host.crash,
    });
  }

  intercept(): boolean {
    this.notice = undefined;
    return false;
  }

  get about(): Scene['about'] {
    const text = 'A world is eight numbers. Change a share, and "Nothing" makes room; when it has none, the others do.';
    return { title: 'The Mario lab', text };
  }

  get tickPeriod(): number | undefined {
    return this.wanted ? 100 : undefined;
  }

  get keys(): KeyTable {
    const { app, editor, chosen } = this;
    const step = (by: number) => this.edit(() => editor.step(by));
    const moveFocus = (by: number) => editor.focus(cycled(WORLD_FIELDS, editor.field, by));
    const nextWorld = ({ shift }: Key) => editor.load(cycled(this.entries, chosen, shift ? -1 : 1).world);
    const world = { name: chosen.name, world: chosen.world };
    return [
      // First, because digits may also be bound to directions.
      {
        keys: [...'0123456789'],
        label: '0-9',
        help: 'type a number',
        run: ({ name }) => this.edit(() => editor.type(name, app.host.clock.now())),
      },
      {
        keys: app.keysFor('up', 'down').filter((name) => name !== 's'),
        label: '↑↓',
        help: 'choose a number',
        run: (key) => moveFocus(app.directionOf(key) === 'up' ? -1 : 1),
      },
      {
        keys: [...app.keysFor('left', 'right'), '-', '+'],
        label: '←→',
        hint: 'change',
        help: 'change it; with Shift, by ten steps',
        run: (key) => step((['left', '-'].includes(app.directionOf(key)) ? -1 : 1) * (key.shift ? 10 : 1)),
      },
      { keys: ['backspace'], help: 'erase a digit', run: () => this.edit(() => editor.erase()) },
      { keys: ['space', ','], help: 'the next number', run: () => moveFocus(1) },
      { keys: ['tab'], hint: 'world', help: 'the next world', run: nextWorld },
      {
        keys: ['enter'],
        hint: 'watch',
        help: 'watch a game',
        run: () => app.go.watchMario(world, app.host.freshSeed(), 0),
      },
      ...app.fileKey({
        keys: ['s'],
        hint: 'save',
        help: "save as the exercise's input file",
        run: (files) => this.save(files),
      }),
      ...app.fileKey({ keys: ['f'], hint: 'file', help: 'open a file', run: (files) => this.browse(files) }),
      app.backKey,
    ];
  }

  refresh(): void {
    this.rates.playFirstRange(this.editor.world);
    this.feeder.nudge();
  }

  close(): void {
    this.feeder.stop();
  }

  draw(canvas: Canvas): void {
    const { editor, rates } = this;
    const { world, field, curve } = editor;
    const { width, height } = drawScreen(canvas, 'Mario lab', spelledOut(world), hintsOf(this.keys));
    const gap = Number(height > 30);
    const label = ({ name }: Entry) => fitted(name, 9);
    drawTabs(canvas.part(0, 1 + gap), this.entries, this.chosen, (entry) => editor.load(entry.world), label);
    canvas.centred(2 + gap, this.note(width - 4));

    const body = canvas.part(1, 3 + 2 * gap, width - 2, height - 4 - 3 * gap);
    const left = body.part(0, 0, Math.min((body.width >> 1) - 1, 2 * body.height));
    const right = body.part(left.width + 2 + 2 * gap, 0);
    drawNumbers(left, editor);
    drawSampleLevel(left.part(0, 1 + WORLD_FIELDS.length + gap), world);
    drawWinRate(right.part(0, 0, right.width, 5), rates.of(world));
    drawCurve(right.part(0, 5 + gap), rates, world, field, curve);
  }

  private get entries(): Entry[] {
    const { shipped, opened, own } = this.worlds;
    return [...shipped, opened, own].filter((entry) => entry !== undefined);
  }

  private get chosen(): Entry {
    return this.entries.findLast(this.isShown) as Entry;
  }

  private readonly isShown = ({ world }: Entry): boolean => spelledOut(world) === spelledOut(this.editor.world);

  private get wanted(): GameRange | undefined {
    return this.rates.wanted(this.editor.world, this.editor.curve);
  }

  /** The world's note, or why the number typed is not the one in use. */
  private note(width: number): Span {
    const { theme } = this.app;
    const { digits, field, world, range } = this.editor;
    if (this.notice) return [fitted(this.notice.text, width), theme[this.notice.tone]];
    if (!digits || Number(digits) === world[field]) return [fitted(this.chosen.note, width), theme.muted];
    const [least, most, used] = [range.least, range.most, world[field]].map((value) => describeValue(field, value));
    return [`${FIELD_LABELS[field]} can be ${least} to ${most} here, so it is ${used}.`, theme.gold];
  }

  private edit(change: () => void): void {
    const { worlds, editor } = this;
    change();
    worlds.own = undefined;
    if (!this.entries.some(this.isShown))
      worlds.own = { name: 'your own', world: editor.world, note: 'Your own numbers.' };
  }

  private save(files: Files): void {
    const text = formatWorld(this.editor.world);
    askToSave(this.app, files, {
      what: 'world',
      note: "The eight numbers, one a line: the exercise's input file.",
      offer: 'input.txt',
      write: (path) => files.writeText(path, text),
      tell: (notice) => {
        this.notice = notice;
      },
    });
  }

  private browse(files: Files): void {
    const read = (path: string): Entry => ({ ...files.loadWorld(path), note: path });
    const use = (entry: Entry) => {
      this.worlds.opened = entry;
      this.editor.load(entry.world);
    };
    this.app.push(new FileBrowserScene(this.app, files, 'Open a world', read, use));
  }
}
