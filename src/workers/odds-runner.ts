import { clamp } from '../core/numbers';
import { type Odds, summarise } from '../mario/odds/summary';
import { emptyTally, mergeInto, type OddsTally } from '../mario/odds/tally';
import type { World } from '../mario/world/world';
import type { ThreadPool } from './thread-pool';

export const DEFAULT_GAMES = 100_000;

/** Long enough that messages cost nothing, short enough that a stop throws little away. */
const RANGE_MILLISECONDS = 40;
/** Before any game has been timed: roughly the cells that can be laid and walked in that time. */
const CELLS_IN_FIRST_RANGE = 500_000;

/** Some games in a row, for one thread to play. */
export interface GameRange {
  /** Its place among all the ranges of the run. */
  readonly order: number;
  readonly point: number;
  readonly world: World;
  readonly seed: string;
  readonly first: number;
  readonly count: number;
}

export interface PlayedRange extends Pick<GameRange, 'order' | 'point'> {
  readonly tally: OddsTally;
  readonly milliseconds: number;
}

export type OddsPool = ThreadPool<GameRange, PlayedRange>;

export interface OddsJob {
  /** Each is played with the same seeds, so that differences between them are not luck. */
  readonly worlds: readonly World[];
  readonly seed: string;
  readonly games: number;
  /** Called for each world, in order. It is not called for a world of which no game was finished. */
  onOdds(odds: Odds): void;
  onProgress?(gamesPlayed: number): void;
}

/** Plays games on worker threads. They are counted in order, so a stopped run has counted the first so many. */
export class OddsRun {
  /** Settles once the last odds have been given. */
  readonly finished: Promise<void>;
  private settle!: { resolve(): void; reject(error: unknown): void };
  /** What cancels each range that is being played, by its order. */
  private readonly underWay = new Map<number, () => void>();
  private handedOut = { point: 0, games: 0, rangeSize: 0 };
  private rangesHandedOut = 0;
  /** Ranges that came back before an earlier one, by their order. */
  private readonly early = new Map<number, PlayedRange>();
  private rangesCounted = 0;
  private gamesCounted = 0;
  /** The world being counted. */
  private point = 0;
  private tally = emptyTally();
  private isStopped = false;

  constructor(
    private readonly pool: OddsPool,
    private readonly job: OddsJob,
  ) {
    this.finished = new Promise<void>((resolve, reject) => {
      this.settle = { resolve, reject };
    }).then(() => this.report());
    this.handOut();
  }

  /** Stops at once, in the middle of the games under way, and reports what has been counted. */
  stop(): void {
    this.isStopped = true;
    for (const cancel of this.underWay.values()) cancel();
    this.settle.resolve();
  }

  /** The odds so far of the world being played. */
  peek(): Odds | undefined {
    const { worlds, seed, games } = this.job;
    return this.tally.games === 0 ? undefined : summarise(this.tally, worlds[this.point], seed, games);
  }

  /** One range for each of the pool's threads and no more, so that runs which share it take turns. */
  private handOut(): void {
    const onAnswer = (played: PlayedRange) => {
      this.underWay.delete(played.order);
      this.collect(played);
      this.handOut();
    };
    const onError = (error: unknown) => {
      this.settle.reject(error);
      this.stop();
    };
    while (!this.isStopped && this.underWay.size < this.pool.size) {
      const range = this.nextRange();
      if (!range) break;
      this.underWay.set(range.order, this.pool.run(range, { onAnswer, onError }));
    }
    if (this.underWay.size === 0) this.settle.resolve();
  }

  private nextRange(): GameRange | undefined {
    const { worlds, seed, games } = this.job;
    if (this.handedOut.games === games) this.handedOut = { point: this.handedOut.point + 1, games: 0, rangeSize: 0 };
    const { point, games: first, rangeSize } = this.handedOut;
    if (point === worlds.length) return undefined;
    const world = worlds[point];
    const guess = CELLS_IN_FIRST_RANGE / (world.levels * world.size ** 2 + 50);
    const count = clamp(Math.floor(rangeSize || guess), 1, games - first);
    this.handedOut.games += count;
    return { order: this.rangesHandedOut++, point, world, seed, first, count };
  }

  private collect(played: PlayedRange): void {
    if (played.point === this.handedOut.point) {
      this.handedOut.rangeSize = played.tally.games * Math.min(4, RANGE_MILLISECONDS / played.milliseconds);
    }
    this.early.set(played.order, played);
    for (let next = this.early.get(this.rangesCounted); next; next = this.early.get(this.rangesCounted)) {
      this.early.delete(this.rangesCounted++);
      mergeInto(this.tally, next.tally);
      this.gamesCounted += next.tally.games;
      if (this.tally.games === this.job.games) this.report();
    }
    if (this.gamesCounted > 0) this.job.onProgress?.(this.gamesCounted);
  }

  private report(): void {
    const odds = this.peek();
    if (!odds) return;
    this.tally = emptyTally();
    this.point++;
    this.job.onOdds(odds);
  }
}
