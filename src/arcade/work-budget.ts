// All guests share one thread. This slows those who keep it busy, with Mario or a key held on the maze generator,
// so that nobody's ticks wait for them.
import { clamp } from '../core/numbers';
import type { Clock } from '../core/tick-loop';

/** Of a core: what all the guests should take together. */
const TOTAL = 0.5;
/** Of a core, for each guest. Ordinary play takes less than the least. */
const SHARE = { least: 0.005, most: 0.25 };
const REVIEW_MILLISECONDS = 500;
/** A guest may do this much work at once before they have to wait. */
const BURST_MILLISECONDS = 100;

/** The share of a core that each guest may have. It falls while the total is too high, and then recovers. */
export class FairShare {
  private share = SHARE.most;
  /** Each guest's work since the last review. */
  private readonly work = new Map<unknown, number>();
  private reviewedAt = 0;

  constructor(private readonly clock: Clock) {}

  get value(): number {
    const elapsed = this.clock.now() - this.reviewedAt;
    if (elapsed < REVIEW_MILLISECONDS) return this.share;
    const loads = [...this.work.values()].map((milliseconds) => milliseconds / elapsed);
    const total = loads.reduce((all, load) => all + load, 0);
    const next =
      total > TOTAL
        ? (Math.min(this.share, Math.max(...loads)) * TOTAL) / total
        : this.share * 1.1 ** (elapsed / REVIEW_MILLISECONDS);
    this.share = clamp(next, SHARE.least, SHARE.most);
    this.reviewedAt += elapsed;
    this.work.clear();
    return this.share;
  }

  note(guest: unknown, milliseconds: number): void {
    this.work.set(guest, (this.work.get(guest) ?? 0) + milliseconds);
  }
}

/** One guest's use of their share. */
export class WorkBudget {
  /** Milliseconds of work that have not been paid for by waiting. */
  private debt = 0;
  private debtAt = 0;

  constructor(
    private readonly clock: Clock,
    private readonly share: FairShare,
  ) {}

  /** The milliseconds to wait before doing more. */
  get wait(): number {
    this.pay();
    return Math.max(0, (this.debt - BURST_MILLISECONDS) / this.share.value);
  }

  spend(work: () => void): void {
    const started = this.clock.now();
    work();
    const milliseconds = this.clock.now() - started;
    this.pay();
    this.debt += milliseconds;
    this.share.note(this, milliseconds);
  }

  private pay(): void {
    const now = this.clock.now();
    this.debt = Math.max(0, this.debt - (now - this.debtAt) * this.share.value);
    this.debtAt = now;
  }
}

/** Half a tick is a multiple of it at every speed, so a run's beat stays even. */
const STEP_MILLISECONDS = 10;

/** Gathers the timers that are due at about the same time. Waking up for each costs more than most ticks do. */
export function coarseClock(clock: Clock, onError: (error: unknown) => void): Clock {
  const steps = new Map<number, { readonly actions: Set<() => void>; readonly cancel: () => void }>();
  const run = (step: number) => {
    const actions = steps.get(step)?.actions ?? [];
    steps.delete(step);
    for (const action of actions) {
      try {
        action();
      } catch (error) {
        onError(error);
      }
    }
  };
  return {
    now: () => clock.now(),
    after(delay, action) {
      const now = clock.now();
      const step = Math.ceil((now + Math.max(0, delay)) / STEP_MILLISECONDS);
      const timer = steps.get(step) ?? {
        actions: new Set(),
        cancel: clock.after(step * STEP_MILLISECONDS - now, () => run(step)),
      };
      const own = () => action();
      steps.set(step, timer);
      timer.actions.add(own);
      return () => {
        timer.actions.delete(own);
        if (timer.actions.size > 0 || steps.get(step) !== timer) return;
        timer.cancel();
        steps.delete(step);
      };
    },
  };
}
