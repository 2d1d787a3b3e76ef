import { type Input, STOP } from '../rules/game';

const QUEUE_LENGTH = 2;
const SILENCE_MILLISECONDS = 1000;

/** Turns key presses, which come at any time and repeat when held, into at most one input a tick. */
export class Steering {
  /** Ticks come twice as fast, until the next turn, stop or crash. */
  isDashing = false;
  /** A dash was asked for at rest, and waits for the next move. */
  holdsDash = false;
  private queue: { readonly input: Input; thenDash: boolean }[] = [];
  private blocked: { input: Input; lastHeard: number } | undefined;

  get newest(): Input | undefined {
    return this.queue.at(-1)?.input;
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
    if (input === STOP) this.holdsDash = false;
    if (input !== undefined && !isRepeat && this.queue.length < QUEUE_LENGTH)
      this.queue.push({ input, thenDash: false });
  }

  /** A dash that is asked for behind a waiting turn begins with that turn. */
  dash(heading: Input): void {
    const waiting = this.queue.at(-1);
    if ((waiting?.input ?? heading) === STOP) this.holdsDash = true;
    else if (waiting) waiting.thenDash = true;
    else this.isDashing = true;
  }

  endDash(): void {
    this.isDashing = false;
  }

  take(): Input | undefined {
    const turn = this.queue.shift();
    if (turn?.input === STOP) this.isDashing = false;
    else if (turn) [this.isDashing, this.holdsDash] = [turn.thenDash || this.holdsDash, false];
    return turn?.input;
  }

  /** Returns a function that puts it back as it is now. */
  checkpoint(): () => void {
    const { isDashing, holdsDash } = this;
    const [queue, blocked] = [this.queue.map((turn) => ({ ...turn })), this.blocked && { ...this.blocked }];
    return () => Object.assign(this, { isDashing, holdsDash, queue, blocked });
  }

  /** Ignores the direction that hit a wall for as long as its key is held, or it would take every life. */
  hitWall(direction: Input, now: number): void {
    // A turn that is already waiting shows that the player has let go.
    const hasTurned = this.queue.some(({ input }) => input !== STOP);
    this.blocked = hasTurned ? undefined : { input: direction, lastHeard: now };
  }
}
