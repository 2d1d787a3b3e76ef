import { fitted } from '../../../core/text-cells';
import { CHAPTERS } from '../../../mazer/campaign/chapters';
import { describePar } from '../../../mazer/par/par';
import { LaggedRun } from '../../../mazer/race/lagged-run';
import { Pace } from '../../../mazer/race/pace';
import { RaceClock } from '../../../mazer/race/race-clock';
import type { Rivals } from '../../../mazer/race/rivals';
import { STOP } from '../../../mazer/rules/game';
import type { Speed } from '../../../mazer/rules/rules';
import type { App } from '../../app';
import type { Canvas } from '../../kit/canvas';
import { type Key, keyLabel } from '../../kit/input';
import { type Binding, hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { type Notice, problemNotice } from '../../kit/widgets/chrome';
import { campaignStepOf, settingsText } from '../course-caption';
import { drawCountdown } from '../run-view/countdown-view';
import { drawPause } from '../run-view/pause-view';
import { type RunCaptions, RunView } from '../run-view/run-view';
import { FrameReceipts } from './frame-receipts';
import { lookKeys } from './look';
import { PauseKeys } from './pause-keys';
import type { EndedRun } from './play-request';
import { directionKeys, inputOf } from './steering-keys';
import { StrayKeys } from './stray-keys';

const NOTICE_TICKS = { warning: 40, lesson: 30, ghost: 10 };

const ABOUT = {
  title: 'Mazer',
  text:
    'Eat all the food (+) in as few ticks as you can. A wall (#) costs a life, and the score falls each tick. ' +
    'A dash doubles the speed until you turn: equal scores rank by time. At each food you see how many ticks you ' +
    'are behind (+3) or ahead of (-3) the ghost. The top row names the best medal that is still in reach.',
};

/** Where a run leads. */
export interface RunExits {
  restart(): void;
  giveUp(): void;
  end(run: EndedRun): void;
  /** A scene of the run is going, or the program is. */
  close?(): void;
  /** Before each drawing of a board that waits for the first key. */
  wait?(): void;
}

/** Mazer at the keyboard. */
export class PlayScene implements Scene {
  readonly about = ABOUT;
  private readonly run: LaggedRun;
  private readonly receipts: FrameReceipts;
  private crashesRung = 0;
  private readonly clock: RaceClock;
  private readonly view: RunView;
  private readonly pauseKeys: PauseKeys;
  private readonly strayKeys: StrayKeys;
  private readonly aside: string;
  /** A run that goes on past midnight belongs to the day on which it began. */
  private readonly date: string;
  private readonly teachesDash: boolean;
  private hasChangedGhost = false;
  private notice: (Notice & { readonly untilTick: number }) | undefined;

  constructor(
    private readonly app: App,
    private readonly rivals: Rivals,
    private readonly speed: Speed,
    private readonly exits: RunExits,
    label: string,
  ) {
    this.run = new LaggedRun(rivals.course, app.config.snake_length);
    this.clock = new RaceClock(speed, 'first key');
    this.view = new RunView(new Pace(this.run, rivals, speed));
    this.receipts = new FrameReceipts(app, this.run, speed, () => {
      if (app.top === this) this.takeStock();
      app.redraw();
    });
    this.pauseKeys = new PauseKeys(app, this.clock, () => exits.giveUp());
    this.strayKeys = new StrayKeys(
      app.host.clock,
      (key) => app.actionOf(key) === 'dash' || inputOf(this.app, key) !== undefined,
    );
    this.aside = `${label} · ${settingsText(rivals.course, speed)}`;
    this.date = app.host.today();
    const step = campaignStepOf(rivals.course);
    this.teachesDash = step?.name === CHAPTERS[0].maps[0].name && !rivals.best?.dashes?.length;
    const lesson = step?.teaches;
    if (lesson) this.tell({ text: lesson, tone: 'gold' }, NOTICE_TICKS.lesson);
  }

  get tickPeriod(): number | undefined {
    return this.clock.period;
  }

  get hasBegun(): boolean {
    return this.run.game.ticks > 0;
  }

  /** For whoever watches. */
  get show(): { pace: Pace; isPaused: boolean } {
    return { pace: this.view.pace, isPaused: this.clock.isPaused };
  }

  get keys(): KeyTable {
    const { app, clock } = this;
    const { keys } = app.config;
    const steers = (row: Omit<Binding, 'run'>): Binding => ({
      ...row,
      when: !clock.isPaused,
      run: (key) => this.steer(key),
    });
    const [pause, resume, giveUp] = this.pauseKeys.rows;
    return [
      resume,
      steers({
        ...directionKeys(app),
        hint: clock.isRunning ? 'move' : 'go',
        help: 'steer, and start the clock',
      }),
      ...lookKeys(app, this.view, this.aside, clock.isWaiting && !clock.isPaused),
      steers({
        keys: keys.stop,
        hint: clock.isRunning ? 'stop' : undefined,
        help: 'stand still, while the clock runs on',
      }),
      {
        keys: app.keysOf('dash'),
        hint: 'dash',
        help: 'go twice as fast, until the next turn, stop or crash',
        when: !clock.isPaused,
        run: (key) => this.dash(key),
      },
      { keys: app.keysOf('restart'), hint: 'restart', run: () => this.exits.restart() },
      {
        keys: app.keysOf('ghost'),
        hint: `ghost: ${this.ghostText}`,
        help: 'change the ghost: your best, par, the pack of your nearest friends, or none',
        run: () => this.changeGhost(),
      },
      pause,
      { keys: keys.help, hint: 'help', run: () => app.showHelp() },
      giveUp,
    ];
  }

  intercept(key: Key): boolean {
    if (inputOf(this.app, key) === undefined) this.run.steer(undefined, this.app.host.clock.now());
    return this.pauseKeys.intercept(key);
  }

  pause(): void {
    if (!this.clock.isWaiting) this.clock.pause();
  }

  close(): void {
    this.exits.close?.();
  }

  tick(): boolean {
    const { app, run, clock, view } = this;
    if (!clock.tick()) return true;
    const { rewinds } = run;
    const event = run.advance(app.host.clock.now());
    const haveGhostsMoved = view.runGhosts(run.time);
    this.takeStock();
    return event !== undefined || haveGhostsMoved || run.rewinds !== rewinds || run.replay !== undefined;
  }

  refresh(): void {
    if (!this.rivals.verdict) this.learnPar();
    if (this.clock.isWaiting) this.exits.wait?.();
    // Nobody should come back from a pause at twice the speed.
    if (this.clock.count > 0) this.run.endDash();
    this.receipts.ask();
    this.view.runGhosts(this.run.time);
  }

  draw(canvas: Canvas): void {
    const { run, clock, view, captions } = this;
    if (clock.isPaused) {
      drawPause(view.drawSurroundings(canvas, captions), view.pace, captions.hints());
      return;
    }
    // After a pause the head shows the way that it is about to go on.
    const { heading, head } = run.game;
    const maze = view.draw(
      canvas,
      captions,
      run.waitingTurn ?? (clock.count > 0 && heading !== STOP ? heading : undefined),
    );
    if (clock.count > 0) drawCountdown(maze, clock.count, [head]);
  }

  private get ghostName(): string {
    const { choice, ghost } = this.rivals;
    if (choice === 'pack' && ghost) return 'the pack';
    return choice && ghost ? fitted(this.rivals.nameOf(choice), 12) : 'none';
  }

  private get ghostText(): string {
    const { ghost, choice } = this.rivals;
    return this.ghostName + (ghost && choice !== 'pack' ? ` ${this.view.pace.timeOf(ghost)}` : '');
  }

  private get captions(): RunCaptions {
    const { run, clock, aside, message } = this;
    const waiting: Notice = {
      text: `${this.hasChangedGhost ? `Ghost: ${this.ghostName}. ` : ''}Steer to start`,
      tone: 'good',
    };
    const status = clock.isWaiting && !clock.isPaused ? waiting : undefined;
    return {
      aside,
      message,
      status,
      hints: () => hintsOf(this.keys),
      hintsOnMap: run.hasTurned ? undefined : 'over wall',
    };
  }

  private get message(): Notice | undefined {
    const { app, run } = this;
    const keyFor = (action: 'restart' | 'dash') => keyLabel(app.keysOf(action)[0]);
    if (run.isShutOut && run.isDone)
      return problemNotice(`Shut out from some of the food. ${keyFor('restart')} restarts.`);
    if (this.notice || !this.teachesDash || !run.hasTurned || run.hasDashed) return this.notice;
    return {
      text: `Press ${keyFor('dash')} to dash: twice as fast until you turn. Equal scores rank by time.`,
      tone: 'gold',
    };
  }

  private takeStock(): void {
    const { app, run, clock, view, strayKeys, speed, aside, date } = this;
    const { replay, trace } = run;
    if (trace.crashes.length > this.crashesRung || replay) app.ring();
    this.crashesRung = trace.crashes.length;
    if (this.notice && run.game.ticks >= this.notice.untilTick) this.notice = undefined;
    if (!replay) return;
    strayKeys.gameEnded();
    this.exits.end({ view, aside, replay: { ...replay, speed, date, pauses: clock.pauses }, strayKeys });
  }

  private dash(key: Key): void {
    this.strayKeys.hear(key);
    if (this.clock.isRunning) this.run.dash(this.app.host.clock.now());
  }

  private steer(key: Key): void {
    this.strayKeys.hear(key);
    this.clock.go();
    this.run.steer(inputOf(this.app, key), this.app.host.clock.now());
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
    this.hasChangedGhost = true;
    if (!this.clock.isWaiting) this.tell({ text: `Ghost: ${this.ghostText}`, tone: 'muted' }, NOTICE_TICKS.ghost);
  }

  private tell(notice: Notice, ticks: number): void {
    this.notice = { ...notice, untilTick: this.run.game.ticks + ticks };
  }
}
