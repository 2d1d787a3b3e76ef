const COUNTDOWN_SECONDS = 3;

/** When a race's ticks count: after a countdown, and not in a pause, which ends with the same countdown. */
export class RaceClock {
  isPaused = false;
  /** The seconds left of the countdown. It is 0 while the race runs. */
  count = COUNTDOWN_SECONDS;
  /** How often the race was stopped. A pause in a countdown stops nothing. */
  pauses = 0;

  constructor(readonly tickMilliseconds: number) {}

  /** Milliseconds from one call of `tick` to the next. */
  get period(): number | undefined {
    if (this.isPaused) return undefined;
    return this.count > 0 ? 1000 : this.tickMilliseconds;
  }

  /** Whether the game is to take a tick. */
  tick(): boolean {
    if (this.isPaused) return false;
    if (this.count === 0) return true;
    this.count--;
    return false;
  }

  /** Cuts the countdown short. */
  go(): void {
    if (!this.isPaused) this.count = 0;
  }

  pause(): void {
    if (this.isPaused) return;
    this.isPaused = true;
    if (this.count === 0) this.pauses++;
  }

  resume(): void {
    if (!this.isPaused) return;
    this.isPaused = false;
    this.count = COUNTDOWN_SECONDS;
  }

  /** Goes on as if the pause had never been. */
  undoPause(): void {
    if (!this.isPaused) return;
    this.isPaused = false;
    if (this.count === 0) this.pauses--;
  }
}
