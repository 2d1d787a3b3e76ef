import { attempt, InputError } from '../../../core/input-error';
import { counted } from '../../../core/text';
import { type Day, describeDay } from '../../../mazer/daily/calendar';
import { streakOn } from '../../../mazer/daily/daily-maze';
import { shareLines } from '../../../mazer/daily/share';
import type { Replay } from '../../../mazer/race/replay';
import { bestOf, type FinishedRun } from '../../../mazer/results/result';
import { TABLE_SIZE } from '../../../mazer/results/top-ten';
import { type Course, courseOf } from '../../../mazer/rules/course';
import { MAP_HEIGHT, MAP_WIDTH } from '../../../mazer/rules/map';
import { dailyMap, daysClearedOnTime } from '../../../store/daily';
import type { NamedMap } from '../../../store/library';
import { courseKey, type SavedRun } from '../../../store/results/results';
import type { App } from '../../app';
import type { Canvas } from '../../kit/canvas';
import { hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { drawNotice, drawScreen, drawSection, problemNotice } from '../../kit/widgets/chrome';
import { difficultyKey, drawDifficulty } from '../difficulty-key';
import { drawMapPreview } from '../map-preview';
import { drawRuns, mapTable, type ResultTable } from '../run-table';

const ABOUT = {
  title: 'The daily maze',
  text:
    'One maze a day, the same for everyone. Clear it on its day, at any difficulty and speed, to keep your streak. ' +
    'The result has a mark for each food: # if you went straight there, = nearly, - the long way, and x if you hit a wall.',
};
const RESULT_ROWS = 4;
/** A heading and ten rows. */
const MOST_TABLE_ROWS = TABLE_SIZE + 2;

/** What the records say of a day's maze. */
interface DayRecords {
  readonly course: Course;
  /** The days whose maze was cleared on the day. */
  readonly onTime: ReadonlySet<Day>;
  readonly best: Replay | undefined;
  readonly problem: string | undefined;
}

/** A day's maze, with the player's streak, its top ten and a result to paste. */
export class DailyScene implements Scene {
  readonly about = ABOUT;
  /** To notice midnight. */
  readonly tickPeriod = 1000;
  private map: NamedMap;
  private known: DayRecords;
  private table!: ResultTable;
  private share: string[] | undefined;
  /** The date when it was last looked at. */
  private today: Day;

  constructor(
    private readonly app: App,
    private day: Day = app.host.today(),
  ) {
    this.today = app.host.today();
    this.map = dailyMap(day);
    this.known = this.read();
  }

  get keys(): KeyTable {
    const { app, map, known } = this;
    return [
      { keys: ['enter', 'p'], hint: 'play', run: () => app.go.play(map, { next: false, remark: () => this.remark }) },
      {
        keys: ['t'],
        hint: 'tables',
        help: 'its top ten, where you can race a friend',
        run: () => app.go.topTen({ course: known.course }),
      },
      difficultyKey(app, () => (this.known = this.read())),
      app.backKey,
    ];
  }

  /** Today's maze gives way to the next day's. */
  tick(): boolean {
    const [was, today] = [this.today, this.app.host.today()];
    if (today === was) return false;
    if (this.day === was) [this.day, this.map] = [today, dailyMap(today)];
    this.today = today;
    this.known = this.read();
    return true;
  }

  intercept(): boolean {
    this.tick();
    return false;
  }

  uncover(): void {
    // A run that was cleared over midnight has its result shown first.
    if (this.ownClears.length > 0) this.today = this.app.host.today();
    this.tick();
    this.known = this.read();
  }

  refresh(): void {
    const { app, day, today } = this;
    const { course, best, onTime } = this.known;
    const par = app.host.pars.parOf(course.board, course.rules);
    this.table = mapTable(app, course, app.config.speed);
    this.share = best && shareLines(day, best, par, day === today ? streakOn(onTime, today) : 0);
    if (this.share) app.exitOutput.set(day, this.share.join('\n'));
  }

  /** The program may be ending on a run's result, which this screen has not seen yet. */
  close(): void {
    this.known = this.read();
    this.refresh();
  }

  draw(canvas: Canvas): void {
    const { app, day, today, known, table } = this;
    const title = `Daily maze: ${day === today ? 'Today, ' : ''}${describeDay(day)}`;
    const { width, height } = drawScreen(canvas, title, '', hintsOf(this.keys));
    drawDifficulty(canvas, app);
    const body = canvas.part(0, 1, width, height - 2 - RESULT_ROWS);
    const previewRows = body.height >= MAP_HEIGHT + 5 ? MAP_HEIGHT : MAP_HEIGHT / 2;
    const gap = Number(body.height > previewRows + MOST_TABLE_ROWS);
    drawMapPreview(body.part(0, 0, width, previewRows), known.course.board);
    const below = body.part(0, previewRows + gap, width, MOST_TABLE_ROWS);
    const rows = drawSection(below, `Top ten at ${app.config.speed} speed`).part(
      (width - MAP_WIDTH) >> 1,
      0,
      MAP_WIDTH,
    );
    below.rightAligned(0, 0, [` Streak: ${counted(streakOn(known.onTime, today), 'day')} `, canvas.theme.key]);
    drawRuns(rows.part(0, 0, rows.width, rows.height - Number(table.notes.length > 0)), table);
    rows.text(2, rows.height - 1, table.notes.join(' '), canvas.theme.muted);
    this.drawResult(canvas.part(0, height - 1 - RESULT_ROWS, width, RESULT_ROWS));
  }

  /** Nothing else is on the result's lines, so that a drag of the mouse selects only the result. */
  private drawResult(canvas: Canvas): void {
    const { share, known } = this;
    const room = drawSection(canvas, 'Your result', share && 'select it to copy; it is also printed when you quit');
    if (known.problem) drawNotice(room, problemNotice(known.problem));
    else if (share) for (const [y, line] of share.entries()) room.text(0, y, line);
    else room.centred(1, [this.invitation, room.theme.text]);
  }

  private get invitation(): string {
    const { day, today, known } = this;
    if (day !== today) return `Clear it for a result to paste. Only today's maze counts for your streak.`;
    if (known.onTime.has(today)) return 'Your streak is safe. Clear it with these settings for a result to paste.';
    return 'Clear it today for your streak, and for a result to paste to a friend.';
  }

  private get remark(): string {
    const { onTime } = this.read();
    const streak = onTime.has(this.day) ? `Streak: ${counted(streakOn(onTime, this.day), 'day')}. ` : '';
    return `${streak}Esc shows your result, to paste to a friend.`;
  }

  /** This launch's clears of the maze. They count at once, before they have been saved and even if they cannot be. */
  private get ownClears(): FinishedRun[] {
    const { records } = this.app;
    const isOwnClear = ({ run, name, isCleared, isWithdrawn }: SavedRun) =>
      isCleared && !isWithdrawn && run.name === this.map.name && records.isPlaying(name);
    return records.saves.runs.filter(isOwnClear).map(({ run }) => run);
  }

  private read(): DayRecords {
    const { app, day, ownClears } = this;
    const { speed } = app.config;
    const course = courseOf(this.map, app.config);
    const bests = app.records.bests();
    const stored = attempt(() => daysClearedOnTime(app.records));
    const onTime = new Set(stored instanceof InputError ? [] : stored);
    if (ownClears.some(({ date }) => date === day)) onTime.add(day);
    const fresh = ownClears.filter((run) => run.speed === speed && courseKey(run) === courseKey(course));
    const best = bestOf([bests.on(course, speed) ?? [], fresh].flat());
    const problem = stored instanceof InputError ? stored.message : bests.problem;
    return { course, onTime, best, problem: problem && app.explain(problem) };
  }
}
