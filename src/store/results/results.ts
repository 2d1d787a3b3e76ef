// The one way to the top ten, the records, the attempts and the club. Nothing outside imports this folder's other files.
import type { RunRecord } from '../../mazer/results/leaderboard';
import { isSamePlayer } from '../../mazer/results/player';
import { type FinishedRun, Signing } from '../../mazer/results/signing';
import { isSameEntry, type ScoreEntry } from '../../mazer/results/top-ten';
import type { Course } from '../../mazer/rules/course';
import { systemClock } from '../../system/clock';
import { uniqueWord } from '../../system/ids';
import type { Home } from '../home';
import { type Attempt, attemptOf, attemptsOn, attemptsOnMaps, hasPlayedHere } from './attempts';
import { Bests } from './bests';
import { updateClub } from './club';
import { failureOf } from './failure';
import { courseKey, courseKeyInName, labelOf } from './keys';
import { lastPlayer, newestEntry, OVERALL } from './recent';
import { type BeatingRun, RecordBook, type Scans } from './record-book';
import { SavedRun } from './saved-run';
import { type ScanFolder, scanOnThisThread } from './scan';
import { SeenRuns } from './seen';
import { type GameDetails, readDetails } from './top-ten-details';
import { readTopTen, tableWarnings } from './top-ten-file';
import { decline, readSignable, readUnsigned } from './unsigned';

export { courseKey, mapKey } from './keys';
export { type BeatingRun, type ClubRow, type RecordedCourse, replayOf, replaysOf } from './record-book';
export {
  type CourseRecords,
  type FolderScan,
  type ScanFolder,
  type ScanRequest,
  scanOnce,
  scanOnThisThread,
} from './scan';
export type { Attempt, Bests, GameDetails, RecordBook, SavedRun };

/** A club that takes longer is left to finish by itself, or to catch up another time. */
const CLUB_PATIENCE_MILLISECONDS = 1000;

export interface TopTenRow extends ScoreEntry {
  readonly rank: number;
  /** It is the last that was added from this account. */
  readonly isNewest: boolean;
  readonly game: GameDetails | undefined;
}

export interface RecordsOptions {
  /** Who is playing, if that is known from the start. */
  readonly player?: string;
  readonly scan?: ScanFolder;
  /** Runs a write after those before it. `loss` is what to say if the program has to end without it. */
  readonly queue?: (write: () => Promise<void>, loss: string | undefined) => void;
}

/** What one launch reads and saves. */
export class Records {
  private readonly launch = Date.now().toString(36) + uniqueWord().slice(0, 4);
  private readonly signing: Signing<SavedRun>;
  private readonly scan: ScanFolder;
  private readonly queue: NonNullable<RecordsOptions['queue']>;
  private readonly failed = new Set<SavedRun>();
  private runsAdded = 0;
  /** The run that was filed last, whose name can still be corrected. */
  private latest: SavedRun | undefined;
  private clubUpdate: Promise<string | undefined> = Promise.resolve(undefined);
  private scans: Scans = {};
  private openBook: RecordBook | undefined;
  private seenRuns: SeenRuns | undefined;
  /** Goes up with each save, for those who keep what they have read. */
  version = 0;

  constructor(
    public home: Home,
    { player, scan = scanOnThisThread(), queue = (write) => void write() }: RecordsOptions = {},
  ) {
    this.signing = new Signing(player);
    this.scan = scan;
    this.queue = queue;
  }

  /** The name that was given in this launch, which goes on its runs. */
  get signedName(): string | undefined {
    return this.signing.player;
  }

  /** Whose ghosts and medals to show. Until a name is given, it is whoever played last. */
  get player(): string | undefined {
    return this.signing.player ?? lastPlayer(this.home);
  }

  get isNameDue(): boolean {
    return this.signing.isNameDue;
  }

  /** A message for each run that could not be saved. */
  get losses(): string[] {
    return [...this.failed].map(({ loss, problem }) => `${loss} ${problem}`);
  }

