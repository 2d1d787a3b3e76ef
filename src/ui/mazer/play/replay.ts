import { cycled } from '../../../core/numbers';
import { counted } from '../../../core/text';
import { describePar } from '../../../mazer/par/par';
import { Pace } from '../../../mazer/race/pace';
import type { Replay } from '../../../mazer/race/replay';
import { Rivals } from '../../../mazer/race/rivals';
import { Ghost } from '../../../mazer/race/runner';
import { halfTickMilliseconds } from '../../../mazer/race/time';
import type { Course } from '../../../mazer/rules/course';
import { isParWithheld } from '../../../store/daily';
import type { App } from '../../app';
import type { Canvas } from '../../kit/canvas';
import { hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { drawScreen } from '../../kit/widgets/chrome';
import { settingsText } from '../course-caption';
import { RunView } from '../run-view/run-view';

const RATES = [1, 2, 4];
const SKIP_TICKS = 25;

/** Shows a recorded run or, given only a course, the solver's. */
export class ReplayScene implements Scene {
  readonly about = { title: 'Replay', text: 'A run, played again through the rules. Watching counts for nothing.' };
  private readonly rivals: Rivals;
  private show: { runner: Ghost; view: RunView; time: number } | undefined;
  private isPaused = false;
  private rate = 1;

  constructor(
    private readonly app: App,
    private readonly title: string,
    private readonly course: Course,
    private readonly replay?: Replay,
  ) {
    this.rivals = new Rivals(course, 'best');
    this.rivals.isParWithheld = isParWithheld(app.records, course);
  }

  get tickPeriod(): number | undefined {
    const { show } = this;
    return this.isPaused || !show || show.runner.isOver ? undefined : halfTickMilliseconds(this.speed) / this.rate;
  }

  get keys(): KeyTable {
    const { app, show, rivals } = this;
    const { keys } = app.config;
    const isOn = show !== undefined && !show.runner.isOver;
    const skip = (way: number) => this.seek((show?.runner.game.ticks ?? 0) + way * (this.isPaused ? 1 : SKIP_TICKS));
    return [
      {
        keys: ['space', ...keys.pause],
        hint: this.isPaused ? 'play' : 'pause',
        when: isOn,
        run: () => (this.isPaused = !this.isPaused),
      },
      {
        keys: app.keysFor('left', 'right'),
        label: '←→',
        hint: this.isPaused ? 'step' : 'skip',
        help: `go back or on by ${SKIP_TICKS} ticks or, when paused, by one`,
        when: show !== undefined,
        run: (key) => skip(app.directionOf(key) === 'left' ? -1 : 1),
      },
      { keys: ['f'], hint: 'faster', when: isOn, run: () => (this.rate = cycled(RATES, this.rate, 1)) },
      { keys: app.keysOf('restart'), hint: 'again', when: show !== undefined, run: () => this.startAgain() },
      {
        keys: app.keysOf('ghost'),
        hint: 'par',
        help: "show or hide par's ghost",
        when: Boolean(this.replay && rivals.runOf('par')),
        run: () => rivals.chooseNext(),
      },
      app.backKey,
    ];
  }

  pause(): void {
    this.isPaused = true;
  }

  tick(): boolean {
    const { show } = this;
    if (!show) return false;
    const hasMoved = show.runner.runToTime(++show.time);
    return show.view.runGhosts(show.time) || hasMoved;
  }

  refresh(): void {
    const { rivals, course, app } = this;
    if (!rivals.verdict) rivals.learnPar(app.host.pars.parOf(course.board, course.rules));
    if (!this.show) this.seek(0);
    this.show?.view.runGhosts(this.show.time);
  }

  draw(canvas: Canvas): void {
    const { show, course } = this;
    const hints = hintsOf(this.keys);
    if (!show) {
      drawScreen(canvas, this.title, course.name, hints);
      canvas.centred((canvas.height >> 1) - 1, [this.whyNothingShows, canvas.theme.muted]);
      return;
    }
    const { score, ticks } = show.runner.game;
    const state = this.isPaused ? ', paused' : ` at ${this.rate}×`;
    const lead = this.title + (show.runner.isOver ? `: ${score} points in ${counted(ticks, 'tick')}` : state);
    show.view.draw(canvas, { aside: settingsText(course, this.speed), lead, hints: () => hints, hintsOnMap: 'always' });
  }

  private get whyNothingShows(): string {
    const { verdict, isParWithheld, course } = this.rivals;
    if (isParWithheld) return "Clear this daily maze first, and then you can see par's route.";
    return verdict ? `This map ${describePar(verdict, course.difficulty)}.` : 'Working out par…';
  }

  private get speed() {
    return this.replay?.speed ?? this.app.config.speed;
  }

  private startAgain(): void {
    this.isPaused = false;
    this.seek(0);
  }

  /** A game cannot run backwards, so going back plays it again from the start. */
  private seek(ticks: number): void {
    const { rivals } = this;
    const { snake_length } = this.app.config;
    const replay = this.replay ?? rivals.runOf('par');
    if (!replay) return;
    if (!this.show || ticks < this.show.runner.game.ticks) {
      const runner = new Ghost(replay, snake_length);
      this.show = { runner, view: new RunView(new Pace(runner, rivals, this.speed)), time: 0 };
    }
    this.show.runner.runToTick(ticks);
    this.show.time = this.show.runner.trace.time;
  }
}
