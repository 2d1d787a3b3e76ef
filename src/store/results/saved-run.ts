import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, failureOf, type InputError } from '../../core/input-error';
import { counted } from '../../core/text';
import { checkReplay } from '../../mazer/race/replay';
import { isSamePlayer } from '../../mazer/results/player';
import { beats, bestOf, byMerit, type FinishedRun, type Result } from '../../mazer/results/result';
import { failureCode } from '../../system/file-error';
import { kindOfPath } from '../../system/read-text';
import { makeFolderFor, removeFile } from '../../system/write-file';
import type { Home } from '../home';
import { setAttempt } from './attempts';
import { withdraw } from './club';
import { recordName, runKeyInName } from './keys';
import type { OwnResults } from './own-results';
import { noteLastGame } from './recent';
import { type PlayedResult, resultOf, writeReplay } from './replay-file';
import type { TopTenFile } from './top-ten-file';
import { waitingFile } from './waiting';
/** What a run is saved into. */
export interface SaveTarget {
  readonly home: Home;
  readonly topTen: TopTenFile;
  /** This account's records, as they are now. */
  own(): OwnResults;
  /** False under rules that were borrowed from somebody's replay. */
  mayEnterTopTen(result: Result): boolean;
}

/** One finished game on its way to the disk. Its replay is written first, and the rest follows from that. */
export class SavedRun {
  result: PlayedResult;
  /** Its rank in `score.txt` or, until it has been saved under a name, the one that it would take. */
  topTenRank: number | undefined;
  /** Whether it is worth asking a name for. */
  earnsPlace = true;
  /** Why the last save failed. */
  problem: string | undefined;
  /** How many saves are under way or waiting their turn. */
  savesDue = 0;
  /** The player has taken it out of its map's table, so no later save puts it back. */
  isWithdrawn = false;
  /** The file that was written for it, if it is its player's best. */
  private recordFile: string | undefined;
  /** The name under which a save has begun, and that of its attempt. */
  private begunAs: string | undefined;
  private countedAs: string | undefined;
  private hasEnteredTopTen = false;

  /** `waitingIn` is its replay, if an earlier launch wrote that. */
  constructor(
    private readonly target: SaveTarget,
    readonly serial: string,
    readonly run: FinishedRun,
    private waitingIn?: string,
  ) {
    this.result = resultOf(run, checkReplay(run).isCleared);
    this.begunAs = waitingIn && run.player;
  }

  get name(): string | undefined {
    return this.result.player;
  }

  set name(player: string | undefined) {
    this.result = resultOf({ ...this.run, player }, this.isCleared);
  }

  get isCleared(): boolean {
    return this.result.isCleared === true;
  }

  get isSaving(): boolean {
    return this.savesDue > 0;
  }

  /** Whether it is now on the disk as its player's best at its speed. */
  get isRecord(): boolean {
    return this.recordFile !== undefined;
  }

  /** What to tell the player if it cannot be saved. */
  get loss(): string {
    const { run, name } = this;
    return `Not saved: ${counted(run.score, 'point')} on ${run.name}${name ? `, by ${name}` : ''}.`;
  }

  /** Brings the disk up to date with its name. Called again, it does what failed before, and adds nothing twice. */
  async save(): Promise<void> {
    const { result, waitingIn } = this;
    // Another launch, running beside this one, has signed it.
    if (waitingIn && this.begunAs === undefined && kindOfPath(waitingIn) === 'nothing') return;
    const unwritten = await failureOf(() => this.writeWaiting(result.player));
    const failure = result.player === undefined ? unwritten : await this.file(result, result.player);
    if (result.player === undefined) await failureOf(() => noteLastGame(this.target.home, result));
    this.problem = failure?.message;
  }

  /** Removes the records that it bettered. Until then its name can be corrected, and they stand again. */
  async removeBettered(): Promise<void> {
    const records = this.isCleared ? this.recordsOf(this.name) : [];
    const best = bestOf(records.toSorted(byMerit));
    for (const { file = '' } of records) {
      // A file with a name that we did not give is not ours to remove.
      if (file !== best?.file && runKeyInName(file)) await withdraw(this.target.home, file);
    }
  }

  private async writeWaiting(player: string | undefined): Promise<void> {
    const { waitingIn: earlier } = this;
    const run = { ...this.run, player };
    const file = waitingFile(this.target.home, this.serial, run);
    if (file === earlier) return;
    // Moving it at once leaves nothing for another launch to sign.
    if (earlier && !attempt(() => makeFolderFor(file)) && !failureCode(() => renameSync(earlier, file)))
      this.waitingIn = file;
    await writeReplay(file, run);
    this.waitingIn = file;
    if (earlier) removeFile(earlier);
  }

  /** One part failing does not stop the others. The record needs no lock, so it goes first. */
  private async file(result: PlayedResult, name: string): Promise<InputError | undefined> {
    const { home, own } = this.target;
    const { begunAs } = this;
    this.begunAs = name;
    const record = await failureOf(() => this.keepRecord(result, name));
    const topTen = await failureOf(() => this.enterTopTen(result, begunAs));
    const attempts = await failureOf(() => this.countAttempt(result, name));
    const owner = await failureOf(async () => {
      if (begunAs === undefined || begunAs === name) await own().noteNamelessOwner();
      // This is only a convenience.
      await failureOf(() => noteLastGame(home, result));
    });
    return topTen ?? record ?? attempts ?? (await failureOf(async () => this.stopWaiting())) ?? owner;
  }

  private stopWaiting(): void {
    if (this.waitingIn) removeFile(this.waitingIn);
    this.waitingIn = undefined;
  }

  private async keepRecord(result: Result, player: string): Promise<void> {
    const { recordFile: earlier } = this;
    const { home } = this.target;
    const replay = { ...this.run, player };
    const file = join(home.replays, recordName(replay));
    if (!this.isCleared || this.isWithdrawn || file === earlier) return;
    const isBest = this.recordsOf(player).every((rival) => rival.file === earlier || beats(result, rival));
    if (isBest) await writeReplay(file, replay);
    this.recordFile = isBest ? file : undefined;
    if (earlier) await withdraw(home, earlier);
  }

  /** A player's records of this course and speed. */
  private recordsOf(name: string | undefined): Result[] {
    const records = this.target.own().recordsOn(this.result.course.key);
    return records.filter(({ speed, player }) => speed === this.run.speed && isSamePlayer(player, name));
  }

  private async enterTopTen(result: PlayedResult, earlierName: string | undefined): Promise<void> {
    const { topTen, mayEnterTopTen } = this.target;
    this.topTenRank = undefined;
    if (!mayEnterTopTen(result)) return;
    this.topTenRank = await topTen.enter(this.serial, result, earlierName, !this.hasEnteredTopTen);
    this.hasEnteredTopTen ||= this.topTenRank !== undefined;
  }

  private async countAttempt(result: PlayedResult, name: string): Promise<void> {
    const { serial, countedAs } = this;
    const { home } = this.target;
    await setAttempt(home, name, result.course, serial, result);
    if (countedAs !== undefined && !isSamePlayer(countedAs, name))
      await setAttempt(home, countedAs, result.course, serial);
    this.countedAs = name;
  }
}
