import { InputError } from '../../core/input-error';
import { clamp } from '../../core/numbers';
import { counted, quoted } from '../../core/text';
import { fitted } from '../../core/text-cells';
import { isFight } from '../../mario/rules/action';
import { Timeline } from '../../mario/show/timeline';
import type { NamedWorld } from '../../store/library';
import { freshSeed } from '../../system/fresh-seed';
import type { App } from '../app';
import type { Canvas } from '../kit/canvas';
import { askForSeed, PromptScene } from '../kit/dialogs/prompt';
import type { Key } from '../kit/input';
import type { Hint } from '../kit/keys';
import type { Scene } from '../kit/scene';
import { drawHints, drawTitle, type Notice } from '../kit/widgets/chrome';
import { saveLog } from './save-log';
import { legendSpans } from './tiles';
import { WatchView } from './watch-view';

/** Moves a second. Up to `FRAME_RATE` each tick is one move; beyond it, several. */
const SPEEDS = [1, 2, 5, 10, 20, 100, 500, 2000, 10_000];
const FRAME_RATE = 20;
/** A long jump is made in slices of this many moves, so that keys are still heard. */
const MOVES_A_SLICE = 1_000_000;
const LARGEST_WINDOW = { width: 160, height: 64 };

/** One game of Mario, live. */
export class WatchScene implements Scene {
  readonly helpTopic = 'mario';
  private timeline: Timeline;
  private readonly view = new WatchView();
  private speed = 5;
  private isPaused = false;
  /** During a jump: whether it has arrived. */
  private goal: (() => boolean) | undefined;
  private notice: Notice | undefined;

  constructor(
    private readonly app: App,
    private readonly world: NamedWorld,
    seed: string,
    game: number,
  ) {
    this.timeline = new Timeline({ world: world.world, seed, game });
  }

  get tickPeriod(): number | undefined {
    if (this.goal) return 1000 / FRAME_RATE;
    return this.isPaused || this.timeline.isOver ? undefined : 1000 / Math.min(this.speed, FRAME_RATE);
  }

  tick(): void {
    if (!this.goal) this.timeline.stepUntil(() => false, Math.ceil(this.speed / FRAME_RATE));
    else if (this.timeline.stepUntil(this.goal, MOVES_A_SLICE)) this.goal = undefined;
  }

  pause(): void {
    this.isPaused = true;
    this.goal = undefined;
  }

  key({ name }: Key): void {
    const { app, timeline, world } = this;
    const { state } = timeline.game;
    const { level, moves } = state;
    this.notice = undefined;
    this.goal = undefined;
    if (name === 'space' || name === 'p') this.isPaused = !this.isPaused;
    else if (name === 'right' || name === 'left') this.goTo(moves + (name === 'right' ? 1 : -1));
    else if (name === 'up' || name === '+' || name === '=') this.changeSpeed(1);
    else if (name === 'down' || name === '-') this.changeSpeed(-1);
    else if (name === 'f') this.jump(() => isFight(state.action));
    else if (name === 'l') this.jump(() => state.level > level);
    else if (name === 'home' || name === 'end') this.goTo(name === 'home' ? 0 : Infinity);
    else if (name === 'g') this.askForMove();
    else if (name === 'r') this.begin(timeline.id.seed, timeline.id.game);
    else if (name === 'n') this.begin(freshSeed(), 0);
    else if (name === 't') askForSeed(app, timeline.id.seed, (seed) => this.begin(seed, 0));
    else if (name === 's') saveLog(app, world, timeline.id, (notice) => this.tell(notice));
    else if (name === 'o') app.go.odds(world, timeline.id.seed);
    else if (name === 'w') app.go.lab();
  }

  draw(window: Canvas): void {
    const canvas = window.middle(LARGEST_WINDOW);
    const { theme, height } = canvas;
    const { timeline, notice } = this;
    const { seed, game } = timeline.id;
    const pace = counted(this.speed, 'move');
    const mode = this.goal ? 'jumping…' : this.isPaused ? `Paused (${pace} a second)` : `${pace} a second`;
    const which = `${fitted(this.world.name, 12)} · seed ${fitted(seed, 12)}${game > 0 ? ` · game ${game}` : ''}`;
    drawTitle(canvas, `Mario · ${which}`, mode);
    this.view.draw(canvas.part(0, 1, canvas.width, height - 3), timeline, Math.max(2, Math.min(this.speed, 100)));
    canvas.centred(height - 2, ...(notice ? [[notice.text, theme[notice.tone]] as const] : legendSpans(theme)));
    const hints: Hint[] = [
      ['Space', this.isPaused ? 'play' : 'pause'],
      ['←→', 'step'],
      ['↑↓', 'speed'],
      ['F', 'fight'],
      ['L', 'level'],
    ];
    drawHints(canvas, [...hints, ['N', 'new'], ['?', 'more'], ['Esc', 'back']]);
  }

  private tell(notice: Notice): void {
    this.notice = notice;
  }

  private begin(seed: string, game: number): void {
    this.timeline = new Timeline({ world: this.world.world, seed, game });
    this.isPaused = false;
  }

  private changeSpeed(by: number): void {
    this.speed = SPEEDS[clamp(SPEEDS.indexOf(this.speed) + by, 0, SPEEDS.length - 1)];
  }

  private jump(goal: () => boolean): void {
    this.isPaused = true;
    this.goal = goal;
    this.tick();
  }

  private goTo(move: number): void {
    const { state } = this.timeline.game;
    this.isPaused = true;
    if (move <= state.moves) this.timeline.rewindTo(move);
    else this.jump(() => state.moves >= move);
  }

  private askForMove(): void {
    const read = (text: string) => {
      if (/^\d[\d,]*$/.test(text.trim())) return Number(text.replaceAll(',', ''));
      throw new InputError(`${quoted(text)} is not a move number; use digits`);
    };
    const note = 'Move 0 is the start. A number past the end goes to the end.';
    const offer = String(this.timeline.game.state.moves);
    this.app.push(
      new PromptScene(this.app, { title: 'Go to move', note, offer, read, use: (move) => this.goTo(move) }),
    );
  }
}
