// The one way to the top ten, the records, the attempts and the club. Nothing outside imports this folder's other files.

import { join } from 'node:path';
import { attempt, failureOf, InputError } from '../../core/input-error';
import { isSamePlayer, playerKey } from '../../mazer/results/player';
import { changedRules, type FinishedRun, type Result } from '../../mazer/results/result';
import type { Row } from '../../mazer/results/tables';
import { rankOf } from '../../mazer/results/top-ten';
import type { Course } from '../../mazer/rules/course';
import type { Difficulty, Rules } from '../../mazer/rules/rules';
import { systemClock } from '../../system/clock';
import { listFolder } from '../../system/folders';
import type { Home } from '../home';
import { hasPlayedHere, readAttempts } from './attempts';
import { Bests, RecordBook, type Scans } from './book';
import { updateClub, withdraw } from './club';
import { courseKey, courseKeyInName, labelOf, recordName } from './keys';
import { OwnResults, type ReadFiles } from './own-results';
import { lastGame, lastPlayer, SeenRuns } from './recent';
import { replaysOf } from './replay-file';
import { SavedRun, type SaveTarget } from './saved-run';
import { type ScanFolder, scanForChanges, scanWith } from './scan';
import { TopTenFile } from './top-ten-file';
import { decline, leftIn, markAlive, markEnded, newLaunch, removeDeadMarks, serialIn } from './waiting';

export { courseKey, mapKey } from './keys';
export { replayOf, replaysOf } from './replay-file';
export {
  type CourseRecords,
  type FolderScan,
  type ScanChanges,
  type ScanFolder,
  type ScanRequest,
  scanForChanges,
  scanOnce,
  scanWith,
} from './scan';
export type { Bests, RecordBook, SavedRun };

/** A club that takes longer is left to finish by itself, or to catch up another time. */
const CLUB_PATIENCE_MILLISECONDS = 1000;

export interface RecordsOptions {
  /** Who is playing, if that is known from the start. */
  readonly player?: string;
  readonly scan?: ScanFolder;
  /** Runs a write after those before it. `loss` is what to say if the program has to end without it. */
  readonly queue?: (write: () => Promise<void>, loss: string | undefined) => void;
  /** The player's own rules. Any others but the standard ones were borrowed from a replay. */
  readonly rulesAt?: (difficulty: Difficulty) => Rules;
  /** False leaves the made-up names out of the top ten. */
  readonly hasStarterTable?: boolean;
}

/** What one launch reads and saves. Only a name that was given in this launch is ever put on a run. */
export class Records {
  /** The name that goes on this launch's runs. */
  signedName: string | undefined;
  private readonly launch = newLaunch();
  private readonly scan: ScanFolder;
  private readonly queue: NonNullable<RecordsOptions['queue']>;
  private readonly target: SaveTarget;
  private readonly readFiles: ReadFiles = new Map();
  /** Those that it has played or signed, and those that it has finished saving for a launch that was killed. */
  private readonly runs: SavedRun[] = [];
  private readonly recovered: SavedRun[] = [];
  private waiting: SavedRun[] = [];
  private clubUpdate: Promise<string | undefined> = Promise.resolve(undefined);
  private scans: Scans = {};
  private openBook: RecordBook | undefined;
  private seenRuns: SeenRuns | undefined;

  constructor(
    public home: Home,
    options: RecordsOptions = {},
  ) {
    const { player, scan = scanWith(scanForChanges()), queue = (write) => void write(), rulesAt } = options;
    [this.signedName, this.scan, this.queue] = [player, scan, queue];
    this.target = {
      home,
      topTen: new TopTenFile(home, options.hasStarterTable),
      own: () => new OwnResults(home, this.readFiles),
      mayEnterTopTen({ course }) {
        if (!rulesAt || !course?.changedRules?.length) return true;
        return `${course.changedRules}` === `${changedRules({ ...course, rules: rulesAt(course.difficulty) })}`;
      },
    };
  }

  /** Whose ghosts and medals to show. Until a name is given, it is whoever played last. */
  get player(): string | undefined {
    return this.signedName ?? lastPlayer(this.home);
  }

  get lastGame(): Result | undefined {
    return this.runs.at(-1)?.result ?? lastGame(this.home);
  }

  /** Whether a run that earns a place is waiting for the name. */
  get isNameDue(): boolean {
    return this.waiting.some((run) => run.earnsPlace);
  }

  /** A message for each run that could not be saved. */
  get losses(): string[] {
    return this.runs.flatMap(({ loss, problem }) => (problem ? `${loss} ${problem}` : []));
  }

  /** Saves a run at once: under the player's name if there is one, and otherwise as it is, to be signed later. */
  add(run: FinishedRun): SavedRun {
    const serial = `${this.launch}.${String(this.runs.length + 1).padStart(4, '0')}`;
    const saved = new SavedRun(this.target, serial, { ...run, player: this.signedName });
    const place = this.placeFinder()(saved.result);
    [saved.topTenRank, saved.earnsPlace] = [place.rank, place.isEarned];
    this.runs.push(saved);
    if (this.signedName === undefined) this.waiting.push(saved);
    this.save(saved);
    return saved;
  }

