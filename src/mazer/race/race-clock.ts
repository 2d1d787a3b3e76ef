import type { Speed } from '../rules/rules';
import { halfTickMilliseconds } from './time';

const COUNTDOWN_SECONDS = 3;

/** When a run's time counts: after its start, and not in a pause, which ends with a countdown. */
export class RaceClock {
  isPaused = false;
  /** It waits for the first key, for as long as that takes. */
  isWaiting: boolean;
  /** The seconds left of the countdown. It is 0 while there is none. */
  count: number;
  /** How often the run was stopped. A pause before the start, or in a countdown, stops nothing. */
  pauses = 0;

  constructor(
    readonly speed: Speed,
    start: 'first key' | 'countdown',
  ) {
    this.isWaiting = start === 'first key';
    this.count = this.isWaiting ? 0 : COUNTDOWN_SECONDS;
  }

  get isRunning(): boolean {
    return !this.isPaused && this.hasStarted;
  }

  /** Milliseconds from one call of `tick` to the next. */
  get period(): number | undefined {
    if (this.isPaused || this.isWaiting) return undefined;
    return this.count > 0 ? 1000 : halfTickMilliseconds(this.speed);
  }

  /** Whether half a tick has gone by in the game. */
  tick(): boolean {
    if (this.isRunning) return true;
    if (!this.isPaused && this.count > 0) this.count--;
    return false;
  }

  /** Ends the wait, or cuts the countdown short. */
  go(): void {
    if (!this.isPaused) [this.isWaiting, this.count] = [false, 0];
  }

  pause(): void {
    if (this.isRunning) this.pauses++;
    this.isPaused = true;
  }

  resume(): void {
    if (this.isPaused && !this.isWaiting) this.count = COUNTDOWN_SECONDS;
    this.isPaused = false;
  }

  /** Goes on as if the pause had never been. */
  undoPause(): void {
    if (this.isPaused && this.hasStarted) this.pauses--;
    this.isPaused = false;
  }

  private get hasStarted(): boolean {
    return !this.isWaiting && this.count === 0;
  }
}
