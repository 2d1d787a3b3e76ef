export interface Clock {
  /** Milliseconds since any fixed moment. */
  now(): number;
  /** Calls `action` once after `delay` milliseconds, and returns a function that cancels the call. */
  after(delay: number, action: () => void): () => void;
}

/**
 * Calls `onTick` at a fixed rate. Ticks are due at multiples of the period, so small delays do not add up.
 * After a stall the missed ticks are dropped, and a whole period passes before the next one.
 */
export class TickLoop {
  private period: number | undefined;
  private cancel: (() => void) | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly onTick: () => void,
  ) {}

  /** `undefined` stops the loop. Setting the period that it already has leaves its beat alone. */
  setPeriod(period: number | undefined): void {
    if (period === this.period) return;
    this.cancel?.();
    this.period = period;
    if (period !== undefined) this.schedule(this.clock.now() + period, period);
  }

  private schedule(due: number, period: number): void {
    this.cancel = this.clock.after(due - this.clock.now(), () => {
      const now = this.clock.now();
      const stalled = now - due > period / 2;
      this.schedule((stalled ? now : due) + period, period);
      this.onTick();
    });
  }
}
