import { changedRules } from '../../mazer/records/changed-rules';
import { isSamePlayer, NO_NAME } from '../../mazer/records/player';
import { rankOf } from '../../mazer/records/top-ten';
import type { Speed } from '../../mazer/rules/rules';
import { checkReplay, type Replay } from '../../mazer/run/replay';
import { systemClock, today } from '../../system/clock';
import { uniqueWord } from '../../system/unique-word';
import { courseKey } from '../../workers/records-key';
import { failureOf } from '../failure';
import type { Home } from '../home';
import { noteRecent, OVERALL } from '../recent';
import { rowIdAt, saveDetails } from '../top-ten-details';
import { addToTopTen, type Placing, readTopTen, renameInTopTen } from '../top-ten-file';
import { type Attempt, addAttempt, removeAttempt } from './attempts';
import { lastPlayer } from './bests';
import { catchUpClub, withdraw } from './club';
import { RecordFiling } from './record-filing';
import { keepUnnamed, renameKeeper, settleUnnamed } from './unnamed';

/** A club that takes longer is left to finish by itself, or to catch up another time. */
const CLUB_PATIENCE_MILLISECONDS = 1000;

/** One finished game on its way into the top ten, the records, the attempts and the club. */
export class Filing {
  private readonly run: Replay;
  private readonly attempt: Attempt;
  private readonly record: RecordFiling;
  private readonly previousPlayer: string | undefined;
  private topTenRow: (Placing & { readonly name: string }) | undefined;
  /** The players whose attempts hold it. */
  private attemptedBy: (string | undefined)[] = [];
  /** The name that this game gave the unnamed replays to, if it was the first on this account to have one. */
  private heir: string | undefined;

  constructor(
    private readonly home: Home,
    run: Replay & { readonly speed: Speed },
  ) {
    const { date = today(), speed, score, ticks } = run;
    const id = uniqueWord().slice(0, 8);
    this.run = { ...run, date };
    this.attempt = { id, date, speed, score, ticks, cleared: checkReplay(run).isCleared };
    this.record = new RecordFiling(home);
    this.previousPlayer = lastPlayer(home);
  }

  /** Its rank in the top ten, once saved there. */
  get topTenRank(): number | undefined {
    return this.topTenRow?.rank;
  }

  /** Whether it is now on the disk as its player's best at its speed. */
  get isRecord(): boolean {
    return this.record.kept !== undefined;
  }

  /** The rank that it would take in the top ten. An unreadable table is an `InputError`. */
  expectedRank(): number | undefined {
    return rankOf(this.run.score, readTopTen(this.home));
  }

  /**
   * Files the game under a name. Called again, it does what failed and adds nothing twice; with another name, it moves
   * the game to that player. With no name it enters no top ten or club. One part failing does not stop the others.
   */
  async save(name: string | undefined): Promise<void> {
    // The record needs no lock, so it goes first: a shared top ten can keep us waiting.
    const recordFailure = await failureOf(() => this.keepRecord(name));
    const failures = [
      await failureOf(() => this.enterTopTen(name)),
      recordFailure,
      await failureOf(() => this.countAttempt(name)),
      await failureOf(() => this.notePlayer(name)),
      await failureOf(() => this.describeRow()),
      await failureOf(() => this.share(name)),
    ];
    const failure = failures.find(Boolean);
    if (failure) throw failure;
  }

  private async enterTopTen(name: string | undefined): Promise<void> {
    const { home, topTenRow: row } = this;
    const { score } = this.run;
    if (name === undefined || name === row?.name || (!row && this.expectedRank() === undefined)) return;
    const placing = await (row
      ? renameInTopTen(home, { score, name: row.name }, name)
      : addToTopTen(home, { score, name }));
    this.topTenRow = placing && { ...placing, name };
  }

  private async keepRecord(player: string | undefined): Promise<void> {
    if (this.attempt.cleared) await this.record.keep({ ...this.run, player });
  }

  private async countAttempt(name: string | undefined): Promise<void> {
    const player = name ?? this.previousPlayer;
    const isTheirs = (other: string | undefined) => other === player || isSamePlayer(other, player);
    await addAttempt(this.home, player, this.run, this.attempt);
    this.attemptedBy.push(player);
    for (const other of this.attemptedBy)
      if (!isTheirs(other)) await removeAttempt(this.home, other, this.run, this.attempt);
    this.attemptedBy = [player];
  }

  /** The unnamed replays are settled first, because until then it is the last name that says whose they are. */
  private async notePlayer(name: string | undefined): Promise<void> {
    const { home, previousPlayer } = this;
    const keeper = previousPlayer ?? (name === NO_NAME ? undefined : name);
    if (keeper !== undefined) {
      if (this.heir !== undefined && this.heir !== keeper) await renameKeeper(home, this.heir, keeper);
      if (this.heir !== undefined || (await settleUnnamed(home, keeper))) this.heir = keeper;
      if (name === undefined && this.record.kept) await keepUnnamed(home, keeper, this.record.kept.replay);
    }
    if (name === undefined) return;
    const tables = [...(this.topTenRow ? [OVERALL] : []), ...(this.isRecord ? [courseKey(this.run)] : [])];
    // The game is safe by now, and this is only a convenience.
    await failureOf(() => noteRecent(home, { score: this.run.score, name }, tables));
  }

  private async describeRow(): Promise<void> {
    const { run, topTenRow: row } = this;
    if (!row) return;
    const { date, speed, cleared } = this.attempt;
    const details = { map: run.name, course: courseKey(run), difficulty: run.difficulty, speed, date, cleared };
    await saveDetails(this.home, rowIdAt(row.table, row.rank - 1), { ...details, changedRules: changedRules(run) });
  }

  private async share(name: string | undefined): Promise<void> {
    if (!this.home.club || name === undefined || !this.attempt.cleared) return;
    await withdraw(this.home, [...this.record.removed]);
    await new Promise<void>((goOn, fail) => {
      const callOff = systemClock.after(CLUB_PATIENCE_MILLISECONDS, goOn);
      catchUpClub(this.home)
        .then(() => goOn(), fail)
        .finally(callOff);
    });
  }
}