  /** Saves a run at once: under the player's name if there is one, and otherwise as it is, to be signed later. */
  add(run: FinishedRun): SavedRun {
    const saved = new SavedRun(this.home, `${this.launch}.${String(++this.runsAdded).padStart(4, '0')}`, run);
    this.signing.add(saved);
    this.save(saved);
    return saved;
  }

  /** Files the runs that wait, and `others`, under a name, which then goes on all runs to come. */
  sign(name: string, others: readonly SavedRun[] = []): void {
    for (const saved of this.signing.sign(name, others)) this.save(saved);
  }

  /** Leaves the runs that wait for a name unsigned, for a later launch to offer. */
  skipSigning(): void {
    this.signing.skip();
  }

  /** Call it again to try a failed save once more. */
  save(saved: SavedRun): void {
    saved.savesDue++;
    this.queue(async () => {
      if (saved.name !== undefined) await this.makeLatest(saved);
      await saved.save();
      if (saved.problem) this.failed.add(saved);
      else this.failed.delete(saved);
      if (saved.name !== undefined && saved.isCleared) await this.updateClubBriefly();
      saved.savesDue--;
      this.version++;
      this.setScans({ ...this.scans, isOwnStale: true });
    }, saved.loss);
  }

  /** The unsigned runs of the latest earlier launch in which any earned a place. */
  leftUnsigned(): SavedRun[] {
    const found = readSignable(this.home, this.launch);
    for (const launch of new Set(found.map((unsigned) => unsigned.launch).reverse())) {
      const runs = found.flatMap(({ id, run, file, ...unsigned }) =>
        unsigned.launch === launch ? [new SavedRun(this.home, id, run, file)] : [],
      );
      if (runs.some((run) => run.earnsPlace)) return runs;
    }
    return [];
  }

  /** They stay as ghosts and medals, and are not offered again. */
  declineToSign(runs: readonly SavedRun[]): void {
    for (const { waitingIn } of runs) {
      if (waitingIn) this.queueOptional(() => decline(waitingIn));
    }
  }

  /** Call when the launch ends. */
  close(): void {
    if (this.signedName === undefined) return;
    this.queue(async () => {
      const hadRecord = this.latest?.isRecord;
      await this.makeLatest(undefined);
      if (hadRecord) await this.updateClubBriefly();
    }, undefined);
  }

  /** The rows of `score.txt`, and a warning for each line that is not one. An unreadable table is an `InputError`. */
  topTen(readFile?: (path: string) => string): { rows: TopTenRow[]; warnings: string[] } {
    const { home } = this;
    const table = readTopTen(home, readFile);
    const details = readDetails(home, table);
    const entry = newestEntry(home, OVERALL);
    const newest = table.entries.findLastIndex((other) => entry && isSameEntry(other, entry));
    return {
      rows: table.entries.map((row, at) => ({ ...row, rank: at + 1, isNewest: at === newest, game: details[at] })),
      warnings: tableWarnings(home.scores, table),
    };
  }

  bests(player = this.player, withUnsigned = this.isPlaying(player)): Bests {
    return new Bests(this.home, player, withUnsigned);
  }

  hasPlayedHere(player: string | undefined): boolean {
    return hasPlayedHere(this.home, player);
  }

  /** A player's finished games on a course, oldest first. An unreadable folder is an `InputError`. */
  attemptsOn(course: Course, player = this.player): Attempt[] {
    const key = courseKey(course);
    const filed = attemptsOn(this.home, player, course);
    const unsigned = this.isPlaying(player) ? readUnsigned(this.home, (name) => courseKeyInName(name) === key) : [];
    return [...filed, ...unsigned.filter(({ id }) => !filed.some((other) => other.id === id)).map(attemptOf)];
  }

