// The one way to the top ten, the records, the attempts and the club. Nothing outside imports this folder's other files.

import { join } from 'node:path';
import { InputError } from '../../core/input-error';
import { isSamePlayer, playerKey } from '../../mazer/results/player';
import { changedRules, type Result } from '../../mazer/results/result';
import type { Row } from '../../mazer/results/tables';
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
import type { SavedRun } from './saved-run';
import { Saves, type WriteQueue } from './saves';
import { type ScanFolder, scanForChanges, scanWith } from './scan';
import { TopTenFile } from './top-ten-file';

export { SET_ASIDE } from './club';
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
  readonly queue?: WriteQueue;
  /** The player's own rules. Any others but the standard ones were borrowed from a replay. */
  readonly rulesAt?: (difficulty: Difficulty) => Rules;
  /** False leaves the made-up names out of the top ten. */
  readonly hasStarterTable?: boolean;
}

/** What one launch reads, and the way to what it saves. */
export class Records {
  readonly saves: Saves;
  private readonly topTenFile: TopTenFile;
  private readonly scan: ScanFolder;
  private readonly readFiles: ReadFiles = new Map();
  private clubUpdate: Promise<string | undefined> = Promise.resolve(undefined);
  private scans: Scans = {};
  private openBook: RecordBook | undefined;
  private seenRuns: SeenRuns | undefined;

  constructor(
    public home: Home,
    options: RecordsOptions = {},
  ) {
    const { player, scan = scanWith(scanForChanges()), queue = (write) => void write(), rulesAt } = options;
    this.scan = scan;
    this.topTenFile = new TopTenFile(home, options.hasStarterTable);
    this.saves = new Saves(player, queue, {
      home,
      topTen: this.topTenFile,
      own: () => this.own(),
      mayEnterTopTen({ course }) {
        if (!rulesAt || !course?.changedRules?.length) return true;
        return `${course.changedRules}` === `${changedRules({ ...course, rules: rulesAt(course.difficulty) })}`;
      },
      updateClub: () => this.updateClubBriefly(),
      onSaved: () => this.closeBook(),
    });
  }

  /** Whose ghosts and medals to show. Until a name is given, it is whoever played last. */
  get player(): string | undefined {
    return this.saves.signedName ?? lastPlayer(this.home);
  }

  get lastGame(): Result | undefined {
    return this.saves.runs.at(-1)?.result ?? lastGame(this.home);
  }

  /** Call when the launch begins. It finishes the saves that earlier ones could not, and then is `updateClub`. */
  catchUp(): Promise<string | undefined> {
    this.saves.recover();
    return this.updateClub();
  }

  /** Reads the unsigned runs a few at a time, so that asking for them later does not hold up the screen. */
  async readUnsigned(): Promise<void> {
    await new Promise(setImmediate);
    await this.own().readUnsigned();
  }

  /** The rows of `score.txt`, and a warning for each line that is not one. An unreadable table is an `InputError`. */
  topTen(readFile?: (path: string) => string): { rows: Row[]; warnings: string[] } {
    return this.topTenFile.read((key) => this.book.resultsOn(key), readFile);
  }

  removeFromTopTen(row: Row): Promise<void> {
    return this.topTenFile.remove(row);
  }

  /** Takes a row out of its course's table, and out of the club, with the records behind it that it had bettered. */
  async removeRecord(course: Course, row: Result): Promise<void> {
    const [own, key] = [this.own(), courseKey(course)];
    const isGoing = ({ id, player, speed }: Result) =>
      id === row.id || (speed && speed === row.speed && playerKey(player ?? '') === playerKey(row.player ?? ''));
    const going = [...own.recordsOn(key), ...own.unsignedOn(key)].filter(isGoing);
    if (going.length === 0) throw new InputError('That run was saved on another computer, so remove it there.');
    for (const saved of this.saves.runs)
      saved.isWithdrawn ||= saved.result.course.key === key && !!isGoing(saved.result);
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
    return new Bests(this.own(), player, withUnsigned);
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
    this.openBook ??= new RecordBook(this.home, this.own(), this.scans);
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
    if (write) this.saves.queueOptional(write);
  }

  /** Copies this account's records to the club, if there is one. Gives the reason if it could not. */
  updateClub(): Promise<string | undefined> {
    const { home } = this;
    const { club } = home;
    if (club) this.clubUpdate = this.clubUpdate.then(() => updateClub(home, club, this.own()));
    return this.clubUpdate;
  }

  /** Whether the runs under a name, or under none, are the ghosts and medals of whoever is playing. */
  isPlaying(player: string | undefined): boolean {
    return player === undefined || isSamePlayer(player, this.player);
  }

  private own(): OwnResults {
    return new OwnResults(this.home, this.readFiles);
  }

  private get seen(): SeenRuns {
    this.seenRuns ??= new SeenRuns(this.home);
    return this.seenRuns;
  }

  private attempts(player: string | undefined, isWanted: (fileName: string) => boolean): Result[] {
    const { home } = this;
    const names = this.isPlaying(player) ? listFolder(home.unsigned).filter(isWanted) : [];
    const own = names.length > 0 ? this.own() : undefined;
    const unsigned = names.flatMap((name) => own?.read(join(home.unsigned, name)) ?? []);
    return [...readAttempts(home, player, isWanted), ...unsigned];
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