  /** Files the runs that wait, and `others`, under a name, which then goes on all runs to come. */
  sign(name: string, others: readonly SavedRun[] = []): void {
    const runs = [...new Set([...this.waiting, ...others])].filter((run) => run.name !== name);
    for (const run of runs) run.name = name;
    [this.signedName, this.waiting] = [name, []];
    this.save(...runs);
  }

  /** The runs that this launch has signed with a name, which a correction of it changes. */
  signedWith(name: string | undefined): SavedRun[] {
    return this.runs.filter((run) => name !== undefined && run.name === name);
  }

  /** Leaves the runs that wait unsigned, since the next name may be somebody else's. A later launch offers them. */
  skipSigning(): void {
    this.waiting = [];
  }

  /** Call it again to try a failed save once more. */
  save(...runs: SavedRun[]): void {
    for (const saved of runs) {
      saved.savesDue++;
      this.queue(async () => {
        await failureOf(async () => markAlive(this.home, this.launch));
        await saved.save();
        if (saved === runs.at(-1) && runs.some((run) => run.name && run.isCleared)) await this.updateClubBriefly();
        saved.savesDue--;
        this.closeBook();
      }, saved.loss);
    }
  }

  /** Call when the launch begins. It finishes the saves that earlier ones could not, and then is `updateClub`. */
  catchUp(): Promise<string | undefined> {
    const left = leftIn(this.home, this.home.saving).reverse().flat();
    const runs = this.savedRunsOf(left.flatMap((file) => this.target.own().read(file) ?? []));
    this.recovered.push(...runs);
    this.save(...runs);
    attempt(() => removeDeadMarks(this.home));
    return this.updateClub();
  }

  /** The unsigned runs of the latest launch that has ended and in which any earned a place, and those that did. */
  async leftUnsigned(): Promise<{ all: Result[]; placed: Result[] }> {
    const launches = leftIn(this.home, this.home.unsigned);
    if (launches.length === 0) return { all: [], placed: [] };
    const [own, placeOf] = [this.target.own(), this.placeFinder()];
    for (const files of launches) {
      const all = await own.readAll(files);
      const placed = all.filter((result) => placeOf(result).isEarned);
      if (placed.length > 0) return { all, placed };
      await new Promise(setImmediate);
    }
    return { all: [], placed: [] };
  }

  /** Reads the unsigned runs a few at a time, so that asking for them later does not hold up the screen. */
  async readUnsigned(): Promise<void> {
    await new Promise(setImmediate);
    await this.target.own().readUnsigned();
  }

  /** Signs what `leftUnsigned` found. */
  signLeft(name: string, results: readonly Result[]): void {
    const runs = this.savedRunsOf(results);
    this.runs.push(...runs);
    this.sign(name, runs);
  }

  /** They stay as ghosts and medals, and are not offered again. */
  declineToSign(results: readonly Result[]): void {
    for (const { file } of results) if (file) this.queueOptional(() => decline(file));
  }

  /** Call when the launch ends. */
  close(): void {
    const runs = [...this.recovered, ...this.runs];
    if (runs.length === 0) return;
    this.queueOptional(async () => {
      const cleared = runs.filter(({ name, isCleared }) => name !== undefined && isCleared);
      const tables = new Map(cleared.map((one) => [`${one.result.course.key} ${one.run.speed} ${one.name}`, one]));
      await failureOf(() => this.target.own().noteNamelessOwner());
      // A bettered record that cannot be removed does no harm, and goes with the next one.
      for (const saved of tables.values()) await failureOf(() => saved.removeBettered());
      if (tables.size > 0) await this.updateClubBriefly();
      markEnded(this.home, this.launch);
    });
  }

  /** The rows of `score.txt`, and a warning for each line that is not one. An unreadable table is an `InputError`. */
  topTen(readFile?: (path: string) => string): { rows: Row[]; warnings: string[] } {
    return this.target.topTen.read((key) => this.book.resultsOn(key), readFile);
  }

  removeFromTopTen(row: Row): Promise<void> {
    return this.target.topTen.remove(row);
  }

  /** Takes a row out of its course's table, and out of the club, with the records behind it that it had bettered. */
  async removeRecord(course: Course, row: Result): Promise<void> {
    const [own, key] = [this.target.own(), courseKey(course)];
    const isGoing = ({ id, player, speed }: Result) =>
      id === row.id || (speed && speed === row.speed && playerKey(player ?? '') === playerKey(row.player ?? ''));
    const going = [...own.recordsOn(key), ...own.unsignedOn(key)].filter(isGoing);
    if (going.length === 0) throw new InputError('That run was saved on another computer, so remove it there.');
    for (const saved of this.runs) saved.isWithdrawn ||= saved.result.course.key === key && !!isGoing(saved.result);
    for (const record of going) {
      const { file, speed } = record;
      if (file) await withdraw(this.home, file, speed ? undefined : replaysOf([record]).map(recordName)[0]);
      await own.removeRow(key, record);
    }
    await this.updateClubBriefly();
    await this.rescan();
    this.closeBook();
  }

