import type { Worker } from 'node:worker_threads';
import { clamp } from '../core/numbers';
import { type Odds, summarise } from '../mario/odds/summary';
import { emptyTally, mergeInto, type OddsTally } from '../mario/odds/tally';
import type { World } from '../mario/world/world';
import { startWorker } from './start-worker';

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

export interface OddsJob {
  /** Each is played with the same seeds, so that differences between them are not luck. */
  readonly worlds: readonly World[];
  readonly seed: string;
  readonly games: number;
  readonly threads: number;
  /** Called for each world, in order. It is not called for a world of which no game was finished. */
  onOdds(odds: Odds): void;
  onProgress?(gamesPlayed: number): void;
}

/** Plays games on worker threads. They are counted in order, so a stopped run has counted the first so many. */
export class OddsRun {
  /** Settles once the last odds have been given and the threads have ended. */
  readonly finished: Promise<void>;
  private readonly workers: Worker[];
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

  constructor(private readonly job: OddsJob) {
    const threads = Math.min(job.threads, job.games * job.worlds.length);
    this.workers = Array.from({ length: threads }, () => startWorker('odds'));
    this.finished = Promise.all(this.workers.map((worker) => this.employ(worker)))
      .then(() => this.report())
      .finally(() => this.stop());
  }

  /** Ends the threads at once, in the middle of their games, and reports what has been counted. */
  stop(): void {
    this.isStopped = true;
    for (const worker of this.workers) void worker.terminate();
  }

  /** The odds so far of the world being played. */
  peek(): Odds | undefined {
    const { worlds, seed, games } = this.job;
    return this.tally.games === 0 ? undefined : summarise(this.tally, worlds[this.point], seed, games);
  }

  private employ(worker: Worker): Promise<unknown> {
    let underWay = 0;
    const feed = () => {
      // Two at a time, so that the worker never waits for us.
      for (; underWay < 2; underWay++) {
        const range = this.nextRange();
        if (!range) break;
        worker.postMessage(range);
      }
      if (underWay === 0) void worker.terminate();
    };
    worker.on('message', (played: PlayedRange) => {
      if (this.isStopped) return;
      underWay--;
      this.collect(played);
      feed();
    });
    feed();
    return new Promise((resolve, reject) => worker.on('exit', resolve).on('error', reject));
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
