import type { GameId } from '../mario/rules/game';
import type { Rating } from '../mario/show/chance';
import type { ThreadPool } from './thread-pool';

export interface ChanceRequest {
  readonly id: GameId;
  readonly move: number;
}

export type ChancePool = ThreadPool<ChanceRequest, Rating>;

export interface ChanceClient {
  wanted(): ChanceRequest | undefined;
  onFound(request: ChanceRequest, rating: Rating): void;
  onError(error: unknown): void;
}

/** Rates moves on another thread, one at a time. There is no queue, so it never works on what is no longer wanted. */
export class ChanceFinder {
  /** Cancels what is under way. Absent while nothing is. */
  private cancel: (() => void) | undefined;
  private isStopped = false;

  constructor(
    private readonly pool: ChancePool,
    private readonly client: ChanceClient,
  ) {}

  /** Says that something may be wanted. It returns at once: even starting the thread waits until the frame is out. */
  nudge(): void {
    if (this.cancel || this.isStopped) return;
    const soon = setImmediate(() => this.ask());
    this.cancel = () => clearImmediate(soon);
  }

  stop(): void {
    this.isStopped = true;
    this.cancel?.();
  }

  private ask(): void {
    const { pool, client } = this;
    const request = this.isStopped ? undefined : client.wanted();
    this.cancel =
      request &&
      pool.run(request, {
        onAnswer: (rating) => {
          client.onFound(request, rating);
          this.ask();
        },
        onError: client.onError,
      });
  }
}
