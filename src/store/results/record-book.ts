import { attempt, InputError } from '../../core/input-error';
import { counted, grouped, printable } from '../../core/text';
import type { Replay } from '../../mazer/race/replay';
import { runsBeating, topTenOfPlayers } from '../../mazer/results/friends';
import { type LeaderboardRow, leaderboardOf, type RunRecord, withTableRows } from '../../mazer/results/leaderboard';
import { isSamePlayer } from '../../mazer/results/player';
import type { Course } from '../../mazer/rules/course';
import type { Speed } from '../../mazer/rules/rules';
import type { Home } from '../home';
import { courseKey } from './keys';
import { OwnRecords, type StoredRun, type TableRows } from './own-records';
import { readRecord, recordOf } from './record-file';
import type { CourseRecords, FolderScan, LeftOut, ScannedCourse } from './scan';

export interface RecordedCourse extends ScannedCourse {
  readonly records: readonly RunRecord[];
  readonly isOnlyInClub: boolean;
}

export interface ClubRow extends RunRecord {
  readonly rank: number;
  readonly name: string;
  readonly course: ScannedCourse;
}

export interface BeatingRun extends RunRecord {
  readonly course: ScannedCourse;
  /** The best that it beats. */
  readonly beaten: RunRecord;
}

/** `3 files in the club were left out: 2 false, 1 damaged.` */
function leftOutNote(leftOut: readonly LeftOut[], place: string): string[] {
  if (leftOut.length === 0) return [];
  const faults = leftOut.map(({ fault }) => fault);
  const counts = [...new Set(faults)].map(
    (fault) => `${grouped(faults.filter((one) => one === fault).length)} ${fault}`,
  );
  const verb = leftOut.length === 1 ? 'was' : 'were';
  return [`${counted(leftOut.length, 'file')} in ${place} ${verb} left out: ${counts.join(', ')}.`];
}

/** What the last look at the folders found. */
export interface Scans {
  readonly own?: FolderScan;
  readonly club?: FolderScan;
  /** Why this account's records could not be copied to the club. */
  readonly unwritten?: string;
  /** Something has been saved since `own` was scanned. */
  readonly isOwnStale?: boolean;
}

/** Every record that there is, at one moment. This account's are there at once, and the rest once they are scanned. */
export class RecordBook {
  private readonly own: OwnRecords;
  private readonly leaderboards = new WeakMap<Course, Map<Speed | undefined, LeaderboardRow[]>>();
  private merged: RecordedCourse[] | undefined;

  constructor(
    private readonly home: Home,
    private readonly scans: Scans,
  ) {
    this.own = new OwnRecords(home);
  }

  get isScanned(): boolean {
    return this.scans.own !== undefined;
  }

  /** It has been scanned since the last save. */
  get isCurrent(): boolean {
    return this.isScanned && !this.scans.isOwnStale;
  }

  /** What the player should know of the records that are missing. */
  get notes(): string[] {
    const { own, club, unwritten } = this.scans;
    const { problem } = this.own.replays;
    return [
      ...this.clubNotes(club, unwritten),
      ...(problem ? [problem] : leftOutNote(own?.leftOut ?? [], 'your replays')),
    ];
  }

  /** A message for each file that was left out. */
  get leftOut(): string[] {
    return [this.scans.own, this.scans.club].flatMap((scan) => scan?.leftOut ?? []).map(({ message }) => message);
  }

  /** Every course with a replay. */
  get courses(): RecordedCourse[] {
    const { own, club } = this.scans;
    this.merged ??= [...new Set([...(own?.courses.keys() ?? []), ...(club?.courses.keys() ?? [])])].flatMap(
      (key) => this.course(key) ?? [],
    );
    return this.merged;
  }

  get clubCourses(): CourseRecords[] {
    return [...(this.scans.club?.courses.values() ?? [])];
  }

  course(key: string): RecordedCourse | undefined {
    const [own, club] = [this.scans.own?.courses.get(key), this.scans.club?.courses.get(key)];
    const course = own ?? club;
    return course && { ...course, isOnlyInClub: !own, records: [...(own?.records ?? []), ...(club?.records ?? [])] };
  }

  /** Each player's best score on any map. */
  clubTopTen(): ClubRow[] {
    const runs = this.courses.flatMap((course) => course.records.map((record) => ({ ...record, course })));
    return topTenOfPlayers(runs).map((run, index) => ({ ...run, rank: index + 1 }));
  }

  hasInClub(name: string): boolean {
    return this.clubCourses.some(({ records }) => records.some(({ player }) => isSamePlayer(player, name)));
  }

  /** The friends' runs that are ahead of a player's bests and no older, the latest first. */
  runsBeating(player: string): BeatingRun[] {
    const beating = [...(this.scans.own?.courses.values() ?? [])].flatMap((course) =>
      runsBeating(player, course.records, this.scans.club?.courses.get(course.key)?.records ?? []).map((run) => ({
        ...run,
        course,
      })),
    );
    return beating.sort((one, other) => (other.date ?? '').localeCompare(one.date ?? ''));
  }

  /** Without a speed, all speeds together, with the runs whose speed was not recorded. */
  leaderboard(course: Course, speed?: Speed): LeaderboardRow[] {
    const known = this.leaderboards.get(course) ?? new Map<Speed | undefined, LeaderboardRow[]>();
    const rows = known.get(speed) ?? leaderboardOf(this.recordsOn(courseKey(course)), speed);
    this.leaderboards.set(course, known.set(speed, rows));
    return rows;
  }

  /** The course's table from before there were leaderboards, for what could not be read of it. */
  tableOf(course: Course): TableRows {
    return this.own.tableOf(courseKey(course));
  }

  /** Every run of a course, in no order. */
  recordsOn(key: string): RunRecord[] {
    const { own, club, isOwnStale } = this.scans;
    const recordsOf = (stored: StoredRun[]) => stored.map(({ file, replay }) => recordOf(replay, file));
    const runs = [
      ...(own && !isOwnStale ? (own.courses.get(key)?.records ?? []) : recordsOf(this.own.runsOf(key))),
      ...(club?.courses.get(key)?.records ?? []),
      ...recordsOf(this.own.unsignedRunsOf(key)),
    ];
    return withTableRows(runs, this.own.tableOf(key).rows);
  }

  private clubNotes(scan: FolderScan | undefined, unwritten: string | undefined): string[] {
    const later = 'Your records are safe, and will be copied there later.';
    if (scan?.problem?.isMissing)
      return [`The club's folder is not there: ${printable(this.home.club ?? '')}. ${later}`];
    if (scan?.problem) return [`The club is away: ${scan.problem.message}. ${later}`];
    return [
      ...leftOutNote(scan?.leftOut ?? [], 'the club'),
      ...(unwritten ? [`The club is behind (${unwritten.replace(/;.*/, '')}). ${later}`] : []),
    ];
  }
}

/** The replay of a row, under the row's name. An `InputError` if it has none, or its file has gone since. */
export function replayOf({ file, player }: RunRecord): Replay {
  if (file === undefined) throw new InputError('Only the score of this run was kept, not its moves.');
  return { ...readRecord(file), player };
}

/** The replays of those rows that still have one. */
export const replaysOf = (rows: readonly RunRecord[]): Replay[] =>
  rows.map((row) => attempt(() => replayOf(row))).filter((run): run is Replay => !(run instanceof InputError));
