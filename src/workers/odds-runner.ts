import type { Worker } from 'node:worker_threads';
import { clamp } from '../core/numbers';
import { type Odds, summarise } from '../mario/odds/summary';
import { emptyTally, mergeInto, type Tally } from '../mario/odds/tally';
import type { World } from '../mario/world/world';
import { startWorker } from './start-worker';

export const DEFAULT_GAMES = 100_000;

/** Long enough that messages cost nothing, short enough that Ctrl-C is answered at once. */
const BATCH_MILLISECONDS = 40;
/** Before any game has been timed: roughly the cells that can be laid and walked in that time. */
const CELLS_IN_FIRST_BATCH = 500_000;

export interface Batch {
  readonly point: number;
  readonly world: World;
  readonly seed: string;
  readonly first: number;
  readonly count: number;
}

export interface BatchResult {
  readonly point: number;
  readonly tally: Tally;
  readonly milliseconds: number;
}

export interface OddsJob {
  /** Each is played with the same seeds, so that differences between them are not luck. */
  readonly worlds: readonly World[];
  readonly seed: string;
  readonly games: number;
  readonly threads: number;
  /** Called for each world, in order. */
  onOdds(odds: Odds): void;
  onProgress?(gamesPlayed: number): void;
}

/** Plays games on worker threads. Batches are handed out in order, so a stopped run has played the first so many. */
export class OddsRun {
  readonly finished: Promise<void>;
  private readonly tallies = new Map<number, Tally>();
  private handedOut = { point: 0, games: 0, batchSize: 0 };
  private reported = 0;
  private played = 0;
  private isStopped = false;

  constructor(private readonly job: OddsJob) {
    const threads = Math.min(job.threads, job.games * job.worlds.length);
    this.finished = Promise.all(Array.from({ length: threads }, () => this.employ(startWorker('odds')))).then(() =>
      this.report(true),
    );
  }

  /** Lets the batches under way finish, and reports what there is. */
  stop(): void {
    this.isStopped = true;
  }

  /** The odds so far of the world being played. */
  peek(): Odds | undefined {
    const { worlds, seed, games } = this.job;
    const tally = this.tallies.get(this.reported);
    return tally && summarise(tally, worlds[this.reported], seed, games);
  }

  private employ(worker: Worker): Promise<void> {
    return new Promise((resolve, reject) => {
      let underWay = 0;
      const feed = () => {
        // Two at a time, so that the worker never waits for us.
        for (let batch: Batch | undefined; underWay < 2; underWay++) {
          batch = this.nextBatch();
          if (!batch) break;
          worker.postMessage(batch);
        }
        if (underWay === 0) void worker.terminate().then(() => resolve());
      };
      worker.on('error', reject).on('message', (result: BatchResult) => {
        underWay--;
        this.collect(result);
        feed();
      });
      feed();
    });
  }

  private nextBatch(): Batch | undefined {
    const { worlds, seed, games } = this.job;
    if (this.handedOut.games === games) this.handedOut = { point: this.handedOut.point + 1, games: 0, batchSize: 0 };
    const { point, games: first, batchSize } = this.handedOut;
    if (this.isStopped || point === worlds.length) return undefined;
    const world = worlds[point];
    const guess = CELLS_IN_FIRST_BATCH / (world.levels * world.size ** 2 + 50);
    const count = clamp(Math.floor(batchSize || guess), 1, games - first);
    this.handedOut.games += count;
    return { point, world, seed, first, count };
  }

  private collect({ point, tally, milliseconds }: BatchResult): void {
    const total = this.tallies.get(point) ?? emptyTally();
    mergeInto(total, tally);
    this.tallies.set(point, total);
    if (point === this.handedOut.point) {
      this.handedOut.batchSize = tally.games * Math.min(4, BATCH_MILLISECONDS / milliseconds);
    }
    this.played += tally.games;
    this.report(false);
    this.job.onProgress?.(this.played);
  }

  private report(evenIfPartial: boolean): void {
    while (evenIfPartial || this.tallies.get(this.reported)?.games === this.job.games) {
      const odds = this.peek();
      if (!odds) return;
      this.tallies.delete(this.reported++);
      this.job.onOdds(odds);
    }
  }
}
