import { DOWN, LEFT, RIGHT, UP } from '../../../core/direction';
import { fitted } from '../../../core/text-cells';
import { describePar } from '../../../mazer/par/par-text';
import { type Input, STOP } from '../../../mazer/rules/game';
import { type Speed, TICK_MILLISECONDS } from '../../../mazer/rules/rules';
import { Pace } from '../../../mazer/run/pace';
import { RaceClock } from '../../../mazer/run/race-clock';
import type { Rivals } from '../../../mazer/run/rivals';
import { Run } from '../../../mazer/run/run';
import type { KeyAction } from '../../../store/config/config';
import type { App } from '../../app';
import type { Canvas } from '../../kit/canvas';
import { type Key, keyLabel } from '../../kit/input';
import { type Binding, type Hint, hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { type Notice, problemNotice } from '../../kit/widgets/chrome';
import { campaignStepOf, settingsText } from '../course-caption';
import { drawCountdown } from '../run-view/countdown-view';
import { drawPause } from '../run-view/pause-view';
import { type RunCaptions, RunView } from '../run-view/run-view';
import { PauseKeys } from './pause-keys';
import type { EndedRun } from './play-request';
import { StrayKeys } from './stray-keys';

const INPUTS: Partial<Record<KeyAction, Input>> = { up: UP, down: DOWN, left: LEFT, right: RIGHT, stop: STOP };
const NOTICE_TICKS = { warning: 40, lesson: 30, ghost: 10 };

const ABOUT = {
  title: 'Mazer',
  text:
    'Eat all the food (+) in as few ticks as you can. A wall (#) costs a life, and the score falls each tick. ' +
    'At each food you see how many ticks you are behind (+3) or ahead of (-3) the ghost, and the top row names ' +
    'the best medal that is still in reach.',
};

/** Where a run leads. */
export interface RunExits {
  restart(): void;
  giveUp(): void;
  end(run: EndedRun): void;
  /** A scene of the run is going, or the program is. */
  close?(): void;
}

/** Mazer at the keyboard. */
export class PlayScene implements Scene {
  readonly about = ABOUT;
  private readonly run: Run;
  private readonly clock: RaceClock;
  private readonly view: RunView;
  private readonly pauseKeys: PauseKeys;
  private readonly strayKeys: StrayKeys;
  private readonly aside: string;

  private notice: (Notice & { readonly untilTick: number }) | undefined;

  constructor(
    private readonly app: App,
    private readonly rivals: Rivals,
    private readonly speed: Speed,
    private readonly exits: RunExits,
    label: string,
  ) {
    this.run = new Run(rivals.course, app.config.snake_length);
    this.clock = new RaceClock(TICK_MILLISECONDS[speed]);
    this.view = new RunView(new Pace(this.run, rivals, this.clock.tickMilliseconds));
    this.pauseKeys = new PauseKeys(app, this.clock, () => exits.giveUp());
    this.strayKeys = new StrayKeys(app.host.clock, (key) => INPUTS[app.actionOf(key) ?? 'help'] !== undefined);
    this.aside = `${label} · ${settingsText(rivals.course, speed)}`;
    const lesson = campaignStepOf(rivals.course)?.teaches;
    if (lesson) this.tell({ text: lesson, tone: 'gold' }, NOTICE_TICKS.lesson);
  }

  get tickPeriod(): number | undefined {
    return this.clock.period;
  }

  get hasBegun(): boolean {
    return this.run.game.ticks > 0;
  }

  get keys(): KeyTable {
    const { app, clock } = this;
    const { keys } = app.config;
    const steers = (row: Omit<Binding, 'run'>): Binding => ({
      ...row,
      when: !clock.isPaused,
      run: (key) => this.steer(key),
    });
    const ways = [keys.left, keys.up, keys.down, keys.right];
    const [pause, resume, giveUp] = this.pauseKeys.rows;
    return [
      resume,
      steers({
        keys: ways.flat(),
        label: ways.map(([name = '']) => keyLabel(name)).join(''),
        hint: clock.count > 0 ? 'go' : 'move',
        help: 'steer; in the countdown, start at once',
      }),
      steers({
        keys: keys.stop,
        hint: clock.count > 0 ? undefined : 'stop',
        help: 'stand still, while the clock runs on',
      }),
      { keys: app.restartKeys, hint: 'restart', run: () => this.exits.restart() },
      {
        keys: keys.ghost,
        hint: `ghost: ${this.ghostText}`,
        help: 'change the ghost: your best, par, or none',
        run: () => this.changeGhost(),
      },
      pause,
      { keys: keys.help, hint: 'help', run: () => app.showHelp() },
      giveUp,
    ];
  }

  intercept(key: Key): boolean {
    if (INPUTS[this.app.actionOf(key) ?? 'help'] === undefined) this.run.steer(undefined, this.app.host.clock.now());
    return this.pauseKeys.intercept(key);
  }

  pause(): void {
    this.clock.pause();
  }

  close(): void {
    this.exits.close?.();
  }

  tick(): void {
    const { app, run, clock, view, strayKeys, speed } = this;
    if (!clock.tick()) return;
    const event = run.tick(app.host.clock.now());
    if (event === 'hit-wall' || run.game.ending) app.ring();
    if (this.notice && run.game.ticks >= this.notice.untilTick) this.notice = undefined;
    const { replay } = run;
    if (!replay) return;
    strayKeys.gameEnded();
    this.exits.end({
      view,
      aside: this.aside,
      replay: { ...replay, speed, date: app.host.today(), pauses: clock.pauses },
      strayKeys,
    });
  }

  refresh(): void {
    const { rivals, run, clock } = this;
    if (!rivals.verdict) this.learnPar();
    run.race(rivals.ghost);
    const reasons = [
      clock.isPaused,
      clock.count > 0,
      run.hasTurned,
      run.isShutOut,
      this.notice,
      this.pauseKeys.isArmed,
    ];
    this.view.refresh(() => this.captions, ...reasons);
  }

  draw(canvas: Canvas): void {
    const { run, clock, view } = this;
    if (clock.isPaused) {
      drawPause(view.drawSurroundings(canvas), view.pace, this.hints);
      return;
    }
    // After a pause the head shows the way that it is about to go on.
    const { heading } = run.game;
    const field = view.draw(
      canvas,
      run.ghost,
      run.waitingTurn ?? (clock.count > 0 && heading !== STOP ? heading : undefined),
    );
    if (clock.count > 0) drawCountdown(field, run.game.board, clock.count, [run.game.head]);
  }

  private get ghostText(): string {
    const { choice, ghost } = this.rivals;
    return choice && ghost ? `${fitted(this.rivals.nameOf(choice), 12)} ${this.view.pace.time(ghost.ticks)}` : 'none';
  }

  private get hints(): Hint[] {
    return hintsOf(this.keys);
  }

  private get captions(): RunCaptions {
    const { run, clock, aside } = this;
    return {
      title: run.course.name,
      aside,
      isRunning: !clock.isPaused && clock.count === 0,
      hints: this.hints,
      hintsOnMap: !run.hasTurned,
      message: clock.isPaused ? undefined : this.message,
    };
  }

  private get message(): Notice | undefined {
    if (!this.run.isShutOut) return this.notice;
    const restart = keyLabel(this.app.restartKeys[0]);
    return problemNotice(`Shut out: you cannot reach all the food from here. Press ${restart} to restart.`);
  }

  private steer(key: Key): void {
    this.strayKeys.hear(key);
    this.clock.go();
    this.run.steer(INPUTS[this.app.actionOf(key) ?? 'stop'], this.app.host.clock.now());
  }

  private learnPar(): void {
    const { board, rules, difficulty } = this.rivals.course;
    const par = this.app.host.pars.parOf(board, rules);
    this.rivals.learnPar(par);
    if (!par || par.verdict === 'clearable') return;
    this.tell(problemNotice(`Warning: this map ${describePar(par, difficulty)}`), NOTICE_TICKS.warning);
  }

  private changeGhost(): void {
    const { rivals } = this;
    rivals.chooseNext();
    this.app.reconfigure({ ghost: rivals.choice !== undefined });
    // Until the first turn the hints name the ghost, unless a notice has taken their place.
    if (this.run.hasTurned || this.notice)
      this.tell({ text: `Ghost: ${this.ghostText}`, tone: 'muted' }, NOTICE_TICKS.ghost);
  }

  private tell(notice: Notice, ticks: number): void {
    this.notice = { ...notice, untilTick: this.run.game.ticks + ticks };
  }
}