  /** The player's finished games on every map whose name starts so. An unreadable folder is an `InputError`. */
  attemptsOnMaps(nameStart: string): (Attempt & { readonly map: string })[] {
    const unsigned = readUnsigned(this.home, (name) => name.includes(`-${labelOf(nameStart, '')}`));
    return [
      ...attemptsOnMaps(this.home, this.player, nameStart),
      ...unsigned.map((one) => ({ ...attemptOf(one), map: one.run.name })),
    ].filter(({ map }) => map.startsWith(nameStart));
  }

  /** The records as they were last seen. It is the same book until a save or a scan changes them. */
  get book(): RecordBook {
    this.openBook ??= new RecordBook(this.home, this.scans);
    return this.openBook;
  }

  /** The next book will read this account's files afresh, since another launch may have saved meanwhile. */
  closeBook(): void {
    if (this.openBook) this.setScans({ ...this.scans, isOwnStale: true });
  }

  /** Plays through the replays that are new, here and in the club. Tells whether the book has changed. */
  async rescan({ updatesClub = true } = {}): Promise<boolean> {
    const { home, scans: before, version } = this;
    const [own = before.own, club = before.club, unwritten] = await Promise.all([
      this.scan({ folder: home.replays, isShared: false, known: before.own?.revision }),
      home.club ? this.scan({ folder: home.club, isShared: true, known: before.club?.revision }) : undefined,
      updatesClub || before.unwritten ? this.updateClub() : undefined,
    ]);
    const isOwnStale = version !== this.version;
    const isSame = own === before.own && club === before.club && unwritten === before.unwritten && !before.isOwnStale;
    if (isSame || home !== this.home) return false;
    this.setScans({ own, club, unwritten, isOwnStale });
    return true;
  }

  /** Joins a club, or leaves one. The records that were copied to the old one stay there. */
  setClub(club: string | undefined): void {
    this.home = { ...this.home, club };
    this.setScans({});
    this.clubUpdate = Promise.resolve(undefined);
    void this.updateClub();
  }

  /** Whether a name has records in the club, and has never played on this account. */
  isAnotherMember(name: string): boolean {
    return !this.hasPlayedHere(name) && this.book.hasInClub(name);
  }

  /** The friends' runs that beat the player's bests, and that they have not been shown. */
  news(): BeatingRun[] {
    const { player } = this;
    return player === undefined ? [] : this.seen.unseen(player, this.book.runsBeating(player));
  }

  /** The player has been shown these runs. */
  noteSeen(runs: readonly RunRecord[]): void {
    const { player, home } = this;
    if (player === undefined || !home.club) return;
    const write = this.seen.add(player, runs);
    if (write) this.queueOptional(write);
  }

  /** Copies this account's records to the club, if there is one. Gives the reason if it could not. */
  updateClub(): Promise<string | undefined> {
    const { home } = this;
    const { club } = home;
    if (club) this.clubUpdate = this.clubUpdate.then(() => updateClub(home, club));
    return this.clubUpdate;
  }

  /** Whether the runs under a name, or under none, are the ghosts and medals of whoever is playing. */
  isPlaying(player: string | undefined): boolean {
    return player === undefined || isSamePlayer(player, this.player);
  }

  private get seen(): SeenRuns {
    this.seenRuns ??= new SeenRuns(this.home);
    return this.seenRuns;
  }

  /** For a write whose failure loses no run, and so is not reported. */
  private queueOptional(write: () => Promise<void>): void {
    this.queue(async () => void (await failureOf(write)), undefined);
  }

  private setScans(scans: Scans): void {
    this.scans = scans;
    this.openBook = undefined;
  }

  private async makeLatest(saved: SavedRun | undefined): Promise<void> {
    const { latest } = this;
    this.latest = saved;
    // A bettered record that cannot be removed does no harm, and goes with the next one.
    if (latest && latest !== saved) await failureOf(() => latest.removeBettered());
  }

  private updateClubBriefly(): Promise<void> {
    return new Promise((goOn, fail) => {
      const callOff = systemClock.after(CLUB_PATIENCE_MILLISECONDS, goOn);
      this.updateClub()
        .then(() => goOn(), fail)
        .finally(callOff);
    });
  }
}
