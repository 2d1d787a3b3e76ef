import { attempt, InputError } from '../../../core/input-error';
import type { ScoreAndTime } from '../../../mazer/records/best';
import type { LeaderboardRow } from '../../../mazer/records/leaderboard';
import type { Course } from '../../../mazer/rules/course';
import type { Difficulty, Speed } from '../../../mazer/rules/rules';
import { type Medal, medalOf } from '../../../mazer/run/medal';
import type { Attempt, Bests, RecordBook } from '../../../store/records/records';
import type { App } from '../../app';
import type { Canvas } from '../../kit/canvas';
import type { KeyTable } from '../../kit/keys';
import type { Notice } from '../../kit/widgets/chrome';
import { type BoardMap, BoardMaps } from './board-maps';
import type { PageName } from './start';

/** One of the four pages of the scores. */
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
  /** Whose page is open. */
  player: string | undefined;
  /** The answer to the last key. */
  notice: Notice | undefined;
  book: RecordBook;
  bests: Bests;
  isGathering = false;
  readonly maps: BoardMaps;
  private memory = new Map<string, unknown>();

  constructor(readonly app: App) {
    this.difficulty = app.config.difficulty;
    this.speed = app.config.speed;
    this.maps = new BoardMaps(app);
    this.map = this.maps.all[0];
    this.book = app.records.book();
    this.bests = app.records.bests();
    this.player = this.bests.player;
  }

  /** Reads all the records afresh. Until they have come, the pages go on showing those that they have. */
  async gather(): Promise<void> {
    const { app } = this;
    const book = app.records.book();
    this.isGathering = true;
    await book.gather();
    this.book = book;
    this.bests = app.records.bests();
    this.player ??= this.bests.player;
    this.memory = new Map();
    app.redraw();
    await this.maps.includeRecorded(book.courses);
    // A top-ten row may have found its map among them.
    this.memory = new Map();
    this.isGathering = false;
    app.redraw();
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
  attemptsOn(map: BoardMap, player: string | undefined): Attempt[] | InputError {
    const read = (course: Course) =>
      this.app.records.attemptsOn(course, player).filter(({ speed }) => speed === this.speed);
    return this.rememberOf(map, `attempts of ${player}`, (course) => attempt(() => read(course))) ?? [];
  }

  /** `undefined` until par is known. */
  parTicks(course: Course): number | undefined {
    const par = this.app.host.pars.parOf(course.board, course.rules);
    return par?.verdict === 'clearable' ? par.ticks : undefined;
  }

  medalOf(run: ScoreAndTime, course: Course): Medal | undefined {
    const parTicks = this.parTicks(course);
    return parTicks === undefined ? undefined : medalOf(run, course, parTicks);
  }

  showLeaderboard(map: BoardMap): void {
    [this.page, this.map] = ['Leaderboards', map];
  }

  showPlayer(name: string): void {
    [this.page, this.player] = ['Players', name];
  }
}
