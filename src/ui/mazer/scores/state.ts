import { attempt, InputError } from '../../../core/input-error';
import { type Medal, medalOf } from '../../../mazer/race/medal';
import type { ScoreAndTime } from '../../../mazer/results/best';
import type { LeaderboardRow } from '../../../mazer/results/leaderboard';
import type { Course } from '../../../mazer/rules/course';
import type { Difficulty, Speed } from '../../../mazer/rules/rules';
import type { Attempt, Bests, RecordBook } from '../../../store/results/results';
import type { App } from '../../app';
import type { Canvas } from '../../kit/canvas';
import type { KeyTable } from '../../kit/keys';
import type { Notice } from '../../kit/widgets/chrome';
import { type BoardMap, BoardMaps } from './board-maps';
import type { PageName } from './start';

/** One of the pages of the scores. */
export interface ScoresPage {
  readonly about: string;
  readonly keys: KeyTable;
  /** What it has to say of itself, such as a line of its file that cannot be read. */
  readonly notes?: readonly string[];
  /** Takes in what has been chosen, or gathered, since the last drawing. */
  refresh(): void;
  draw(body: Canvas): void;
}

/** What the pages share: the records, and what is being looked at. */
export class ScoresState {
  page: PageName = 'Top ten';
  difficulty: Difficulty;
  speed: Speed;
  /** Only a leaderboard can show this. */
  showsAllSpeeds = false;
  map: BoardMap;
  /** The answer to the last key. */
  notice: Notice | undefined;
  book: RecordBook;
  bests: Bests;
  readonly maps: BoardMaps;
  private memory = new Map<string, unknown>();

  constructor(readonly app: App) {
    this.difficulty = app.config.difficulty;
    this.speed = app.config.speed;
    this.maps = new BoardMaps(app);
    this.map = this.maps.all[0];
    this.book = app.records.book;
    this.bests = app.records.bests();
  }

  /** Takes in the records as they are now. */
  refresh(): void {
    const { app } = this;
    const book = app.liveBook({ needsScan: true });
    if (book === this.book && this.memory.size > 0) return;
    [this.book, this.bests, this.memory] = [book, app.records.bests(), new Map()];
    this.remember('maps', () => this.maps.includeRecorded(book.courses).then(() => app.redraw(), app.host.crash));
  }

  /** Works something out once for these records, this difficulty and this speed. */
  remember<Value>(what: string, workOut: () => Value): Value {
    const key = `${this.difficulty} ${this.speed} ${what}`;
    if (!this.memory.has(key)) this.memory.set(key, workOut());
    return this.memory.get(key) as Value;
  }

  /** As `remember`, of a map's course. `undefined` if the map cannot be read. */
  rememberOf<Value>(map: BoardMap, what: string, workOut: (course: Course) => Value): Value | undefined {
    const course = map.courseAt(this.difficulty, this.app);
    return course instanceof InputError ? undefined : this.remember(`${map.id} ${what}`, () => workOut(course));
  }

  courseOf(map: BoardMap): Course | undefined {
    return this.rememberOf(map, 'course', (course) => course);
  }

  rowsOn(map: BoardMap): LeaderboardRow[] {
    return this.rememberOf(map, 'rows', (course) => this.book.leaderboard(course, this.speed)) ?? [];
  }

  /** The runs whose speed was not recorded, ranked among themselves. */
  olderRowsOn(map: BoardMap): LeaderboardRow[] {
    const older = (course: Course) => this.book.leaderboard(course).filter(({ speed }) => !speed);
    return (
      this.rememberOf(map, 'older', (course) => older(course).map((row, index) => ({ ...row, rank: index + 1 }))) ?? []
    );
  }

  /** At the chosen speed. */
  attemptsOn(map: BoardMap): Attempt[] | InputError {
    const read = (course: Course) => this.app.records.attemptsOn(course).filter(({ speed }) => speed === this.speed);
    return this.rememberOf(map, 'attempts', (course) => attempt(() => read(course))) ?? [];
  }

  /** `undefined` until par is known. */
  parTicks(course: Course): number | undefined {
    const par = this.app.host.pars.parOf(course.board, course.rules);
    return par?.verdict === 'clearable' ? par.ticks : undefined;
  }

  medalOf(run: ScoreAndTime, course: Course): Medal | undefined {
    return medalOf(run, course, this.app.host.pars.parOf(course.board, course.rules));
  }

  showLeaderboard(map: BoardMap): void {
    [this.page, this.map] = ['Leaderboards', map];
  }
}
