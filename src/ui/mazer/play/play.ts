import { DOWN, LEFT, RIGHT, UP } from '../../../core/direction';
import { isPlainlyClearable } from '../../../mazer/map/check';
import type { Par } from '../../../mazer/par/par';
import { describePar } from '../../../mazer/par/par-text';
import type { Course } from '../../../mazer/rules/course';
import { type Input, MazerGame, STOP } from '../../../mazer/rules/game';
import { TICK_MILLISECONDS } from '../../../mazer/rules/rules';
import { Playback, type Replay, type Turn } from '../../../mazer/run/replay';
import { Steering } from '../../../mazer/run/steering';
import type { KeyAction } from '../../../store/config/config';
import type { App } from '../../app';
import { type Canvas, PAGE, type Span } from '../../kit/canvas';
import { type Key, keyLabel } from '../../kit/input';
import type { Hint } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { drawBigText } from '../../kit/widgets/big-text';
import { hintSpans } from '../../kit/widgets/chrome';
import { RunView } from './run-view';

const INPUTS: Partial<Record<KeyAction, Input>> = { up: UP, down: DOWN, left: LEFT, right: RIGHT, stop: STOP };
const WARNING_TICKS = 40;

export interface FinishedRun {
  readonly game: MazerGame;
  readonly replay: Replay;
  /** What the keys used to play would type, were they held on into the next screen. */
  readonly keysUsed: ReadonlySet<string>;
}

/** Mazer at the keyboard. */
export class PlayScene implements Scene {
  readonly helpTopic = 'mazer';
  private readonly view: RunView;
  private readonly steering = new Steering();
  private readonly turns: Turn[] = [];
  private readonly keysUsed = new Set<string>();
  private isPaused = false;
  /** Only then is the solver asked during play, to warn of a map that cannot be cleared. */
  private readonly isInDoubt: boolean;
  private par: Par | undefined;
  private parKnownAt = 0;

  constructor(
    private readonly app: App,
    private readonly course: Course,
    private readonly onEnd: (run: FinishedRun) => void,
    private readonly best?: Replay,
  ) {
    this.isInDoubt = !isPlainlyClearable(course.board, course.rules);
    const game = new MazerGame(course.board, course.rules);
    this.view = new RunView(game, app.config.snake_length, best && new Playback(best));
  }

  get tickPeriod(): number | undefined {
    return this.isPaused ? undefined : TICK_MILLISECONDS[this.app.config.speed];
  }

  pause(): void {
    this.isPaused = true;
  }

  key(key: Key): void {
    const action = this.app.actionOf(key);
    if (action === 'pause' || (this.isPaused && key.name === 'enter')) this.isPaused = !this.isPaused;
    if (action === 'ghost') this.app.reconfigure({ ghost: !this.app.config.ghost });
    if (action) this.keysUsed.add(key.text);
    const input = action && !this.isPaused ? INPUTS[action] : undefined;
    this.steering.press(input, this.view.game.heading, this.app.host.clock.now());
  }

  tick(): void {
    const { game } = this.view;
    const input = this.steering.take();
    const heading = input ?? game.heading;
    if (input !== undefined) this.turns.push([game.ticks, input]);
    if (this.view.step(input) === 'hit-wall') this.steering.hitWall(heading, this.app.host.clock.now());
    if (!game.ending) return;
    const replay = { ...this.course, turns: this.turns, ticks: game.ticks, score: game.score };
    this.onEnd({ game, replay, keysUsed: this.keysUsed });
  }

  draw(canvas: Canvas): void {
    if (this.isInDoubt && !this.par) {
      this.par = this.app.host.pars.parOf(this.course.board, this.course.rules);
      this.parKnownAt = this.view.game.ticks;
    }
    if (this.isPaused) this.drawPaused(canvas.middle(PAGE));
    else this.view.draw(canvas, this.footer(canvas), this.app.config.ghost);
  }

  private hint(action: KeyAction, meaning: string): Hint[] {
    return this.app.config.keys[action].slice(0, 1).map((name) => [keyLabel(name), meaning]);
  }

  /** A warning for a while, if there is one. Otherwise the keys, until the player has found them. */
  private footer({ theme }: Canvas): Span[] {
    const { par, course } = this;
    if (par && par.verdict !== 'clearable' && this.view.game.ticks - this.parKnownAt < WARNING_TICKS) {
      return [[`Warning: this map ${describePar(par, course.difficulty)}`, theme.bad]];
    }
    if (this.turns.length > 0) return [];
    const { keys } = this.app.config;
    const steer = [keys.left, keys.up, keys.down, keys.right].map(([name = '']) => keyLabel(name)).join('');
    return hintSpans(theme, [
      [steer, 'move'],
      ...this.hint('stop', 'stop'),
      ...this.hint('pause', 'pause'),
      ...(this.best ? this.hint('ghost', 'ghost') : []),
      ...this.hint('help', 'help'),
      ['Esc', 'back'],
    ]);
  }

  /** The board is hidden, or a pause would be free time to plan in. */
  private drawPaused(page: Canvas): void {
    const { theme } = page;
    const { score, lives, eaten, food } = this.view.game;
    const { name, difficulty } = this.course;
    drawBigText(page, 6, 'PAUSED', theme.accent);
    page.centred(10, ['Paused on ', theme.muted], [name, theme.strong], [` at ${difficulty}`, theme.muted]);
    page.centred(12, [`Score: ${score}    Food: ${eaten}/${food}    Lives: ${lives}`, theme.text]);
    const resume: Hint = this.hint('pause', 'resume')[0] ?? ['Enter', 'resume'];
    page.centred(
      16,
      ...hintSpans(theme, [resume, ...this.hint('help', 'help'), ['Esc', 'give up'], ['Q', 'quit']], '    '),
    );
  }
}
