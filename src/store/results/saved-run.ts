import { basename, join } from 'node:path';
import { attempt, InputError } from '../../core/input-error';
import { counted } from '../../core/text';
import { checkReplay, type Replay } from '../../mazer/race/replay';
import { formatReplay } from '../../mazer/race/replay-text';
import { millisecondsOf } from '../../mazer/race/time';
import { worthKeeping } from '../../mazer/results/best';
import { changedRules } from '../../mazer/results/changed-rules';
import { isSamePlayer } from '../../mazer/results/player';
import { earnsPlace, type FinishedRun, type Signable } from '../../mazer/results/signing';
import { rankOf } from '../../mazer/results/top-ten';
import { kindOfPath } from '../../system/read-text';
import { makeFolderFor, removeFile, writeText } from '../../system/write-file';
import type { Home } from '../home';
import { addAttempt, attemptOf, removeAttempt } from './attempts';
import { withdraw } from './club';
import { failureOf } from './failure';
import { courseKey, recordName } from './keys';
import { recordNamelessOwner } from './nameless';
import { OwnRecords, type StoredRun } from './own-records';
import { noteRecent, OVERALL } from './recent';
import { readDetails, rowIdAt, saveDetails } from './top-ten-details';
import { addToTopTen, type Placing, readTopTen, renameInTopTen } from './top-ten-file';
import { unsignedFile } from './unsigned';

async function writeReplay(file: string, replay: Replay): Promise<void> {
  makeFolderFor(file);
  await writeText(file, formatReplay(replay));
}

/** One finished run: in the unsigned folder while it has no name, and then in the top ten, records and attempts. */
export class SavedRun implements Signable {
  name: string | undefined;
  readonly isCleared: boolean;
  readonly earnsPlace: boolean;
  /** Why the last save failed. */
  problem: string | undefined;
  /** How many saves are under way or waiting their turn. */
  savesDue = 0;
  private readonly expectedRank: number | undefined;
  private topTenRow: (Placing & { readonly name: string }) | undefined;
  /** The file that was written for it, if it is its player's best. */
  private recordFile: string | undefined;
  /** The player whose attempts hold it. */
  private filedAs: string | undefined;

  /** `waitingIn` is its file in the unsigned folder, if it has one already. */
  constructor(
    private readonly home: Home,
    readonly id: string,
    readonly run: FinishedRun,
    public waitingIn?: string,
  ) {
    const table = attempt(() => readTopTen(home));
    const topTen = table instanceof InputError ? undefined : table;
    this.isCleared = checkReplay(run).isCleared;
    this.earnsPlace = earnsPlace(run.score, this.isCleared, topTen);
    this.expectedRank = topTen && rankOf(run.score, topTen);
  }

  get isSaving(): boolean {
    return this.savesDue > 0;
  }

  /** Its rank in the top ten, or the one that it would take if it had a name. */
  get topTenRank(): number | undefined {
    return this.name === undefined || this.isSaving ? this.expectedRank : this.topTenRow?.rank;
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
    const { name } = this;
    this.problem = (await failureOf(() => (name === undefined ? this.keepUnsigned() : this.file(name))))?.message;
  }

  /** Removes the records that it bettered. Until then its name can be corrected, and they stand again. */
  async removeBettered(): Promise<void> {
    if (this.filedAs === undefined) return;
    await failureOf(() => recordNamelessOwner(this.home));
    const records = this.isRecord ? this.recordsOf(this.filedAs) : [];
    const kept = worthKeeping(records.map(({ replay }) => replay));
    for (const { file, replay } of records) {
      // A file with a name that we did not give is not ours to remove.
      if (!kept.includes(replay) && basename(file) === recordName(replay)) await this.removeRecord(file);
    }
  }

  private async keepUnsigned(): Promise<void> {
    const file = unsignedFile(this.home, this.id, this.run);
    await writeReplay(file, this.run);
    this.waitingIn = file;
  }

  /** One part failing does not stop the others. */
  private async file(name: string): Promise<void> {
    const { home, waitingIn } = this;
    const isCorrection = this.filedAs !== undefined && this.filedAs !== name;
    // Another launch, running beside this one, has signed it.
    if (waitingIn && kindOfPath(waitingIn) === 'nothing') return;
    // The record needs no lock, so it goes first: a shared top ten can keep us waiting.
    const recordFailure = await failureOf(() => this.keepRecord(name));
    const topTenFailure = await failureOf(() => this.enterTopTen(name));
    const failures = [
      topTenFailure,
      recordFailure,
      await failureOf(() => this.describeRow()),
      await failureOf(() => this.countAttempt(name)),
      await failureOf(async () => {
        if (!isCorrection) await recordNamelessOwner(home);
        const tables = [...(this.topTenRow ? [OVERALL] : []), ...(this.isRecord ? [courseKey(this.run)] : [])];
        // The run is safe by now, and this is only a convenience.
        await failureOf(() => noteRecent(home, { score: this.run.score, name }, tables));
      }),
    ];
    if (waitingIn && !topTenFailure && !recordFailure) {
      removeFile(waitingIn);
      this.waitingIn = undefined;
    }
    const failure = failures.find(Boolean);
    if (failure) throw failure;
  }

  private async keepRecord(player: string): Promise<void> {
    const { recordFile: earlier, home } = this;
    const replay = { ...this.run, player };
    const file = join(home.replays, recordName(replay));
    if (!this.isCleared || file === earlier) return;
    const rivals = this.recordsOf(player).filter((rival) => rival.file !== earlier);
    const isBest = worthKeeping([...rivals.map((rival) => rival.replay), replay]).includes(replay);
    if (isBest) await writeReplay(file, replay);
    this.recordFile = isBest ? file : undefined;
    if (earlier) await this.removeRecord(earlier);
  }

  /** A player's records of this course and speed. */
  private recordsOf(player: string): StoredRun[] {
    return new OwnRecords(this.home)
      .runsOf(courseKey(this.run))
      .filter(({ replay }) => replay.speed === this.run.speed && isSamePlayer(replay.player, player));
  }

  private async removeRecord(file: string): Promise<void> {
    removeFile(file);
    await withdraw(this.home, basename(file));
  }

  private async enterTopTen(name: string): Promise<void> {
    const { home, topTenRow: row } = this;
    const { score } = this.run;
    if (name === row?.name) return;
    if (!row) {
      const table = readTopTen(home);
      // A launch that ended in the middle of filing it may have got this far.
      const isIn = readDetails(home, table).some((details) => details?.run === this.id);
      if (isIn || rankOf(score, table) === undefined) return;
    }
    const placing = await (row
      ? renameInTopTen(home, { score, name: row.name }, name)
      : addToTopTen(home, { score, name }));
    this.topTenRow = placing && { ...placing, name };
  }

  private async describeRow(): Promise<void> {
    const { run, topTenRow: row, isCleared: cleared, id } = this;
    if (!row) return;
    const { name: map, difficulty, speed, date } = run;
    const details = { map, course: courseKey(run), difficulty, speed, date, cleared, changedRules: changedRules(run) };
    await saveDetails(this.home, rowIdAt(row.table, row.rank - 1), {
      ...details,
      run: id,
      milliseconds: millisecondsOf(run),
    });
  }

  private async countAttempt(name: string): Promise<void> {
    const { home, run, filedAs } = this;
    await addAttempt(home, name, run, attemptOf(this));
    if (filedAs !== undefined && !isSamePlayer(filedAs, name)) await removeAttempt(home, filedAs, run, this.id);
    this.filedAs = name;
  }
}
