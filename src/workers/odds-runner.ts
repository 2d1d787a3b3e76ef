import { clamp } from '../core/numbers';
import { type Odds, summarise } from '../mario/odds/summary';
import { emptyTally, type GameRange, mergeInto, type OddsTally } from '../mario/odds/tally';
import type { World } from '../mario/world/world';
import type { ThreadPool } from './thread-pool';

export const DEFAULT_GAMES = 100_000;

/** Long enough that messages cost nothing, short enough that a stop throws little away. */
const RANGE_MILLISECONDS = 40;
/** Before any game has been timed: roughly the cells that can be laid and walked in a tenth of that time. */
const CELLS_IN_FIRST_RANGE = 500_000;

export type OddsPool = ThreadPool<GameRange, PlayedRange>;

export interface PlayedRange {
  readonly tally: OddsTally;
  readonly milliseconds: number;
}

/** `order` is its place among all the ranges of a run, and `point` its world's among the worlds. */
type OrderedRange = GameRange & { readonly order: number; readonly point: number };

const firstRangeSize = ({ levels, size }: World): number => CELLS_IN_FIRST_RANGE / (levels * size ** 2 + 50);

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
  /** What cancels each range that is being played. */
  private readonly underWay = new Map<OrderedRange, () => void>();
  private handedOut = { point: 0, games: 0, rangeSize: 0 };
  private rangesHandedOut = 0;
  /** Ranges that came back before an earlier one, by their order. */
  private readonly early = new Map<number, OddsTally>();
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
    const onError = (error: unknown) => {
      this.settle.reject(error);
      this.stop();
    };
    while (!this.isStopped && this.underWay.size < this.pool.size) {
      const range = this.nextRange();
      if (!range) break;
      const onAnswer = (played: PlayedRange) => {
        this.underWay.delete(range);
        this.collect(range, played);
        this.handOut();
      };
      this.underWay.set(range, this.pool.run(range, { onAnswer, onError }));
    }
    if (this.underWay.size === 0) this.settle.resolve();
  }

  private nextRange(): OrderedRange | undefined {
    const { worlds, seed, games } = this.job;
    if (this.handedOut.games === games) this.handedOut = { point: this.handedOut.point + 1, games: 0, rangeSize: 0 };
    const { point, games: first, rangeSize } = this.handedOut;
    if (point === worlds.length) return undefined;
    const world = worlds[point];
    const count = clamp(Math.floor(rangeSize || firstRangeSize(world)), 1, games - first);
    this.handedOut.games += count;
    return { order: this.rangesHandedOut++, point, world, seed, first, count };
  }

  private collect({ order, point }: OrderedRange, { tally, milliseconds }: PlayedRange): void {
    if (point === this.handedOut.point) {
      this.handedOut.rangeSize = tally.games * Math.min(4, RANGE_MILLISECONDS / milliseconds);
    }
    this.early.set(order, tally);
    for (let next = this.early.get(this.rangesCounted); next; next = this.early.get(this.rangesCounted)) {
      this.early.delete(this.rangesCounted++);
      mergeInto(this.tally, next);
      this.gamesCounted += next.games;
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
