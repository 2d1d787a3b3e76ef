import { cycled } from '../../../core/numbers';
import { counted } from '../../../core/text';
import { describePar } from '../../../mazer/par/par-text';
import type { Course } from '../../../mazer/rules/course';
import { TICK_MILLISECONDS } from '../../../mazer/rules/rules';
import { Pace } from '../../../mazer/run/pace';
import type { Replay } from '../../../mazer/run/replay';
import { Rivals } from '../../../mazer/run/rivals';
import { Ghost } from '../../../mazer/run/runner';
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
  private show: { runner: Ghost; view: RunView; ghost?: Ghost } | undefined;
  private isPaused = false;
  private rate = 1;

  constructor(
    private readonly app: App,
    private readonly title: string,
    private readonly course: Course,
    private readonly replay?: Replay,
  ) {
    this.rivals = new Rivals(course, 'best');
  }

  get tickPeriod(): number | undefined {
    const { show } = this;
    return this.isPaused || !show || show.runner.isOver ? undefined : show.view.pace.tickMilliseconds / this.rate;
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
      { keys: app.restartKeys, hint: 'again', when: show !== undefined, run: () => this.startAgain() },
      {
        keys: keys.ghost,
        hint: 'par',
        help: "show or hide par's ghost",
        when: Boolean(this.replay && rivals.par),
        run: () => rivals.chooseNext(),
      },
      app.backKey,
    ];
  }

  pause(): void {
    this.isPaused = true;
  }

  tick(): void {
    if (this.show) this.seek(this.show.runner.game.ticks + 1);
  }

  refresh(): void {
    const { rivals, course, app } = this;
    if (!rivals.verdict) rivals.learnPar(app.host.pars.parOf(course.board, course.rules));
    this.seek(this.show?.runner.game.ticks ?? 0);
    if (!this.show) return;
    const { runner, view } = this.show;
    const { score, ticks } = runner.game;
    const state = this.isPaused ? ', paused' : ` at ${this.rate}×`;
    const lead = this.title + (runner.isOver ? `: ${score} points in ${counted(ticks, 'tick')}` : state);
    const aside = settingsText(course, this.speed);
    const isRunning = this.tickPeriod !== undefined;
    view.refresh(
      () => ({ title: course.name, aside, lead, isRunning, hints: hintsOf(this.keys), hintsOnMap: true }),
      lead,
    );
  }

  draw(canvas: Canvas): void {
    const { show, rivals, course } = this;
    if (show) show.view.draw(canvas, show.ghost);
    else {
      const words = rivals.verdict ? `This map ${describePar(rivals.verdict, course.difficulty)}.` : 'Working out par…';
      drawScreen(canvas, this.title, course.name, hintsOf(this.keys));
      canvas.centred((canvas.height >> 1) - 1, [words, canvas.theme.muted]);
    }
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
    const replay = this.replay ?? rivals.par;
    if (!replay) return;
    if (!this.show || ticks < this.show.runner.game.ticks) {
      const runner = new Ghost(replay, snake_length);
      this.show = { runner, view: new RunView(new Pace(runner, rivals, TICK_MILLISECONDS[this.speed])) };
    }
    const { show } = this;
    if (show.ghost?.replay !== rivals.ghost) show.ghost = rivals.ghost && new Ghost(rivals.ghost, snake_length);
    show.runner.runTo(ticks);
    show.ghost?.runTo(show.runner.game.ticks);
  }
}
