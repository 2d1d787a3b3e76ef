import { InputError } from '../../core/input-error';
import { counted, grouped, printable } from '../../core/text';
import { type LeaderboardRow, leaderboardOf, type RunRecord, withTableRows } from '../../mazer/records/leaderboard';
import { isSamePlayer } from '../../mazer/records/player';
import type { Course } from '../../mazer/rules/course';
import type { Speed } from '../../mazer/rules/rules';
import type { Replay } from '../../mazer/run/replay';
import type { Home } from '../home';
import { courseKey } from './keys';
import { OwnRecords, type StoredRun, type TableRows } from './own-records';
import { readRecord, recordOf } from './record-file';
import type { FolderScan, LeftOut, ScanFolder, ScannedCourse } from './scan';

export interface RecordedCourse extends ScannedCourse {
  readonly records: readonly RunRecord[];
  readonly isOnlyInClub: boolean;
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

/** Every record that there is. This account's are there at once, and `gather` brings in the rest. */
export class RecordBook {
  /** What the player should know of the records that are missing. */
  notes: string[];
  /** A message for each file that was left out. */
  leftOut: string[] = [];
  private readonly own: OwnRecords;
  private gathered: Map<string, RecordedCourse> | undefined;

  constructor(
    private readonly home: Home,
    private readonly scan: ScanFolder,
    private readonly updateClub: () => Promise<string | undefined>,
  ) {
    this.own = new OwnRecords(home);
    this.notes = this.own.replays.problem ? [this.own.replays.problem] : [];
  }

  /** Every course with a replay, once they have been gathered. */
  get courses(): RecordedCourse[] {
    return [...(this.gathered?.values() ?? [])];
  }

  /** Plays through all the replays here and in the club, and brings the club up to date. */
  async gather(): Promise<void> {
    const { home, own } = this;
    const [ownScan, clubScan, unwritten] = await Promise.all([
      own.replays.isEmpty ? undefined : this.scan({ folder: home.replays, isShared: false }),
      home.club ? this.scan({ folder: home.club, isShared: true }) : undefined,
      this.updateClub(),
    ]);
    const gathered = new Map<string, RecordedCourse>();
    for (const course of ownScan?.courses ?? []) gathered.set(course.key, { ...course, isOnlyInClub: false });
    for (const course of clubScan?.courses ?? []) {
      const known = gathered.get(course.key) ?? { ...course, isOnlyInClub: true, records: [] };
      gathered.set(course.key, { ...known, records: [...known.records, ...course.records] });
    }
    this.gathered = gathered;
    this.leftOut = [ownScan, clubScan].flatMap((scan) => scan?.leftOut ?? []).map(({ message }) => message);
    this.notes = [
      ...this.clubNotes(clubScan, unwritten),
      ...(own.replays.problem ? [own.replays.problem] : leftOutNote(ownScan?.leftOut ?? [], 'your replays')),
    ];
  }

  /** Without a speed, all speeds together, with the runs whose speed was not recorded. */
  leaderboard(course: Course, speed?: Speed): LeaderboardRow[] {
    const key = courseKey(course);
    const recordsOf = (stored: StoredRun[]) => stored.map(({ file, replay }) => recordOf(replay, file));
    const filed = this.gathered ? (this.gathered.get(key)?.records ?? []) : recordsOf(this.own.runsOf(key));
    const runs = [...filed, ...recordsOf(this.own.unsignedRunsOf(key))];
    return leaderboardOf(withTableRows(runs, this.own.tableOf(key).rows), speed);
  }

  /** A player's place on a leaderboard, and how many it has. */
  placeOf(player: string, course: Course, speed: Speed): { rank: number; of: number } | undefined {
    const rows = this.leaderboard(course, speed);
    const row = rows.find((other) => isSamePlayer(other.player, player));
    return row && { rank: row.rank, of: rows.length };
  }

  /** The course's table from before there were leaderboards, for what could not be read of it. */
  tableOf(course: Course): TableRows {
    return this.own.tableOf(courseKey(course));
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
