import { cycled } from '../../../core/numbers';
import { fitted } from '../../../core/text-cells';
import type { GameRange } from '../../../mario/odds/tally';
import { WinRates } from '../../../mario/odds/win-rates';
import { WorldEditor, type WorldLimits } from '../../../mario/odds/world-editor';
import { formatWorld, spelledOut, WORLD_FIELDS, type World } from '../../../mario/world/world';
import type { Files } from '../../../store/files';
import { loadShippedWorlds, type NamedWorld } from '../../../store/library';
import { JobFeeder } from '../../../workers/job-feeder';
import type { PlayedRange } from '../../../workers/odds-runner';
import type { App } from '../../app';
import type { Canvas, Span } from '../../kit/canvas';
import { FileBrowserScene } from '../../kit/dialogs/file-browser';
import { hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { drawScreen, drawTabs, type Notice } from '../../kit/widgets/chrome';
import { askToSave } from '../save-prompt';
import { describeValue, drawCurve, drawNumbers, drawSampleLevel, drawWinRate, FIELD_LABELS } from './panels';

/** Keeps one thread of the odds at work on the win rates that the lab shows, until they are sharp enough. */
export class WinRateEstimator {
  readonly rates = new WinRates();
  private worlds: { readonly main: World; readonly curve: readonly World[] } | undefined;
  private readonly feeder: JobFeeder<readonly GameRange[], readonly PlayedRange[]>;

  constructor(app: App) {
    this.feeder = new JobFeeder(app.host.threads.odds, {
      wanted: () => {
        const ranges = this.wanted();
        return ranges.length > 0 ? ranges : undefined;
      },
      onAnswer: (ranges, played) => {
        const isFirst = this.worlds && this.rates.of(this.worlds.main) === undefined;
        for (const [index, range] of ranges.entries()) this.rates.add(range, played[index].tally);
        // In between, the screen's own ticks are soon enough.
        if (isFirst || !this.isWorking) app.redraw();
      },
      onError: app.host.crash,
    });
  }

  get isWorking(): boolean {
    return this.wanted().length > 0;
  }

  /** Turns to these worlds once the few games under way are in. A small main world has its first figure at once. */
  estimate(main: World, curve: readonly World[]): void {
    if (!this.worlds || spelledOut(main) !== spelledOut(this.worlds.main)) this.rates.playFirstRange(main);
    this.worlds = { main, curve };
    this.feeder.nudge();
  }

  stop(): void {
    this.feeder.stop();
  }

  private wanted(): GameRange[] {
    return this.worlds ? this.rates.wanted(this.worlds.main, this.worlds.curve) : [];
  }
}

/** A confined `App` shares its process with others, so its worlds are small enough to hold nobody up. */
const CONFINED_LIMITS: WorldLimits = { levels: 20, size: 50, lives: 1000 };

interface Entry extends NamedWorld {
  readonly note: string;
}

/** The worlds that the player has opened or made. `origin` was last chosen, and `chosen` is that or a change of it. */
interface Worlds {
  readonly shipped: readonly Entry[];
  opened?: Entry;
  own?: Entry;
  origin: Entry;
  chosen: Entry;
}

/** They outlast the screen, so that the lab is found as it was left. */
const keptWorlds = new WeakMap<App, Worlds>();

/** Change a world's numbers and see what that does to his odds; then watch it. */
export class LabScene implements Scene {
  private readonly worlds: Worlds;
  private readonly editor: WorldEditor;
  private readonly estimator: WinRateEstimator;
  private notice: Notice | undefined;

  constructor(private readonly app: App) {
    const shipped = loadShippedWorlds();
    this.worlds = keptWorlds.get(app) ?? { shipped, origin: shipped[0], chosen: shipped[0] };
    keptWorlds.set(app, this.worlds);
    this.editor = new WorldEditor(this.worlds.chosen.world, app.files ? undefined : CONFINED_LIMITS);
    this.estimator = new WinRateEstimator(app);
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
    return this.estimator.isWorking ? 100 : undefined;
  }

  get keys(): KeyTable {
    const { app, editor } = this;
    const { chosen } = this.worlds;
    const step = (by: number) => this.edit(() => editor.step(by));
    const moveFocus = (by: number) => editor.focus(cycled(WORLD_FIELDS, editor.field, by));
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
      { keys: ['tab'], hint: 'world', help: 'the next world', run: ({ shift }) => this.chooseNext(shift ? -1 : 1) },
      {
        keys: ['enter'],
        hint: 'watch',
        help: 'watch a game',
        run: () => app.go.watchMario(world, app.host.freshSeed(), 0),
      },
      {
        keys: ['o'],
        hint: 'odds',
        help: "the world's odds in full",
        run: () => app.go.odds(world, app.host.freshSeed()),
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
    const { editor, estimator } = this;
    estimator.estimate(editor.world, editor.curve);
  }

  close(): void {
    this.estimator.stop();
  }

  draw(canvas: Canvas): void {
    const { editor } = this;
    const { world, field, curve } = editor;
    const { rates } = this.estimator;
    const { width, height } = drawScreen(canvas, 'Mario lab', spelledOut(world), hintsOf(this.keys));
    const gap = Number(height > 30);
    const label = ({ name }: Entry) => fitted(name, 9);
    drawTabs(canvas.part(0, 1 + gap), this.entries, this.worlds.chosen, (entry) => this.choose(entry), label);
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

  /** The world's note, or why the number typed is not the one in use. */
  private note(width: number): Span {
    const { theme } = this.app;
    const { digits, field, world, range } = this.editor;
    if (this.notice) return [fitted(this.notice.text, width), theme[this.notice.tone]];
    if (!digits || Number(digits) === world[field]) return [fitted(this.worlds.chosen.note, width), theme.muted];
    const [least, most, used] = [range.least, range.most, world[field]].map((value) => describeValue(field, value));
    return [`${FIELD_LABELS[field]} can be ${least} to ${most} here, so it is ${used}.`, theme.gold];
  }

  private edit(change: () => void): void {
    const { worlds } = this;
    const { origin } = worlds;
    change();
    const { world } = this.editor;
    if (spelledOut(world) !== spelledOut(origin.world)) {
      worlds.own = { name: 'your own', world, note: 'Your own numbers.' };
      worlds.chosen = worlds.own;
    } else if (worlds.chosen !== origin) {
      worlds.own = origin.name === worlds.own?.name ? origin : undefined;
      worlds.chosen = origin;
    }
  }

  private choose(entry: Entry): void {
    this.worlds.origin = entry;
    this.worlds.chosen = entry;
    this.editor.load(entry.world);
  }

  private chooseNext(by: number): void {
    this.choose(cycled(this.entries, this.worlds.chosen, by));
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
      this.choose(entry);
    };
    this.app.push(new FileBrowserScene(this.app, files, 'Open a world', read, use));
  }
}
