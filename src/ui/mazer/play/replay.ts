import { cycled } from '../../../core/numbers';
import { counted } from '../../../core/text';
import { describePar } from '../../../mazer/par/par-text';
import type { Course } from '../../../mazer/rules/course';
import { TICK_MILLISECONDS } from '../../../mazer/rules/rules';
import { Playback, type Replay, turnsOf } from '../../../mazer/run/replay';
import type { App } from '../../app';
import type { Canvas } from '../../kit/canvas';
import type { Key } from '../../kit/input';
import type { Hint } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { BACK, drawPage, hintSpans } from '../../kit/widgets/chrome';
import { RunView } from './run-view';

const PACES = [1, 2, 4];

/** Shows a recorded run, or the solver's. */
export class ReplayScene implements Scene {
  private show: { playback: Playback; view: RunView } | undefined;
  private isPaused = false;
  private pace = 1;

  /** `find` gives the run, or the words to show while there is none. */
  constructor(
    private readonly app: App,
    private readonly title: string,
    private readonly find: () => Replay | string,
  ) {}

  static ofPar(app: App, course: Course): ReplayScene {
    return new ReplayScene(app, 'Par', () => {
      const par = app.host.pars.parOf(course.board, course.rules);
      if (!par) return 'Working out par…';
      if (par.verdict !== 'clearable') return `This map ${describePar(par, course.difficulty)}.`;
      return { ...course, turns: turnsOf(par.route), ticks: par.ticks, score: par.score };
    });
  }

  get tickPeriod(): number | undefined {
    const isStill = this.isPaused || !this.show || this.show.playback.isOver;
    return isStill ? undefined : TICK_MILLISECONDS[this.app.config.speed] / this.pace;
  }

  pause(): void {
    this.isPaused = true;
  }

  key(key: Key): void {
    if (key.name === 'f') this.pace = cycled(PACES, this.pace, 1);
    else if (key.name === 'space' || this.app.actionOf(key) === 'pause') this.isPaused = !this.isPaused;
    else if (key.name === 'r') [this.show, this.isPaused] = [undefined, false];
  }

  tick(): void {
    this.show?.view.step(this.show.playback.takeInput());
  }

  draw(canvas: Canvas): void {
    const { theme } = canvas;
    if (!this.show) {
      const replay = this.find();
      if (typeof replay === 'string') {
        drawPage(canvas, this.title, '', [BACK]).centred(11, [replay, theme.muted]);
        return;
      }
      const playback = new Playback(replay);
      this.show = { playback, view: new RunView(playback.game, this.app.config.snake_length) };
    }
    const { playback, view } = this.show;
    const outcome = `${playback.game.score} points in ${counted(playback.game.ticks, 'tick')}`;
    const state = playback.isOver ? `: ${outcome}` : this.isPaused ? ', paused' : ` at ${this.pace}×`;
    const controls: Hint[] = playback.isOver
      ? []
      : [
          ['Space', this.isPaused ? 'play' : 'pause'],
          ['F', 'faster'],
        ];
    view.draw(canvas, [
      [`${this.title}${state}   `, theme.heading],
      ...hintSpans(theme, [...controls, ['R', 'again'], BACK]),
    ]);
  }
}
