import { fitted } from '../../../core/text-cells';
import { CHAPTERS } from '../../../mazer/campaign/chapters';
import { describePar } from '../../../mazer/par/par';
import { Race } from '../../../mazer/race/race';
import type { Racer } from '../../../mazer/race/racer';
import type { Replay } from '../../../mazer/race/replay';
import { Rivals } from '../../../mazer/race/rivals';
import type { PracticePoint } from '../../../mazer/race/run';
import type { Runner } from '../../../mazer/race/runner';
import { halfTicksOf } from '../../../mazer/race/time';
import type { FinishedRun } from '../../../mazer/results/result';
import type { Course } from '../../../mazer/rules/course';
import type { MazerGame } from '../../../mazer/rules/game';
import type { Speed } from '../../../mazer/rules/rules';
import type { App } from '../../app';
import { type Key, keyLabel } from '../../kit/input';
import type { KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { BOLD } from '../../kit/style';
import { type Notice, problemNotice } from '../../kit/widgets/chrome';
import { campaignStepOf } from '../course-caption';
import { ownControls, practiceKey } from './controls';
import { EndingScene } from './ending';
import { StrayKeys } from './held-keys';
import { lookKeys } from './look';
import type { EndedRun } from './play-request';
import { type RaceMode, RaceScene } from './race-scene';
import { type Captions, RaceView } from './race-view';

const SHOWN_TICKS = { warning: 40, lesson: 30, ghost: 10 };

const ABOUT = {
  title: 'Mazer',
  text:
    'Eat all the food (+) as soon as you can: the score falls with the clock. A wall (#) costs a life. A dash ' +
    'doubles your speed until you turn. At each food you see how many seconds you are behind (+1.2) or ahead of ' +
    '(-0.4) the ghost. The top row shows the best medal whose time has not run out.',
};

/** One try at a course, and where it leads. */
export interface SoloSetup {
  readonly rivals: Rivals;
  readonly speed: Speed;
  /** For the title bar. */
  readonly label: string;
  /** Set for practice, which begins in the middle of another run. */
  readonly from?: PracticePoint;
  restart(): void;
  leave(): void;
  end(run: EndedRun): void;
  /** A scene of the run is going, or the program is. */
  close?(): void;
  /** Before each drawing of a board that waits for the first key. */
  wait?(): void;
}

/** A race with one seat, and any ghosts. */
export class Solo implements RaceMode {
  readonly about = ABOUT;
  readonly view: RaceView;
  readonly own: readonly Racer[];
  private readonly strayKeys: StrayKeys;
  /** A run that goes on past midnight belongs to the day on which it began. */
  private readonly date: string;
  private readonly teachesDash: boolean;
  private tip: (Notice & { readonly untilTick: number }) | undefined;
  private ghostChangedAt = -Infinity;

  constructor(
    private readonly app: App,
    private readonly setup: SoloSetup,
  ) {
    const { rivals, speed, from } = setup;
    const race = soloRace(app, rivals.course, speed);
    [this.view, this.own] = [new RaceView(race, race.racers[0], rivals), race.players];
    if (from) this.own[0].run?.takeOver(from);
    race.time = this.runner.game.time;
    const controls = ownControls(app);
    this.strayKeys = new StrayKeys(app.host.clock, (key) =>
      [...controls.inputs.flat(), ...controls.dash].includes(key.name),
    );
    this.date = app.host.today();
    const step = from ? undefined : campaignStepOf(rivals.course);
    this.teachesDash = step?.name === CHAPTERS[0].maps[0].name && !rivals.best?.dashes?.length;
    if (step?.teaches) this.tell({ text: step.teaches, tone: 'gold' }, SHOWN_TICKS.lesson);
  }

  get tickPeriod(): number | undefined {
    return this.view.race.clock.period;
  }

  get runner(): Runner {
    return this.own[0].runner;
  }

  get keys(): KeyTable {
    const { app, view, setup } = this;
    const { run } = this.own[0];
    const back = () => run && practise(app, setup, { replay: run.recording, ticks: run.lastFoodTick });
    return [
      ...lookKeys(app, view),
      ...(run?.isShutOut ? [practiceKey(app, 'practise from before you were shut out', back)] : []),
      {
        keys: app.keysOf('ghost'),
        hint: `ghost: ${this.ghostName}`,
        help: 'change the ghost: your best, par, the pack of your nearest friends, or none',
        run: () => this.changeGhost(),
      },
    ];
  }

  get captions(): Captions {
    const { app, runner } = this;
    const { run } = this.own[0];
    const { ticks } = runner.game;
    const keyFor = (action: 'restart' | 'dash') => keyLabel(app.keysOf(action)[0]);
    const lesson = (): Notice => ({
      text: `Press ${keyFor('dash')} to dash: twice as fast until you turn. Time saved is points kept.`,
      tone: 'gold',
    });
    const tip =
      this.tip && ticks < this.tip.untilTick ? this.tip : this.teachesDash && ticks > 0 && !run?.hasDashed && lesson();
    const ghost = (): Notice => ({ text: `Ghost: ${this.ghostName}${this.ghostTime}`, tone: 'muted' });
    const shutOut =
      runner.isShutOut && run?.isDone && problemNotice(`Shut out from food. ${keyFor('restart')} restarts.`);
    const { label, badge } = this.titles;
    return {
      label,
      badge,
      tip: tip ? [[tip.text, app.theme[tip.tone] | BOLD]] : undefined,
      notice: shutOut || (ticks < this.ghostChangedAt + SHOWN_TICKS.ghost ? ghost() : undefined),
    };
  }

  hear(key?: Key): void {
    if (key) this.strayKeys.hear(key);
    else this.endIfOver();
  }

  tick(): boolean {
    const hasMoved = this.view.race.tick(this.app.host.clock.now());
    this.endIfOver();
    return hasMoved;
  }

  refresh(): void {
    const { race } = this.view;
    const { rivals, wait } = this.setup;
    if (!rivals.verdict) this.learnPar();
    if (race.clock.isWaiting) wait?.();
    race.setGhosts(rivals.entrants);
  }

  restart(): void {
    this.setup.restart();
  }

  leave(): void {
    this.setup.leave();
  }

  close(): void {
    this.setup.close?.();
  }

  private get titles(): Captions {
    return { label: this.setup.label, badge: this.setup.from && 'PRACTICE' };
  }

  private get ghostName(): string {
    const { rivals } = this.setup;
    if (!rivals.choice || !rivals.ghost) return 'none';
    return rivals.choice === 'pack' ? 'the pack' : fitted(rivals.nameOf(rivals.choice), 12);
  }

  private get ghostTime(): string {
    const { ghost, choice } = this.setup.rivals;
    return ghost && choice !== 'pack' ? ` ${this.view.pace.time(halfTicksOf(ghost))}` : '';
  }

  private endIfOver(): void {
    const { app, view, strayKeys, setup, date } = this;
    const replay = this.own[0].run?.replay;
    if (!replay) return;
    app.ring();
    strayKeys.gameEnded();
    const { pauses } = view.race.clock;
    setup.end({ view, captions: this.titles, replay: { ...replay, speed: setup.speed, date, pauses }, strayKeys });
  }

  private learnPar(): void {
    const { rivals } = this.setup;
    const { board, rules, difficulty } = rivals.course;
    const par = this.app.host.pars.parOf(board, rules);
    rivals.learnPar(par);
    if (!par || par.verdict === 'clearable') return;
    this.tell(problemNotice(`Warning: this map ${describePar(par, difficulty)}`), SHOWN_TICKS.warning);
  }

  private changeGhost(): void {
    const { rivals } = this.setup;
    rivals.chooseNext();
    this.app.reconfigure({ ghost: rivals.choice !== undefined });
    this.ghostChangedAt = this.runner.game.ticks;
  }

  private tell(tip: Notice, ticks: number): void {
    this.tip = { ...tip, untilTick: this.runner.game.ticks + ticks };
  }
}

/** With a replay, its one racer is that run's ghost. */
export const soloRace = (app: App, course: Course, speed: Speed, replay?: Replay): Race =>
  new Race({ course, speed, snakeLength: app.config.snake_length, isOneKeyboard: true }, [
    { name: '', seat: 0, replay },
  ]);

export const lastFoodOf = ({ replay, view }: EndedRun): PracticePoint => ({
  replay,
  ticks: view.pace.runner.lastFoodTick,
});

function practiceScene(app: App, { rivals, speed }: Pick<SoloSetup, 'rivals' | 'speed'>, from: PracticePoint): Scene {
  const goTo = (point: PracticePoint) => app.replace(practiceScene(app, { rivals, speed }, point));
  const exits = { restart: () => goTo(from), leave: () => app.pop() };
  const end = (run: EndedRun) => {
    const practise = run.view.followed.outReason && (() => goTo(lastFoodOf(run)));
    app.replace(
      new EndingScene(app, run, { ...exits, goesOn: 'never', note: () => 'Practice enters no table.', practise }),
    );
  };
  return new RaceScene(app, new Solo(app, { ...exits, rivals, speed, label: 'practice', from, end }));
}

/** Plays on from a moment of a run, over the screen that it came from. Nothing of it is saved. */
export function practise(app: App, settings: Pick<SoloSetup, 'rivals' | 'speed' | 'from'>, from: PracticePoint): void {
  app.top.pause?.();
  if (settings.from) app.pop();
  app.push(practiceScene(app, settings, from));
}

/** A game that does not count. `onEnd` is called with the board still on top, once no key is held any more. */
export function testPlayScene(
  app: App,
  course: Course,
  onEnd: (run: { game: MazerGame; replay: FinishedRun }) => void,
): Scene {
  const restart = () => app.replace(testPlayScene(app, course, onEnd));
  const end = (run: EndedRun) => {
    const goOn = () => onEnd({ game: run.view.pace.runner.game, replay: run.replay });
    app.replace(new EndingScene(app, run, { goesOn: 'soon', goOn, restart, leave: goOn }));
  };
  const [rivals, { speed }] = [new Rivals(course, 'best'), app.config];
  return new RaceScene(app, new Solo(app, { rivals, speed, label: 'test', restart, leave: () => app.pop(), end }));
}