  bests(player = this.player, withUnsigned = this.isPlaying(player)): Bests {
    return new Bests(this.target.own(), player, withUnsigned);
  }

  /** A player's finished games on a course, oldest first. An unreadable folder is an `InputError`. */
  attemptsOn(course: Course, player = this.player): Result[] {
    const key = courseKey(course);
    return this.attempts(player, (name) => courseKeyInName(name) === key);
  }

  /** The player's finished games on every map whose name starts so. An unreadable folder is an `InputError`. */
  attemptsOnMaps(nameStart: string): Result[] {
    const attempts = this.attempts(this.player, (name) => name.includes(labelOf(nameStart, '')));
    return attempts.filter(({ course }) => course?.name.startsWith(nameStart));
  }

  /** The records as they were last seen. It is the same book until a save or a scan changes them. */
  get book(): RecordBook {
    this.openBook ??= new RecordBook(this.home, this.target.own(), this.scans);
    return this.openBook;
  }

  /** The next book will list this account's files afresh, since another launch may have saved meanwhile. */
  closeBook(): void {
    this.openBook = undefined;
  }

  /** Plays through the replays that are new, here and in the club. Tells whether the book has changed. */
  async rescan({ updatesClub = false } = {}): Promise<boolean> {
    const { home, scans: before } = this;
    const [own, club, unwritten] = await Promise.all([
      this.scan(home.replays, false, before.own),
      home.club ? this.scan(home.club, true, before.club) : undefined,
      updatesClub || before.unwritten ? this.updateClub() : undefined,
    ]);
    if ((own === before.own && club === before.club && unwritten === before.unwritten) || home !== this.home)
      return false;
    [this.scans, this.openBook] = [{ own, club, unwritten }, undefined];
    return true;
  }

  /** Joins a club, or leaves one. The records that were copied to the old one stay there. */
  setClub(club: string | undefined): void {
    [this.home, this.scans, this.openBook] = [{ ...this.home, club }, {}, undefined];
    this.clubUpdate = Promise.resolve(undefined);
    void this.updateClub();
  }

  /** Whether a name has records in the club, and has never played on this account. */
  isAnotherMember(name: string): boolean {
    return !hasPlayedHere(this.home, name) && this.book.hasInClub(name);
  }

  /** Of some friends' runs, those that the player has not been shown. */
  unseen<Run extends Result>(runs: readonly Run[]): Run[] {
    const { player = '' } = this;
    return runs.filter((run) => !this.seen.has(player, run));
  }

  /** The player has been shown these runs. */
  noteSeen(runs: readonly Result[]): void {
    const { player, home } = this;
    const write = player !== undefined && home.club && this.seen.add(player, runs);
    if (write) this.queueOptional(write);
  }

  /** Copies this account's records to the club, if there is one. Gives the reason if it could not. */
  updateClub(): Promise<string | undefined> {
    const { home } = this;
    const { club } = home;
    if (club) this.clubUpdate = this.clubUpdate.then(() => updateClub(home, club, this.target.own()));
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

  private attempts(player: string | undefined, isWanted: (fileName: string) => boolean): Result[] {
    const { home, target } = this;
    const names = this.isPlaying(player) ? listFolder(home.unsigned).filter(isWanted) : [];
    const own = names.length > 0 ? target.own() : undefined;
    const unsigned = names.flatMap((name) => own?.read(join(home.unsigned, name)) ?? []);
    return [...readAttempts(home, player, isWanted), ...unsigned];
  }

  /** A top ten that cannot be read may be mended, so it is taken to have room. */
  private placeFinder(): (result: Result) => { rank?: number; isEarned: boolean } {
    const table = attempt(() => this.target.topTen.read().rows);
    return (result) => {
      const mayEnter = this.target.mayEnterTopTen(result);
      const rank = mayEnter ? rankOf(result.score, table instanceof InputError ? [] : table) : undefined;
      return { rank: table instanceof InputError ? undefined : rank, isEarned: !!(result.isCleared || rank) };
    };
  }

  private savedRunsOf(results: readonly Result[]): SavedRun[] {
    return results.flatMap((result) => {
      const { speed, date, file = '' } = result;
      const [replay] = replaysOf([result]);
      return replay && speed && date ? new SavedRun(this.target, serialIn(file), { ...replay, speed, date }, file) : [];
    });
  }

  /** For a write whose failure loses no run, and so is not reported. */
  private queueOptional(write: () => Promise<void>): void {
    this.queue(async () => void (await failureOf(write)), undefined);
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
