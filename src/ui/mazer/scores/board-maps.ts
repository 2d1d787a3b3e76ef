import { attempt, InputError } from '../../../core/input-error';
import { changedRules } from '../../../mazer/results/changed-rules';
import { type Course, courseOf, rulesOf } from '../../../mazer/rules/course';
import type { Difficulty } from '../../../mazer/rules/rules';
import type { Setup } from '../../../store/config/load';
import { loadShippedMap, type NamedMap, nameOf, readLibrary, storedMapOf } from '../../../store/library';
import { mapKey, type RecordedCourse, replayOf } from '../../../store/results/results';
import type { App } from '../../app';
import { libraryOwner } from '../library-owner';

type Ruling = Pick<Course, 'difficulty' | 'rules'>;

/** A map that has leaderboards. It is read when it is first looked at, since there may be thousands. */
export class BoardMap {
  private loaded: NamedMap | InputError | undefined;

  /** `ruling` holds at its difficulty, in place of the player's settings. */
  constructor(
    readonly id: number,
    readonly name: string,
    readonly origin: 'shipped' | 'yours' | "host's" | 'played' | 'club',
    private readonly load: () => NamedMap,
    readonly ruling?: Ruling,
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

  courseAt(difficulty: Difficulty, { config }: Setup): Course | InputError {
    const { map, ruling } = this;
    if (map instanceof InputError) return map;
    return { ...courseOf(map, config, difficulty), ...(ruling?.difficulty === difficulty ? ruling : {}) };
  }
}

const rulingText = ({ difficulty, rules }: Ruling): string =>
  [difficulty, rules.lives, rules.startingScore, rules.foodBonus, rules.decay].join();

const latestDate = ({ records }: RecordedCourse): string =>
  records.reduce((latest, { date = '' }) => (date > latest ? date : latest), '');

/** The maps in the library, and then those known only from a record: random mazes, dailies, and friends' maps. */
export class BoardMaps {
  readonly all: BoardMap[];
  /** Why the player's own maps could not be listed. */
  readonly problem: string | undefined;
  private readonly ownByName = new Map<string, BoardMap[]>();
  /** By map key, with the rules added if they are not the player's. */
  private readonly known = new Map<string, BoardMap>();

  constructor(private readonly app: App) {
    const { maps, problem } = readLibrary(app.home);
    this.problem = problem?.message;
    this.all = maps.map(({ name, path, isShipped }, index) => {
      const load = () => (isShipped ? loadShippedMap(path) : storedMapOf({ path, isShipped }));
      const map = new BoardMap(index, name, isShipped ? 'shipped' : libraryOwner(app), load);
      if (!isShipped) this.ownByName.set(nameOf(path), [...(this.ownByName.get(nameOf(path)) ?? []), map]);
      return map;
    });
  }

  /** The entry for a map, which is added if there is none. */
  include(map: NamedMap, under?: Ruling): BoardMap {
    return this.entryFor(map.name, mapKey(map.board), under, 'played', () => map);
  }

  /** Those with the latest records come first. */
  async includeRecorded(courses: readonly RecordedCourse[]): Promise<void> {
    const dated = courses.map((course) => ({ course, date: latestDate(course) }));
    for (const { course } of dated.sort((a, b) => Number(a.date < b.date) - Number(a.date > b.date))) {
      const { name, records, isOnlyInClub } = course;
      const load = () => ({ name, board: replayOf(records[0]).board });
      // A map of that name has to be read to see if it is the same, and there may be thousands.
      if (this.ownByName.has(name)) await new Promise(setImmediate);
      this.entryFor(name, course.mapKey, course, isOnlyInClub ? 'club' : 'played', load);
    }
  }

  private entryFor(
    name: string,
    key: string,
    under: Ruling | undefined,
    origin: BoardMap['origin'],
    load: () => NamedMap,
  ): BoardMap {
    const usual = under && { difficulty: under.difficulty, rules: rulesOf(this.app.config, under.difficulty) };
    const ruling =
      under && usual && rulingText(under) !== rulingText(usual)
        ? { difficulty: under.difficulty, rules: under.rules }
        : undefined;
    const id = ruling ? `${key} ${rulingText(ruling)}` : key;
    if (this.known.size === 0) this.learn(this.all.filter((map) => map.origin === 'shipped'));
    this.learn(this.ownByName.get(name) ?? []);
    this.ownByName.delete(name);
    const found = this.known.get(id);
    if (found) return found;
    const added = new BoardMap(this.all.length, name, origin, load, ruling);
    this.known.set(id, added);
    this.all.push(added);
    return added;
  }

  private learn(entries: readonly BoardMap[]): void {
    for (const entry of entries) {
      const key = entry.map instanceof InputError ? undefined : mapKey(entry.map.board);
      if (key && !this.known.has(key)) this.known.set(key, entry);
    }
  }
}
