import { clamp } from '../../core/numbers';
import { DrawPool } from '../verify/odds/draws';
import { type Statistics, statisticsOf } from '../verify/odds/statistics';
import { type World, worldOf } from '../world/world';
import type { LoggedRun, Program, Seeding, TestRun } from './run';
import { isReadable, slowestOf, waitsForInput, wasCutShort, wasStopped } from './run';

// No share is 0 and no level is under 3x3: the exercise asks for positive numbers, and directions need room to differ.

/** Short games. Each makes some rules come up within a few moves, so that a fault has a small log to show it. */
export const RULE_WORLDS: readonly World[] = [
  // Ordinary games, and one whose only level is the last.
  [2, 4, 3, 20, 20, 20, 20, 20],
  [1, 3, 5, 20, 40, 10, 10, 20],
  [3, 5, 3, 25, 47, 8, 8, 12],
  // Twenty coins, and rows and columns with two digits.
  [4, 6, 5, 86, 8, 2, 2, 2],
  [2, 11, 9, 50, 30, 5, 5, 10],
  // Mushrooms at PL2, and fights lost with power.
  [5, 4, 5, 5, 10, 15, 15, 55],
  // Seven wins in a row, and deaths between wins.
  [4, 6, 30, 2, 8, 64, 6, 20],
  [4, 6, 40, 2, 8, 44, 44, 2],
  // Many bosses and pipes, met at every power.
  [16, 3, 30, 10, 50, 5, 5, 30],
  // The last life lost to an enemy, and to the boss.
  [6, 5, 1, 1, 9, 69, 20, 1],
  [6, 5, 2, 1, 9, 20, 69, 1],
  [16, 3, 1, 5, 92, 1, 1, 1],
  [16, 3, 2, 5, 63, 1, 1, 30],
  // Enough cells to tell five unlike shares apart, in a game that he soon loses.
  [4, 25, 1, 12, 41, 17, 25, 5],
].map(worldOf);

/** A long game, for the odds. Bosses are the rarest draw, so it has many small levels, and lives to see them all. */
export const longWorld = (levels: number): World => worldOf([levels, 4, 3 * levels, 14, 24, 22, 22, 18]);

/** The long games grow or shrink by tens. Only a program with a single game to give is asked for the longest. */
const LEVELS = { least: 6, first: 60, usual: 600, most: 6000 };
const LONG_GAME_PATIENCE = 3;
/** Above this, the program prints every level after each move, and its log would grow a hundredfold. */
const MOST_BYTES_A_MOVE = 800;

/** What a verdict needs shows a chance that is ten points out, half of the time. This many times that shows five. */
const AMPLE = 9;
/** A game has one start, so a start that is not random shows only over several. */
const AMPLE_GAMES = 10;
/** After the first we stop, unless a verdict on a faultless program is still open. The long games get the second. */
const USUAL_SECONDS = 20;
const MOST_SECONDS = 120;
const MOST_LONG_GAMES = 100;
/** The verifier learns nothing more of a log's form after so many moves. */
const TELLING_MOVES = 300;

/** After this many hangs, a run gets only so many times the time that the slowest sound one took, or a tenth. */
const HANGS_WAITED_FOR = 2;
const SLOWNESS_ALLOWED = 20;
const LEAST_PATIENCE = 0.1;
/** A program that has never written a log is given up after so many runs. */
const MOST_FAILURES = 6;
/** How often a failure must come and go with the final newline, so that it is not chance. */
const NEWLINE_ROUNDS = 3;
/** The short games' part of the progress bar. */
const SHORT_SHARE = 0.2;

export type ExamProgress = (share: number, runs: number) => void;

/** How far the odds are toward a sharp verdict, from 0 to 1. */
function sharpness({ tests, games }: Statistics): number {
  const open = tests.filter(({ verdict }) => verdict === 'fits' || verdict === 'too little data');
  return Math.min(1, games / AMPLE_GAMES, ...open.map(({ draws, needed }) => draws / (AMPLE * needed)));
}

/**
 * Chooses each run by what the runs before have shown: first the short games for the rules, then one long world over
 * and over for the odds. The odds are taken from a single world, because one seed on two worlds draws the same numbers
 * in a way that no log shows. On one world it gives the same game, which is plain to see.
 */
export class Exam {
  readonly runs: TestRun[] = [];
  /** Runs that failed only because the world file ended with a newline. They are not among `runs`. */
  newlineFailures: TestRun[] = [];
  /** Those whose draws make the odds. */
  pooled: LoggedRun[] = [];
  private pool = new DrawPool();
  statistics = statisticsOf(this.pool);
  seeding: Seeding = 'fresh';
  private lastRun: TestRun | undefined;

  constructor(
    readonly program: Program,
    private readonly onProgress: ExamProgress = () => {},
  ) {}

  async conduct(): Promise<this> {
    for (const [index, world] of RULE_WORLDS.entries()) {
      if (this.isHopeless) break;
      const run = await this.run(world, 1);
      this.runs.push(index > 0 || isReadable(run) || waitsForInput(run) ? run : await this.tryWithoutNewline(run));
      this.onProgress((SHORT_SHARE * (index + 1)) / RULE_WORLDS.length, this.runs.length);
    }
    // If it often fails without the newline too, that was chance.
    if (3 * this.runs.filter(isReadable).length < 2 * this.runs.length) this.newlineFailures = [];
    this.shareDialect();
    await this.playLongGames();
    this.shareDialect();
    return this;
  }

