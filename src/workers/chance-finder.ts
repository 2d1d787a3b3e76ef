import type { Worker } from 'node:worker_threads';
import type { GameId } from '../mario/rules/game';
import type { Rating } from '../mario/show/chance';
import { startWorker } from './start-worker';

export interface ChanceRequest {
  readonly id: GameId;
  readonly move: number;
}

/** Rates moves on another thread, one at a time. There is no queue, so it never works on what is no longer wanted. */
export class ChanceFinder {
  private worker: Worker | undefined;
  private isBusy = false;
  private isStopped = false;

  constructor(
    private readonly wanted: () => ChanceRequest | undefined,
    private readonly onFound: (request: ChanceRequest, rating: Rating) => void,
  ) {}

  /** Says that something may be wanted. It returns at once: even starting the thread waits until the frame is out. */
  nudge(): void {
    if (this.isBusy) return;
    this.isBusy = true;
    setImmediate(() => this.ask());
  }

  stop(): void {
    this.isStopped = true;
    void this.worker?.terminate();
  }

  private ask(): void {
    const request = this.isStopped ? undefined : this.wanted();
    this.isBusy = request !== undefined;
    if (!request) return;
    this.worker ??= startWorker('chance');
    this.worker.postMessage(request);
    this.worker.once('message', (rating: Rating) => {
      if (!this.isStopped) this.onFound(request, rating);
      this.ask();
    });
  }
}
