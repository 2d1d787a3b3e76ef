import { HeldKey } from '../../../mazer/race/held-key';
import type { RaceClock } from '../../../mazer/race/race-clock';
import type { App } from '../../app';
import type { Key } from '../../kit/input';
import type { KeyTable } from '../../kit/keys';

/** The keys that pause a race, resume it and give it up. */
export class PauseKeys {
  private readonly held = new HeldKey();
  /** Set while the last key was Esc: whether it was that Esc that paused the race. */
  private escape: { didPause: boolean } | undefined;

  constructor(
    private readonly app: App,
    private readonly clock: RaceClock,
    private readonly giveUp: () => void,
    /** The keys that steer, if they are not the player's own. */
    private readonly taken?: readonly string[],
  ) {}

  /** The next Esc gives up. */
  get isArmed(): boolean {
    return this.escape !== undefined && this.clock.isPaused;
  }

  get rows(): KeyTable {
    const { app, clock } = this;
    const { isPaused } = clock;
    const pause = app.keysOf('pause', this.taken);
    return [
      { keys: pause, hint: 'pause', help: 'pause, which hides the board', when: !isPaused, run: () => clock.pause() },
      { keys: [...pause, 'enter'], hint: 'resume', when: isPaused, run: () => clock.resume() },
      {
        keys: ['escape'],
        label: this.isArmed || clock.isWaiting ? undefined : 'Esc Esc',
        hint: clock.isWaiting ? 'back' : 'give up',
        help: 'pause, and then give up',
        run: () => this.pressEscape(),
      },
    ];
  }

  /** For the scene's `intercept`. Returns true for a key that is to do nothing. */
  intercept(key: Key): boolean {
    const isHeld = this.held.repeats(key.name, this.app.host.clock.now());
    if (key.name === 'escape') return false;
    // A slow link can split an arrow, whose first byte then arrives as Esc.
    if (key.isLate && this.escape?.didPause) this.clock.undoPause();
    this.escape = undefined;
    return isHeld && this.app.keysOf('pause', this.taken).includes(key.name);
  }

  private pressEscape(): void {
    if (this.isArmed || this.clock.isWaiting) this.giveUp();
    else this.escape = { didPause: !this.clock.isPaused };
    this.clock.pause();
  }
}
