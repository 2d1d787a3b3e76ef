import { Worker } from 'node:worker_threads';
import { shipped } from '../system/folders';
import { leaveDeletedFolder } from '../system/typed-path';

/** A thread that has had no job for this long is ended, to give its memory back. */
const IDLE_MILLISECONDS = 30_000;

export interface JobListener<Answer> {
  onAnswer(answer: Answer): void;
  onError(error: unknown): void;
}

interface Job<Request, Answer> extends JobListener<Answer> {
  readonly request: Request;
}

/**
 * At most `size` threads that do the job of this `name` in `threads/pool.ts`. Requests start in the order
 * that they were given, so any number of `App`s can share a pool. Threads are started only as they are needed.
 */
export class ThreadPool<Request, Answer> {
  private readonly waiting = new Set<Job<Request, Answer>>();
  private readonly busy = new Map<Worker, Job<Request, Answer>>();
  private readonly idle = new Map<Worker, NodeJS.Timeout>();

  constructor(
    private readonly name: string,
    readonly size: number,
  ) {}

  get jobCount(): number {
    return this.waiting.size + this.busy.size;
  }

  get threadCount(): number {
    return this.busy.size + this.idle.size;
  }

  /** Returns a function that cancels the job, even in the middle of its work. The listener then hears nothing. */
  run(request: Request, listener: JobListener<Answer>): () => void {
    const job = { ...listener, request };
    this.waiting.add(job);
    this.startWaitingJobs();
    return () => {
      this.waiting.delete(job);
      for (const [worker, its] of this.busy) if (its === job) this.endThread(worker);
      // Later, so that cancelling several jobs does not start a thread for each of the others.
      queueMicrotask(() => this.startWaitingJobs());
    };
  }

  ask(request: Request): Promise<Answer> {
    return new Promise((onAnswer, onError) => this.run(request, { onAnswer, onError }));
  }

  /** Drops every job, and settles when the threads have ended. */
  async close(): Promise<void> {
    this.waiting.clear();
    await Promise.all([...this.busy.keys(), ...this.idle.keys()].map((worker) => this.endThread(worker)));
  }

  private startWaitingJobs(): void {
    for (const job of this.waiting) {
      if (this.busy.size === this.size) return;
      const [worker = this.startThread()] = this.idle.keys();
      clearTimeout(this.idle.get(worker));
      this.idle.delete(worker);
      this.waiting.delete(job);
      this.busy.set(worker, job);
      worker.ref();
      worker.postMessage(job.request);
    }
  }

  private startThread(): Worker {
    leaveDeletedFolder();
    // Its garbage is all short-lived, and by default the space for that would grow with the length of the run.
    const resourceLimits = { maxYoungGenerationSizeMb: 4 };
    const worker = new Worker(shipped('dist', 'pool-worker.cjs'), { workerData: this.name, resourceLimits });
    worker.on('message', (answer: Answer) => {
      const job = this.busy.get(worker);
      if (!job) return;
      this.busy.delete(worker);
      this.idle.set(worker, setTimeout(() => this.endThread(worker), IDLE_MILLISECONDS).unref());
      worker.unref();
      this.startWaitingJobs();
      try {
        job.onAnswer(answer);
      } catch (error) {
        job.onError(error);
      }
    });
    return worker.on('error', (error) => {
      const job = this.busy.get(worker);
      this.endThread(worker);
      this.startWaitingJobs();
      job?.onError(error);
    });
  }

  private endThread(worker: Worker): Promise<number> {
    clearTimeout(this.idle.get(worker));
    this.idle.delete(worker);
    this.busy.delete(worker);
    return worker.terminate();
  }
}
