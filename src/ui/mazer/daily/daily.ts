import { attempt, InputError } from '../../../core/input-error';
import { counted } from '../../../core/text';
import { type Day, dayAfter, describeDay, isDay } from '../../../mazer/daily/calendar';
import { historyOf, streakOn } from '../../../mazer/daily/daily-maze';
import { shareLines } from '../../../mazer/daily/share';
import type { Replay } from '../../../mazer/race/replay';
import { bestOf } from '../../../mazer/results/result';
import { isOwnRow } from '../../../mazer/results/tables';
import { courseOf } from '../../../mazer/rules/course';
import { dailyClearances, dailyMap } from '../../../store/daily';
import type { NamedMap } from '../../../store/library';
import { replayOf } from '../../../store/results/results';
import type { App } from '../../app';
import type { Canvas } from '../../kit/canvas';
import { type Key, sidewaysStep } from '../../kit/input';
import { hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { drawScreen } from '../../kit/widgets/chrome';
import { difficultyKey, drawDifficulty } from '../difficulty-key';
import type { ResultExtras, RunOutcome } from '../race/play-request';
import { mapTable } from '../run-table';
import { type DailyState, drawDaily } from './daily-view';

const ABOUT = {
  title: 'The daily maze',
  text:
    'One maze a day, the same for everyone. Clear it on its day, at any difficulty and speed, to keep your streak (✓); ' +
    '• marks one cleared on another day. The result has a mark for each food: # if you went straight there, = nearly, ' +
    '- the long way, and x if you hit a wall.',
};

/** A day's maze, with the player's streak, its top ten and a result to paste. */
export class DailyScene implements Scene {
  readonly about = ABOUT;
  /** To notice midnight. */
  readonly tickPeriod = 1000;
  private map: NamedMap;
  private state: DailyState;
  /** The run just cleared. It counts at once, before it has been saved and even if it cannot be. */
  private fresh: (Replay & { readonly date: Day }) | undefined;
  /** The arrows go no further: tomorrow's maze is for tomorrow, unless it was asked for. */
  private readonly firstShown: Day;
  /** The date when it was last looked at. */
  private today: Day;

  constructor(
    private readonly app: App,
    private day: Day = app.host.today(),
  ) {
    this.firstShown = day;
    this.today = app.host.today();
    this.map = dailyMap(day);
    this.state = this.read();
  }

  get keys(): KeyTable {
    const { app, state } = this;
    const leader = state.table.rows.find((row) => row.file && !isOwnRow(row, state.table.player));
    return [
      { keys: ['enter', 'p'], hint: 'play', run: () => this.play() },
      {
        keys: ['r'],
        hint: 'race',
        help: 'race the best of the others',
        when: leader !== undefined,
        run: () => this.play(leader && attempt(() => replayOf(leader))),
      },
      {
        keys: app.keysFor('left', 'right'),
        label: '←→',
        hint: 'day',
        run: (key) => this.show(dayAfter(this.day, sidewaysStep(app.directionOf(key)))),
      },
      { ...difficultyKey(app), run: (key) => this.nextDifficulty(key) },
      { keys: ['t'], hint: 'tables', run: () => app.go.topTen({ course: state.course }) },
      app.backKey,
    ];
  }

  tick(): boolean {
    return this.followDate();
  }

  intercept(): boolean {
    this.followDate();
    return false;
  }

  uncover(): void {
    // A run that was cleared over midnight has its result shown first.
    if (this.fresh) this.today = this.app.host.today();
    this.followDate();
    this.state = this.read();
  }

  refresh(): void {
    const { course, best, history, speed, today } = this.state;
    const par = this.app.host.pars.parOf(course.board, course.rules);
    const streak = this.day === today ? streakOn(history, today) : 0;
    this.state = {
      ...this.state,
      par,
      share: best && shareLines(this.day, best, par, streak),
      table: mapTable(this.app, course, speed),
    };
  }

  draw(canvas: Canvas): void {
    const { day, state } = this;
    const when = day === state.today ? `Today, ${describeDay(day)}` : describeDay(day);
    drawDaily(drawScreen(canvas, `Daily maze: ${when}`, '', hintsOf(this.keys)), state);
    drawDifficulty(canvas, this.app);
  }

  close(): void {
    this.leaveResult();
  }

  /** Leaves the result to be printed, in place of any that an earlier visit left for this day. */
  private leaveResult(): void {
    this.state = this.read();
    this.refresh();
    const { share } = this.state;
    if (!share) return;
    this.app.exitOutput.set(this.day, share.join('\n'));
  }

  /** Today's maze gives way to the next day's. Tells whether the date has changed. */
  private followDate(): boolean {
    const [was, today] = [this.today, this.app.host.today()];
    if (today === was) return false;
    this.today = today;
    this.show(this.day === was ? today : this.day);
    return true;
  }

  private read(): DailyState {
    const { app, day, fresh } = this;
    const { speed } = app.config;
    const course = courseOf(this.map, app.config);
    const bests = app.records.bests();
    const stored = attempt(() => dailyClearances(app.records));
    const clearances = [...(stored instanceof InputError ? [] : stored), ...(fresh ? [{ day, date: fresh.date }] : [])];
    const problem = stored instanceof InputError ? stored.message : bests.problem;
    return {
      day,
      course,
      speed,
      today: this.app.host.today(),
      history: historyOf(clearances),
      best: bestOf([bests.on(course, speed) ?? [], fresh ?? []].flat()),
      problem: problem && app.explain(problem),
      choose: (chosen) => this.show(chosen),
      par: undefined,
      share: undefined,
      table: mapTable(app, course, speed),
    };
  }

  private show(day: Day): void {
    if (!isDay(day) || (day > this.app.host.today() && day > this.firstShown)) return;
    if (this.fresh) this.leaveResult();
    [this.day, this.map, this.fresh] = [day, dailyMap(day), undefined];
    this.state = this.read();
  }

  private nextDifficulty(key: Key): void {
    const { app } = this;
    if (this.fresh) this.leaveResult();
    this.fresh = undefined;
    difficultyKey(app).run(key);
    this.state = this.read();
  }

  private play(rival?: Replay | InputError): void {
    if (rival instanceof InputError) {
      this.state = { ...this.state, problem: this.app.explain(rival.message) };
      return;
    }
    this.app.go.play(this.map, { rival, next: false, extras: (outcome) => this.note(outcome) });
  }

  private note({ replay, isCleared }: RunOutcome): ResultExtras {
    if (!isCleared) return {};
    this.fresh = { speed: this.app.config.speed, date: this.app.host.today(), ...replay };
    const { history } = this.read();
    const streak = this.day === this.fresh.date ? `Streak: ${counted(streakOn(history, this.day), 'day')}. ` : '';
    return { line: `${streak}Esc shows your result, to paste to a friend.` };
  }
}
