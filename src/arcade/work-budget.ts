import type { Clock } from '../core/tick-loop';

/** Of a core: what all the busy guests share, and the most that one of them gets. The rest is for those in play. */
const SHARED = 0.4;
const MOST_EACH = 0.25;
/** A guest may do this much work at once before they have to wait. */
const BURST_MILLISECONDS = 150;

/**
 * All guests share one thread. This slows those who keep it busy, with Mario at top speed or a key held on the maze
 * generator, so that nobody's ticks wait for them.
 */
export class WorkBudget {
  /** Milliseconds of work that have not been paid for by waiting. */
  private debt = 0;
  private debtAt = 0;

  /** `busy` is the same for all guests. */
  constructor(
    private readonly clock: Clock,
    private readonly busy: Set<WorkBudget>,
  ) {}

  /** The milliseconds to wait before doing more. */
  get wait(): number {
    this.pay();
    // Those who have gone quiet never ask, and would count as busy for good.
    if (this.debt > BURST_MILLISECONDS) for (const other of this.busy) other.pay();
    return Math.max(0, (this.debt - BURST_MILLISECONDS) / this.share);
  }

  spend(work: () => void): void {
    const started = this.clock.now();
    work();
    this.pay();
    this.debt += this.debtAt - started;
    if (this.debt > BURST_MILLISECONDS / 10) this.busy.add(this);
  }

  close(): void {
    this.busy.delete(this);
  }

  private get share(): number {
    return Math.min(MOST_EACH, SHARED / this.busy.size);
  }

  private pay(): void {
    const now = this.clock.now();
    this.debt = Math.max(0, this.debt - (now - this.debtAt) * this.share);
    this.debtAt = now;
    if (this.debt === 0) this.close();
  }
}
