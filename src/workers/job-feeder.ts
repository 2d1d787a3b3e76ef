import type { ThreadPool } from './thread-pool';

export interface JobClient<Request, Answer> {
  wanted(): Request | undefined;
  onAnswer(request: Request, answer: Answer): void;
  onError(error: unknown): void;
}

/** Gives a pool one job at a time. There is no queue, so it never starts on what is no longer wanted. */
export class JobFeeder<Request, Answer> {
  /** Cancels what is under way. Absent while nothing is. */
  private cancel: (() => void) | undefined;
  private isStopped = false;

  constructor(
    private readonly pool: ThreadPool<Request, Answer>,
    private readonly client: JobClient<Request, Answer>,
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
    if (request === undefined) {
      this.cancel = undefined;
      return;
    }
    this.cancel = pool.run(request, {
      onAnswer: (answer) => {
        client.onAnswer(request, answer);
        this.ask();
      },
      onError: client.onError,
    });
  }
}
