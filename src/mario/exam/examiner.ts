import { clamp } from '../../core/numbers';
import { DrawPool } from '../verify/odds/pooling';
import { type Statistics, statisticsOf } from '../verify/odds/statistics';
import type { World } from '../world/world';
import type { LoggedRun, Program, Seeding, TestRun } from './run';
import { isReadable, wasCutShort, wasStopped } from './run';
import { waitsForInput } from './run-problems';
import { longWorld, RULE_WORLDS } from './worlds';

/** The long games grow or shrink by tens. Only a program with a single game to give is asked for the longest. */
const LEVELS = { least: 6, first: 60, usual: 600, most: 6000 };
const LONG_GAME_PATIENCE = 3;
/** Above this, the program prints every level after each move, and its log would grow a hundredfold. */
const MOST_BYTES_A_MOVE = 800;

/** What a verdict needs shows a chance that is ten points out, half of the time. This many times that shows five. */
const AMPLE = 9;
/** A game has one start, so a start that is not random shows only over several. */
const AMPLE_GAMES = 10;
/** After the first, we stop unless a verdict on a faultless program is still open, and within reach. */
const USUAL_SECONDS = 20;
const MOST_SECONDS = 120;
const MOST_LONG_GAMES = 100;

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
  private hangs = 0;
  /** Time spent on runs that had to be stopped, and between failures. It is not taken from the time for the odds. */
  private secondsLost = 0;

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
    await this.playLongGames();
    return this;
  }

  private async run(world: World, patience: number, hasNewline = this.newlineFailures.length === 0): Promise<TestRun> {
    const { program, lastRun } = this;
    const before = program.elapsed();
    // A program that is seeded by the clock would only fail in the same way again.
    if (lastRun && wasCutShort(lastRun)) await program.nextSecond();
    const waited = program.elapsed() - before;
    const run = await program.run(world, patience * this.patienceLeft, hasNewline);
    this.secondsLost += waited + (wasStopped(run) ? run.seconds : 0);
    this.hangs += Number(run.end.by === 'time');
    this.lastRun = run;
    return run;
  }

  private get patienceLeft(): number {
    if (this.hangs < HANGS_WAITED_FOR) return 1;
    const slowest = Math.max(0, ...this.runs.map((run) => (wasStopped(run) ? 0 : run.seconds)));
    return clamp((SLOWNESS_ALLOWED * slowest) / this.program.timeLimit, LEAST_PATIENCE, 1);
  }

  /** Gives the run to count: one without the newline if that is what the program fails on, or else `failed`. */
  private async tryWithoutNewline(failed: TestRun): Promise<TestRun> {
    const failures = [failed];
    for (;;) {
      const without = await this.run(failed.world, 1, false);
      if (!isReadable(without)) return failed;
      if (failures.length === NEWLINE_ROUNDS) {
        this.newlineFailures = failures;
        this.hangs = 0;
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

  private get seconds(): number {
    return this.program.elapsed() - this.secondsLost;
  }

  private get hasSeenEnough(): boolean {
    const { seconds } = this;
    if (sharpness(this.statistics) === 1 || this.program.elapsed() > MOST_SECONDS) return true;
    // A broken rule may keep some draws from ever coming.
    const hasProblems = this.runs.some(({ log }) => log?.report.ok !== true);
    if (hasProblems) return seconds >= USUAL_SECONDS || this.pooled.length >= 2 * AMPLE_GAMES;
    if (seconds < USUAL_SECONDS) return false;
    const open = this.statistics.tests.filter(({ verdict }) => verdict === 'too little data');
    return !open.some(({ draws, needed }) => draws / needed > seconds / MOST_SECONDS);
  }

  private async playLongGames(): Promise<void> {
    let [levels, mostLevels, failuresInRow] = [LEVELS.first, LEVELS.usual, 0];
    for (let count = 0; count < MOST_LONG_GAMES && !this.isHopeless && !this.hasSeenEnough; count++) {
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
    const share = Math.max(sharpness(this.statistics), Math.min(this.seconds / USUAL_SECONDS, 0.95));
    this.onProgress(SHORT_SHARE + (1 - SHORT_SHARE) * share, this.runs.length);
  }

  /** Whether ten times the levels would be well within the limits, so that passing one is the program's fault. */
  private canGrow({ seconds, log }: LoggedRun): boolean {
    const startUp = Math.min(...this.runs.map((run) => run.seconds));
    return 10 * (seconds - startUp) < this.program.timeLimit && log.bytes < MOST_BYTES_A_MOVE * log.report.moves;
  }
}
