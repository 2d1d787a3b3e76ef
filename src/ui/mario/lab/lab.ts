import { cycled } from '../../../core/numbers';
import { fitted } from '../../../core/text-cells';
import type { WorldLimits } from '../../../mario/odds/adjust';
import type { WinRate } from '../../../mario/odds/win-rates';
import { WorldEditor } from '../../../mario/odds/world-editor';
import { spelledOut, WORLD_FIELDS, type WorldField } from '../../../mario/world/world';
import type { Files } from '../../../store/files';
import { loadShippedWorlds, type NamedWorld } from '../../../store/library';
import type { App } from '../../app';
import type { Canvas, Span } from '../../kit/canvas';
import { FileBrowserScene } from '../../kit/dialogs/file-browser';
import { hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { drawScreen, drawTabs } from '../../kit/widgets/chrome';
import { WinRateEstimator } from '../win-rate-estimator';
import { describeValue, drawNumbers, FIELD_LABELS } from './numbers-view';
import { drawSampleLevel } from './sample-level';
import { drawCurve, drawWinRate } from './win-rate-view';

/** A confined `App` shares its process with others, so its worlds are small enough to hold nobody up. */
const CONFINED_LIMITS: WorldLimits = { levels: 20, size: 50, lives: 1000 };
/** From the top down: the row of worlds, and then the numbers. */
const ROWS = ['worlds', ...WORLD_FIELDS] as const;

interface Entry extends NamedWorld {
  readonly note: string;
}

/** Change a world's numbers and see what that does to his odds; then watch it. */
export class LabScene implements Scene {
  private readonly shipped: readonly Entry[] = loadShippedWorlds();
  private opened: Entry | undefined;
  private own: Entry | undefined;
  /** The world that was last chosen, and the one that is showing: that, or the player's own once it is changed. */
  private origin = this.shipped[0];
  private chosen = this.origin;
  private isOnWorlds = false;
  private readonly editor: WorldEditor;
  private readonly estimator: WinRateEstimator;
  private lastRate: WinRate | undefined;

  constructor(private readonly app: App) {
    this.editor = new WorldEditor(this.chosen.world, app.files ? undefined : CONFINED_LIMITS);
    this.estimator = new WinRateEstimator(app);
  }

  get about(): Scene['about'] {
    const text = 'A world is eight numbers. Change a share, and "Nothing" makes room; when it has none, the others do.';
    return { title: 'The Mario lab', text };
  }

  get tickPeriod(): number | undefined {
    return this.estimator.isWorking ? 100 : undefined;
  }

  get keys(): KeyTable {
    const { app, editor, chosen, isOnWorlds } = this;
    const step = (by: number) => (isOnWorlds ? this.chooseNext(Math.sign(by)) : this.edit(() => editor.step(by)));
    const moveFocus = (by: number) => this.focus(cycled(ROWS, isOnWorlds ? 'worlds' : editor.field, by));
    const world = { name: chosen.name, world: chosen.world };
    return [
      // First, because digits may also be bound to directions.
      {
        keys: [...'0123456789'],
        label: '0-9',
        help: 'type a number',
        run: ({ name }) => this.edit(() => editor.type(name)),
      },
      {
        keys: app.keysFor('up', 'down'),
        label: '↑↓',
        hint: 'choose',
        help: 'choose a number, or the row of worlds',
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
      ...app.fileKey({ keys: ['f'], hint: 'file', help: 'open a file', run: (files) => this.browse(files) }),
      app.backKey,
    ];
  }

  refresh(): void {
    const { editor, estimator } = this;
    estimator.estimate(editor.world, editor.curve);
    const rate = estimator.rates.of(editor.world);
    if (rate) this.lastRate = rate === 'too long' ? undefined : rate;
  }

  close(): void {
    this.estimator.stop();
  }

  draw(canvas: Canvas): void {
    const { editor, isOnWorlds } = this;
    const { world, field, curve } = editor;
    const { rates } = this.estimator;
    const { theme, width, height } = drawScreen(canvas, 'Mario lab', spelledOut(world), hintsOf(this.keys));
    const gap = Number(height > 30);
    const label = ({ name }: Entry) => fitted(name, 9);
    drawTabs(canvas.part(0, 1 + gap), this.worlds, this.chosen, (entry) => this.choose(entry), label);
    canvas.centred(2 + gap, isOnWorlds ? ['◄ ', theme.key] : ['', theme.text], this.note(width - 4), [
      isOnWorlds ? ' ►' : '',
      theme.key,
    ]);

    const body = canvas.part(1, 3 + 2 * gap, width - 2, height - 4 - 3 * gap);
    const left = body.part(0, 0, Math.min((body.width >> 1) - 1, 2 * body.height));
    const right = body.part(left.width + 2 + 2 * gap, 0);
    drawNumbers(left, editor, !isOnWorlds, (clicked) => this.focus(clicked));
    drawSampleLevel(left.part(0, 1 + WORLD_FIELDS.length + gap), world);
    drawWinRate(right.part(0, 0, right.width, 5), rates.of(world), this.lastRate);
    drawCurve(right.part(0, 5 + gap), rates, world, field, curve);
  }

  private get worlds(): Entry[] {
    return [...this.shipped, this.opened, this.own].filter((entry) => entry !== undefined);
  }

  /** The world's note, or why the number typed is not the one in use. */
  private note(width: number): Span {
    const { theme } = this.app;
    const { digits, field, world, range } = this.editor;
    if (!digits || Number(digits) === world[field]) return [fitted(this.chosen.note, width), theme.muted];
    const [least, most, used] = [range.least, range.most, world[field]].map((value) => describeValue(field, value));
    return [`${FIELD_LABELS[field]} can be ${least} to ${most} here, so it is ${used}.`, theme.gold];
  }

  private focus(row: WorldField | 'worlds'): void {
    this.isOnWorlds = row === 'worlds';
    this.editor.focus(row === 'worlds' ? this.editor.field : row);
  }

  private edit(change: () => void): void {
    const { origin, editor } = this;
    this.isOnWorlds = false;
    change();
    const { world } = editor;
    if (spelledOut(world) !== spelledOut(origin.world)) {
      this.own = { name: 'your own', world, note: 'Your own numbers.' };
      this.chosen = this.own;
    } else if (this.chosen !== origin) {
      this.own = origin.name === this.own?.name ? origin : undefined;
      this.chosen = origin;
    }
  }

  private choose(entry: Entry): void {
    this.origin = entry;
    this.chosen = entry;
    this.editor.load(entry.world);
  }

  private chooseNext(by: number): void {
    this.choose(cycled(this.worlds, this.chosen, by));
  }

  private browse(files: Files): void {
    const read = (path: string): Entry => ({ ...files.loadWorld(path), note: path });
    const use = (entry: Entry) => {
      this.opened = entry;
      this.choose(entry);
    };
    this.app.push(new FileBrowserScene(this.app, files, 'Open a world', read, use));
  }
}