  private async run(world: World, patience: number, hasNewline = this.newlineFailures.length === 0): Promise<TestRun> {
    const { program, lastRun } = this;
    // A program that is seeded by the clock would only fail in the same way again.
    if (lastRun && wasCutShort(lastRun)) await program.nextSecond();
    this.lastRun = await program.run(world, patience * this.patienceLeft, hasNewline);
    return this.lastRun;
  }

  /** A short log can mislead about its own form. One that has problems is read again as the longest was. */
  private shareDialect(): void {
    const whole = this.runs.flatMap((run) => (isReadable(run) && !wasStopped(run) ? run.log : []));
    const movesOf = ({ report }: LoggedRun['log']) => Math.min(report.moves, TELLING_MOVES);
    const [longest] = whole.toSorted((a, b) => movesOf(b) - movesOf(a) || a.bytes - b.bytes);
    const doubted = this.runs.flatMap(({ log }) =>
      log && !log.report.ok && movesOf(log) < movesOf(longest ?? log) ? log : [],
    );
    const dialect = {};
    if (doubted.length > 0) longest.readAgain(dialect);
    for (const log of doubted) log.report = log.readAgain(dialect);
  }

  private get patienceLeft(): number {
    if (this.runs.filter(({ end }) => end.by === 'time').length < HANGS_WAITED_FOR) return 1;
    return clamp((SLOWNESS_ALLOWED * slowestOf(this.runs)) / this.program.timeLimit, LEAST_PATIENCE, 1);
  }

  /** Gives the run to count: one without the newline if that is what the program fails on, or else `failed`. */
  private async tryWithoutNewline(failed: TestRun): Promise<TestRun> {
    const failures = [failed];
    for (;;) {
      const without = await this.run(failed.world, 1, false);
      if (!isReadable(without)) return failed;
      if (failures.length === NEWLINE_ROUNDS) {
        this.newlineFailures = failures;
        return without;
      }
      const again = await this.run(failed.world, 1, true);
      if (isReadable(again)) return failed;
      failures.push(again);
    }
  }

  /** More runs would only take time. */
  private get isHopeless(): boolean {
    const { runs } = this;
    return !runs.some(isReadable) && (runs.length >= MOST_FAILURES || runs.some(waitsForInput));
  }

  private get hasSeenEnough(): boolean {
    const [seconds, { statistics }] = [this.program.elapsed(), this];
    if (sharpness(statistics) === 1) return true;
    // A broken rule may keep some draws from ever coming.
    const hasProblems = this.runs.some((run) => !wasStopped(run) && run.log?.report.ok !== true);
    if (hasProblems) return this.pooled.length >= (seconds >= USUAL_SECONDS ? 1 : 2 * AMPLE_GAMES);
    return seconds >= USUAL_SECONDS && statistics.tests.every(({ verdict }) => verdict !== 'too little data');
  }

  private async playLongGames(): Promise<void> {
    let [levels, mostLevels, failuresInRow] = [LEVELS.first, LEVELS.usual, 0];
    const deadline = this.program.elapsed() + MOST_SECONDS;
    for (let count = 0; count < MOST_LONG_GAMES && this.program.elapsed() < deadline; count++) {
      if (this.isHopeless || this.hasSeenEnough) return;
      if (this.seeding === 'clock') await this.program.nextSecond();
      const run = await this.run(longWorld(levels), LONG_GAME_PATIENCE);
      this.runs.push(run);
      // A run that had to be stopped may have logged one draw over and over.
      if (!isReadable(run) || wasStopped(run)) {
        if (++failuresInRow === MOST_FAILURES) return;
        levels = mostLevels = Math.max(LEVELS.least, levels / 10);
        continue;
      }
      failuresInRow = 0;
      this.count(run);
      if (this.seeding === 'fixed' && mostLevels === LEVELS.usual) mostLevels = LEVELS.most;
      if (levels < mostLevels && this.canGrow(run)) levels *= 10;
      else if (this.seeding === 'fixed') return;
    }
  }

  private count(run: LoggedRun): void {
    if (this.pooled[0]?.world.levels !== run.world.levels) [this.pooled, this.pool] = [[], new DrawPool()];
    const { repeats } = this.pool;
    for (const game of run.log.report.draws) this.pool.add(game);
    if (this.pool.repeats > repeats) this.seeding = this.seeding === 'fresh' ? 'clock' : 'fixed';
    this.pooled.push(run);
    this.statistics = statisticsOf(this.pool);
    const share = Math.max(sharpness(this.statistics), Math.min(this.program.elapsed() / USUAL_SECONDS, 0.95));
    this.onProgress(SHORT_SHARE + (1 - SHORT_SHARE) * share, this.runs.length);
  }

  /** Whether ten times the levels would be well within the limits, so that passing one is the program's fault. */
  private canGrow({ seconds, log }: LoggedRun): boolean {
    const startUp = Math.min(...this.runs.map((run) => run.seconds));
    return 10 * (seconds - startUp) < this.program.timeLimit && log.bytes < MOST_BYTES_A_MOVE * log.report.moves;
  }
}
