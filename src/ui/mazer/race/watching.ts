import { cycled } from '../../../core/numbers';
import { describePar } from '../../../mazer/par/par';
import type { Replay } from '../../../mazer/race/replay';
import { Rivals } from '../../../mazer/race/rivals';
import type { Ghost } from '../../../mazer/race/runner';
import { clockText, halfTickMilliseconds } from '../../../mazer/race/time';
import type { Course } from '../../../mazer/rules/course';
import type { Speed } from '../../../mazer/rules/rules';
import { isParWithheld } from '../../../store/daily';
import type { App } from '../../app';
import { type Key, sidewaysStep } from '../../kit/input';
import type { KeyTable } from '../../kit/keys';
import { practiceKey } from './controls';
import type { RaceMode } from './race-scene';
import { type Captions, RaceView } from './race-view';
import { practise, soloRace } from './solo';

const RATES = [1, 2, 4];
const SKIP_TICKS = 25;

/** A recorded run or, given only a course, the solver's. */
export class ReplayWatch implements RaceMode {
  readonly about = { title: 'Replay', text: 'A run, played again through the rules. Watching counts for nothing.' };
  readonly own = [];
  private readonly rivals: Rivals;
  private shown: { readonly view: RaceView; readonly ghost: Ghost } | undefined;
  private isPaused = false;
  private rate = 1;

  constructor(
    private readonly app: App,
    private readonly title: string,
    course: Course,
    private readonly replay?: Replay,
  ) {
    this.rivals = new Rivals(course, 'best');
    this.rivals.isParWithheld = isParWithheld(app.records, course);
  }

  get view(): RaceView | string {
    const { verdict, isParWithheld, course } = this.rivals;
    if (this.shown) return this.shown.view;
    if (isParWithheld) return "Clear this daily maze first, and then you can see par's route.";
    return verdict ? `This map ${describePar(verdict, course.difficulty)}.` : 'Working out par…';
  }

  get tickPeriod(): number | undefined {
    return this.isPaused || !this.isOn ? undefined : halfTickMilliseconds(this.speed) / this.rate;
  }

  get keys(): KeyTable {
    const { app, shown, rivals, isOn, isPaused } = this;
    if (!shown) return [];
    const skip = (key: Key) =>
      this.seek(shown.ghost.game.ticks + sidewaysStep(app.directionOf(key)) * (isPaused ? 1 : SKIP_TICKS));
    return [
      {
        keys: ['space', ...app.config.keys.pause],
        hint: isPaused ? 'play' : 'pause',
        when: isOn,
        run: () => (this.isPaused = !isPaused),
      },
      practiceKey(app, 'take over from here, as practice', () => this.takeOver(shown.ghost)),
      {
        keys: app.keysFor('left', 'right'),
        label: '←→',
        hint: isPaused ? 'step' : 'skip',
        help: 'go back or on by a few seconds or, when paused, by one cell',
        run: skip,
      },
      { keys: ['f'], hint: 'faster', when: isOn, run: () => (this.rate = cycled(RATES, this.rate, 1)) },
      {
        keys: app.keysOf('ghost'),
        hint: 'par',
        help: "show or hide par's ghost",
        when: Boolean(this.replay && rivals.runOf('par')),
        run: () => rivals.chooseNext(),
      },
    ];
  }

  get captions(): Captions {
    const { score = 0, time = 0 } = this.shown?.ghost.game ?? {};
    const state = this.isPaused ? ', paused' : ` at ${this.rate}×`;
    return { lead: this.title + (this.isOn ? state : `: ${score} points in ${clockText(time, this.speed)}`) };
  }

  pause(): void {
    this.isPaused = true;
  }

  tick(): boolean {
    return this.shown?.view.race.tick(0) ?? false;
  }

  refresh(): void {
    const { rivals, app } = this;
    if (!rivals.verdict) rivals.learnPar(app.host.pars.parOf(rivals.course.board, rivals.course.rules));
    if (!this.shown) this.seek(0);
    this.shown?.view.race.setGhosts(rivals.entrants);
  }

  restart(): void {
    this.isPaused = false;
    this.seek(0);
  }

  leave(): void {
    this.app.pop();
  }

  private get isOn(): boolean {
    return this.shown?.ghost.isOver === false;
  }

  private get speed(): Speed {
    return this.replay?.speed ?? this.app.config.speed;
  }

  /** A game cannot run backwards, so this plays it again from the start. */
  private seek(ticks: number): void {
    const { rivals } = this;
    const replay = this.replay ?? rivals.runOf('par');
    if (!replay) return;
    const race = soloRace(this.app, rivals.course, this.speed, replay);
    const ghost = race.racers[0].runner as Ghost;
    ghost.runToTick(ticks);
    race.time = ghost.game.time;
    race.clock.go();
    this.shown = { view: new RaceView(race, race.racers[0], rivals), ghost };
  }

  /** The run that was watched goes on as the ghost. One that is over is taken from its last food. */
  private takeOver(ghost: Ghost): void {
    const { course, isParWithheld } = this.rivals;
    const rivals = new Rivals(course, this.replay ? 'given' : 'par', undefined, this.replay);
    rivals.isParWithheld = isParWithheld;
    const ticks = ghost.isOver ? ghost.lastFoodTick : ghost.game.ticks;
    practise(this.app, { rivals, speed: this.speed }, { replay: ghost.replay, ticks });
  }
}
