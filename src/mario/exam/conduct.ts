import { pool, type Statistics } from '../verify/odds/statistics';
import { findingsOf } from './findings';
import { type Examinee, isReadable, type LoggedTrial, type Seeding, type Trial } from './trial';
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

const MOST_HANGS = 2;
const MOST_FAILURES = 3;
/** The short games' part of the progress bar. */
const SHORT_SHARE = 0.2;

/** All that was seen of a program. */
export interface Exam {
  readonly trials: readonly Trial[];
  /** Those whose draws make the odds. */
  readonly pooled: readonly LoggedTrial[];
  readonly statistics: Statistics;
  readonly seeding: Seeding;
  readonly seconds: number;
}

const poolOf = (trials: readonly LoggedTrial[]): Statistics => pool(trials.map(({ log }) => log.report));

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
class Examiner {
  private readonly trials: Trial[] = [];
  private pooled: LoggedTrial[] = [];
  private statistics = poolOf([]);
  private seeding: Seeding = 'fresh';

  constructor(
    private readonly examinee: Examinee,
    private readonly onProgress: (share: number, runs: number) => void,
  ) {}

  async conduct(): Promise<Exam> {
    for (const [index, world] of RULE_WORLDS.entries()) {
      if (this.isHopeless) break;
      this.trials.push(await this.examinee.run(world, 1));
      this.onProgress((SHORT_SHARE * (index + 1)) / RULE_WORLDS.length, this.trials.length);
    }
    await this.playLongGames();
    const { trials, pooled, statistics, seeding } = this;
    return { trials, pooled, statistics, seeding, seconds: this.examinee.elapsed() };
  }

  /** More runs would only take time. */
  private get isHopeless(): boolean {
    const { trials } = this;
    const hangs = trials.filter(({ end }) => end.by === 'time').length;
    return hangs >= MOST_HANGS || (trials.length >= MOST_FAILURES && !trials.some(isReadable));
  }

  private get hasSeenEnough(): boolean {
    const seconds = this.examinee.elapsed();
    if (sharpness(this.statistics) === 1 || seconds > MOST_SECONDS) return true;
    // A broken rule may keep some draws from ever coming.
    if (findingsOf(this.trials).length > 0) return seconds >= USUAL_SECONDS || this.pooled.length >= 2 * AMPLE_GAMES;
    if (seconds < USUAL_SECONDS) return false;
    const open = this.statistics.tests.filter(({ verdict }) => verdict === 'too little data');
    return !open.some(({ draws, needed }) => draws / needed > seconds / MOST_SECONDS);
  }

  private async playLongGames(): Promise<void> {
    let [levels, mostLevels, failures] = [LEVELS.first, LEVELS.usual, 0];
    for (let count = 0; count < MOST_LONG_GAMES && !this.isHopeless && !this.hasSeenEnough; count++) {
      if (this.seeding === 'clock') await this.examinee.nextSecond();
      const trial = await this.examinee.run(longWorld(levels), LONG_GAME_PATIENCE);
      this.trials.push(trial);
      if (!isReadable(trial) || trial.end.by === 'time' || trial.end.by === 'size') {
        if (++failures === MOST_FAILURES) return;
        levels = mostLevels = Math.max(LEVELS.least, levels / 10);
        continue;
      }
      this.count(trial);
      if (this.seeding === 'fixed' && failures === 0) mostLevels = LEVELS.most;
      if (levels < mostLevels && this.canGrow(trial)) levels *= 10;
      else if (this.seeding === 'fixed') return;
    }
  }

  private count(trial: LoggedTrial): void {
    const last = this.pooled.at(-1);
    if (last?.world.levels !== trial.world.levels) this.pooled = [];
    else if (poolOf([last, trial]).repeats > 0) this.seeding = this.seeding === 'fresh' ? 'clock' : 'fixed';
    this.pooled.push(trial);
    this.statistics = poolOf(this.pooled);
    const share = Math.max(sharpness(this.statistics), Math.min(this.examinee.elapsed() / USUAL_SECONDS, 0.95));
    this.onProgress(SHORT_SHARE + (1 - SHORT_SHARE) * share, this.trials.length);
  }

  /** Whether ten times the levels would be well within the limits, so that passing one is the program's fault. */
  private canGrow({ seconds, log }: LoggedTrial): boolean {
    const startUp = Math.min(...this.trials.map((trial) => trial.seconds));
    return 10 * (seconds - startUp) < this.examinee.timeLimit && log.bytes < MOST_BYTES_A_MOVE * log.report.moves;
  }
}

export const conductExam = (examinee: Examinee, onProgress = (_share: number, _runs: number) => {}): Promise<Exam> =>
  new Examiner(examinee, onProgress).conduct();
