import { cycled } from '../../../core/numbers';
import type { Par } from '../../../mazer/par/par';
import type { Course } from '../../../mazer/rules/course';
import { DIFFICULTIES, type Difficulty, SPEEDS, type Speed } from '../../../mazer/rules/rules';
import type { RecordBook } from '../../../store/results/results';
import type { App } from '../../app';
import type { Canvas } from '../../kit/canvas';
import type { Binding, KeyTable } from '../../kit/keys';
import { drawTabs, type Notice } from '../../kit/widgets/chrome';
import { DIFFICULTY_KEY } from '../difficulty-key';
import { type TableMap, TableMaps } from './table-maps';
export const PAGE_NAMES = ['Top ten', 'Players'] as const;

export interface ScoresPage {
  readonly about: string;
  readonly keys: KeyTable;
  /** What it has to say of itself, such as a line of its file that cannot be read. */
  readonly notes: readonly string[];
  /** Takes in what has been chosen, or gathered, since the last drawing. */
  refresh(): void;
  draw(body: Canvas): void;
  /** What a tall window shows beneath the table. */
  drawPicture(room: Canvas): void;
}

/** What the pages share: the records, and what is being looked at. */
export class ScoresState {
  page: (typeof PAGE_NAMES)[number] = 'Top ten';
  /** Without one, the table is that of all games. */
  map: TableMap | undefined;
  difficulty: Difficulty;
  speed: Speed;
  /** Only a map's table can show this. */
  showsAllSpeeds = false;
  /** The answer to the last key. */
  notice: Notice | undefined;
  book: RecordBook;
  readonly maps: TableMaps;
  private memory = new Map<string, unknown>();

  constructor(readonly app: App) {
    ({ difficulty: this.difficulty, speed: this.speed } = app.config);
    this.maps = new TableMaps(app);
    this.book = app.records.book;
  }

  /** What a table with no friend in it says of getting some. */
  get clubAdvice(): string {
    if (!this.app.files) return '';
    return this.app.home.club
      ? 'Your friends in the club appear here too, as they play.'
      : 'To see friends here, join a club: O on the menu, and then Club.';
  }

  /** These are shown beside what they change, not with the hints. */
  get filterKeys(): Binding[] {
    const nextSpeed = () => this.chooseSpeed(cycled(this.speeds, this.chosenSpeed, 1));
    return [
      {
        keys: [DIFFICULTY_KEY],
        help: 'the next difficulty',
        run: () => (this.difficulty = cycled(DIFFICULTIES, this.difficulty, 1)),
      },
      { keys: ['f'], help: 'the next speed', run: nextSpeed },
    ];
  }

  /** Takes in the records as they are now. */
  refresh(): void {
    const { app, maps } = this;
    const book = app.liveBook({ needsScan: true });
    if (book === this.book && this.memory.size > 0) return;
    const listing = maps
      .includeRecorded(book.ownCourses, 'played')
      .then(() => maps.includeRecorded(book.clubCourses, 'club'))
      .then(() => app.redraw(), app.host.crash);
    [this.book, this.memory] = [book, new Map([['maps', listing]])];
  }

  /** Works something out once for these records, this difficulty and this speed. */
  remember<Value>(what: string, workOut: () => Value): Value {
    const key = `${this.difficulty} ${this.chosenSpeed} ${what}`;
    if (!this.memory.has(key)) this.memory.set(key, workOut());
    return this.memory.get(key) as Value;
  }

  /** `undefined` until it is known. */
  parOf({ board, rules }: Course): Par | undefined {
    return this.app.host.pars.parOf(board, rules);
  }

  showMap(map: TableMap, difficulty = this.difficulty, speed?: Speed): void {
    [this.page, this.map, this.difficulty] = ['Top ten', map, difficulty];
    if (speed) this.chooseSpeed(speed);
  }

  /** Draws the choice of difficulty and speed on one row. */
  drawFilters(line: Canvas): void {
    const { theme } = line;
    const row = line.middle({ width: 72, height: 1 });
    const tabsAfter = (x: number, key: string, label: string, tabs: readonly string[]) => {
      const end = row.spans(x, 0, [
        [key, theme.key],
        [` ${label} `, theme.text],
      ]);
      return row.part(end, 0, tabs.join('').length + 2 * tabs.length);
    };
    const difficulties = tabsAfter(0, DIFFICULTY_KEY.toUpperCase(), 'difficulty', DIFFICULTIES);
    drawTabs(difficulties, DIFFICULTIES, this.difficulty, (difficulty) => (this.difficulty = difficulty));
    drawTabs(tabsAfter(39, 'F', 'speed', this.speeds), this.speeds, this.chosenSpeed, (speed) =>
      this.chooseSpeed(speed),
    );
  }

  private get speeds(): readonly (Speed | 'all')[] {
    return this.page === 'Top ten' ? [...SPEEDS, 'all'] : SPEEDS;
  }

  private get chosenSpeed(): Speed | 'all' {
    return this.page === 'Top ten' && this.showsAllSpeeds ? 'all' : this.speed;
  }

  private chooseSpeed(choice: Speed | 'all'): void {
    this.showsAllSpeeds = choice === 'all';
    if (choice !== 'all') this.speed = choice;
  }
}
