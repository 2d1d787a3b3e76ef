import type { App } from '../../app';
import type { Key } from '../../kit/input';

/** Longer than the wait before a held key starts to repeat. */
const QUIET_MILLISECONDS = 700;

/** Tells the keys that are still arriving from a game, held or late, from the first one meant for the next screen. */
export class StrayKeys {
  private lastHeard: number | undefined;

  constructor(
    private readonly app: App,
    private readonly keysUsed: ReadonlySet<string>,
  ) {
    this.lastHeard = app.host.clock.now();
  }

  swallows(key: Key): boolean {
    const now = this.app.host.clock.now();
    // A capital is the start of a name, unless the game was played in capitals.
    const isGameKey =
      (this.app.actionOf(key) ?? 'restart') !== 'restart' &&
      (key.text === key.text.toLowerCase() || this.keysUsed.has(key.text));
    const isStray = Boolean(isGameKey) && this.lastHeard !== undefined && now - this.lastHeard < QUIET_MILLISECONDS;
    this.lastHeard = isStray ? now : undefined;
    return isStray;
  }
}
