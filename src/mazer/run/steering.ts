import { type Input, STOP } from '../rules/game';

const QUEUE_LENGTH = 2;
const SILENCE_MILLISECONDS = 1000;

/** Turns key presses, which come at any time and repeat when held, into at most one input a tick. */
export class Steering {
  private queue: Input[] = [];
  private blocked: { input: Input; lastHeard: number } | undefined;

  get newest(): Input | undefined {
    return this.queue.at(-1);
  }

  /** `input` is absent for a key that does not steer. `heading` is what the snake is doing now. */
  press(input: Input | undefined, heading: Input, now: number): void {
    const { blocked } = this;
    if (blocked && blocked.input === input && now - blocked.lastHeard < SILENCE_MILLISECONDS) {
      blocked.lastHeard = now;
      return;
    }
    this.blocked = undefined;
    const isRepeat = input === (this.newest ?? heading);
    if (input !== undefined && !isRepeat && this.queue.length < QUEUE_LENGTH) this.queue.push(input);
  }

  take(): Input | undefined {
    return this.queue.shift();
  }

  /** Ignores the direction that hit a wall for as long as its key is held, or it would take every life. */
  hitWall(direction: Input, now: number): void {
    // A turn that is already waiting shows that the player has let go.
    const hasTurned = this.queue.some((input) => input !== STOP);
    this.blocked = hasTurned ? undefined : { input: direction, lastHeard: now };
  }
}
