import { attempt, InputError } from '../../../core/input-error';
import { mazeNamed } from '../../../mazer/map/generate/name';
import { type CourseLabel, changedRules } from '../../../mazer/results/result';
import { type Course, courseOf, type RuleSettings, rulesOf } from '../../../mazer/rules/course';
import type { Difficulty } from '../../../mazer/rules/rules';
import { type NamedMap, nameOf, readLibrary, storedMapOf } from '../../../store/library';
import { type CourseRecords, courseKey, mapKey, replayOf, replaysOf } from '../../../store/results/results';
import type { App } from '../../app';
import { libraryOwner } from '../library-owner';

type Ruling = Pick<Course, 'difficulty' | 'rules'>;

/** A map that has a top ten. It is read when it is first looked at, since there may be thousands. */
export class TableMap {
  private loaded: NamedMap | InputError | undefined;

  /** `ruling` holds at its difficulty, in place of the player's settings. */
  constructor(
    readonly name: string,
    readonly origin: 'shipped' | 'yours' | "host's" | 'played' | 'club',
    private readonly load: () => NamedMap,
    private readonly ruling?: Ruling,
  ) {}

  get map(): NamedMap | InputError {
    this.loaded ??= attempt(this.load);
    return this.loaded;
  }

  /** The name, with what sets it apart from another of that name. */
  get label(): string {
    const rules = this.ruling && (changedRules(this.ruling).length > 0 ? 'other rules' : 'standard rules');
    const remark = rules ?? (this.origin === 'shipped' || this.origin === 'played' ? undefined : this.origin);
    return remark ? `${this.name} (${remark})` : this.name;
  }

  /** Nothing, if the map cannot be read. */
  courseAt(difficulty: Difficulty, config: RuleSettings): Course | undefined {
    const { map, ruling } = this;
    if (map instanceof InputError) return undefined;
    return { ...courseOf(map, config, difficulty), ...(ruling?.difficulty === difficulty ? ruling : {}) };
  }
}

/** The maps in the library, and then those known only from a record: random mazes, dailies, and friends' maps. */
export class TableMaps {
  readonly all: TableMap[];
  /** Why the player's own maps could not be listed. */
  readonly problem: string | undefined;
  /** The library's maps that have not been read yet, by the name that their records have. */
  private readonly unread = new Map<string, TableMap[]>();
  /** By map key, with the rules added if they are not the player's. */
  private readonly known = new Map<string, TableMap>();

  constructor(private readonly app: App) {
    const { maps, problem } = readLibrary(app.home);
    this.problem = problem?.message;
    this.all = maps.map(({ name, path, isShipped }) => {
      const load = () => storedMapOf(app.home, { path, isShipped });
      const map = new TableMap(name, isShipped ? 'shipped' : libraryOwner(app), load);
      if (isShipped) this.learn(map);
      else this.unread.set(nameOf(path), [...(this.unread.get(nameOf(path)) ?? []), map]);
      return map;
    });
  }

  /** The entry for a map, which is added if there is none. */
  include(map: NamedMap, under?: Ruling): TableMap {
    return this.entryFor(map.name, mapKey(map.board), under, 'played', () => map);
  }

  /** Those with the latest records come first. */
  async includeRecorded(courses: readonly CourseRecords[], origin: 'played' | 'club'): Promise<void> {
    const dated = courses.map((course) => ({
      course,
      date: course.records.reduce((latest, { date = '' }) => (date > latest ? date : latest), ''),
    }));
    for (const { course } of dated.sort((a, b) => Number(a.date < b.date) - Number(a.date > b.date))) {
      const { name, records } = course;
      // A map of that name has to be read to see if it is the same, and there may be thousands.
      if (this.unread.has(name)) await new Promise(setImmediate);
      this.entryFor(name, course.mapKey, course, origin, () => ({ name, board: replayOf(records[0]).board }));
    }
  }

  /** The very map that was played, and not another that has its name now. */
  playedIn({ key, name, difficulty }: CourseLabel): TableMap | undefined {
    const { records, home, config } = this.app;
    const [replay] = replaysOf(records.book.resultsOn(key).slice(0, 1));
    if (replay) return this.include(replay, replay);
    const maze = attempt(() => mazeNamed(name));
    const generated = maze && !(maze instanceof InputError) ? storedMapOf(home, { name, maze }) : undefined;
    const map = this.all.find((entry) => entry.name.replace(/^shipped\//, '') === name)?.map ?? generated;
    if (!map || map instanceof InputError) return undefined;
    return courseKey(courseOf(map, config, difficulty)) === key ? this.include(map) : undefined;
  }

  private entryFor(
    name: string,
    key: string,
    under: Ruling | undefined,
    origin: TableMap['origin'],
    load: () => NamedMap,
  ): TableMap {
    const ruling = under && { difficulty: under.difficulty, rules: under.rules };
    const usual = ruling && { ...ruling, rules: rulesOf(this.app.config, ruling.difficulty) };
    const isUsual = !ruling || !usual || `${changedRules(ruling)}` === `${changedRules(usual)}`;
    const id = isUsual ? key : `${key} ${ruling.difficulty} ${changedRules(ruling)}`;
    for (const map of this.unread.get(name) ?? []) this.learn(map);
    this.unread.delete(name);
    const entry = this.known.get(id) ?? new TableMap(name, origin, load, isUsual ? undefined : ruling);
    if (!this.known.has(id)) this.all.push(entry);
    this.known.set(id, entry);
    return entry;
  }

  private learn(entry: TableMap): void {
    const key = entry.map instanceof InputError ? undefined : mapKey(entry.map.board);
    if (key && !this.known.has(key)) this.known.set(key, entry);
  }
}
