import { dirname } from 'node:path';
import { counted, grouped, printable } from '../../core/text';
import type { Replay } from '../../mazer/race/replay';
import { isSamePlayer } from '../../mazer/results/player';
import { bestOf, type Result } from '../../mazer/results/result';
import { type BeatingRun, leaderboardOf, type Row, runsBeating } from '../../mazer/results/tables';
import type { Course } from '../../mazer/rules/course';
import type { Speed } from '../../mazer/rules/rules';
import type { Home } from '../home';
import { courseKey, courseKeyInName } from './keys';
import type { OwnResults } from './own-results';
import { replaysOf } from './replay-file';
import type { CourseRecords, FolderScan, LeftOut } from './scan';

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
}

/** Every record that there is, at one moment. This account's are there at once, and the rest once they are scanned. */
export class RecordBook {
  private readonly leaderboards = new Map<string, Row[]>();

  constructor(
    private readonly home: Home,
    private readonly own: OwnResults,
    private readonly scans: Scans,
  ) {}

  get isScanned(): boolean {
    return this.scans.own !== undefined;
  }

  /** What the player should know of the records that are missing. */
  get notes(): string[] {
    const { problem } = this.own;
    return [...this.clubNotes, ...(problem ? [problem] : leftOutNote(this.scans.own?.leftOut ?? [], 'your replays'))];
  }

  /** A message for each file that was left out. */
  get leftOut(): string[] {
    return [this.scans.own, this.scans.club].flatMap((scan) => scan?.leftOut ?? []).map(({ message }) => message);
  }

  get ownCourses(): CourseRecords[] {
    return [...(this.scans.own?.courses.values() ?? [])];
  }

  get clubCourses(): CourseRecords[] {
    return [...(this.scans.club?.courses.values() ?? [])];
  }

  hasInClub(name: string): boolean {
    return this.clubCourses.some(({ records }) => records.some(({ player }) => isSamePlayer(player, name)));
  }

  /** The friends' runs that are ahead of a player's bests and no older, the latest first. */
  runsBeating(player: string): BeatingRun[] {
    const beating = this.ownCourses.flatMap(({ key, records }) => runsBeating(player, records, this.inClub(key)));
    return beating.sort((one, other) => (other.date ?? '').localeCompare(one.date ?? ''));
  }

  /** Without a speed, all speeds together. */
  leaderboard(course: Course, speed?: Speed): Row[] {
    const key = courseKey(course);
    const rows = this.leaderboards.get(key + speed) ?? leaderboardOf(this.resultsOn(key), speed);
    this.leaderboards.set(key + speed, rows);
    return rows;
  }

  warningsOn(course: Course): string[] {
    return this.own.warningsOn(courseKey(course));
  }

  /** Every cleared run of a course that is kept, this account's first. */
  resultsOn(key: string): Result[] {
    // Only a scan finds a replay that was copied in under another name.
    const copiedIn = (this.scans.own?.courses.get(key)?.records ?? []).filter(
      ({ file = '' }) => dirname(file) !== this.home.replays || courseKeyInName(file) !== key,
    );
    return [...this.own.recordsOn(key), ...this.own.unsignedOn(key), ...copiedIn, ...this.inClub(key)];
  }

  private inClub(key: string): readonly Result[] {
    return this.scans.club?.courses.get(key)?.records ?? [];
  }

  private get clubNotes(): string[] {
    const { club: scan, unwritten } = this.scans;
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

/** One player's ghosts and medals. Only this account's replays count, since anyone can write any name into a club. */
export class Bests {
  /** Why the replays could not be read. */
  readonly problem: string | undefined;
  private readonly runsOn: (key: string) => Result[];

  /** `player` is `undefined` until somebody has given a name. */
  constructor(
    own: OwnResults,
    readonly player: string | undefined,
    withUnsigned: boolean,
  ) {
    const signedOn = own.runsOf(player);
    this.runsOn = (key) => [...signedOn(key), ...(withUnsigned ? own.unsignedOn(key) : [])];
    this.problem = own.problem;
  }

  /** The best at a speed or, without one, at any. A run whose speed is not known counts at every speed. */
  on(course: Course, speed?: Speed): Replay | undefined {
    const best = bestOf(this.runsOn(courseKey(course)).filter((run) => !speed || (run.speed ?? speed) === speed));
    return replaysOf(best ? [best] : [])[0];
  }
}
