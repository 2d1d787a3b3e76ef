// A terminal sends no key-up, so a key that is held or late can be told only by its timing.

import type { Clock } from '../../../core/tick-loop';
import type { Key } from '../../kit/input';

/** A turn that was already on its way when the game ended comes within this, and so does a held key's next repeat. */
const LATE_MILLISECONDS = 300;
/** Longer than the wait before a held key starts to repeat. */
const FIRST_REPEAT_MILLISECONDS = 700;
/** An arrow that a slow link has split arrives as Esc, after the wait for its other half. */
const LATE_ESCAPE_MILLISECONDS = 500;
/** Longer than a keyboard waits between repeats. */
const NEXT_REPEAT_MILLISECONDS = 250;

/** Tells a key that is held down from one that is pressed again. */
export class HeldKey {
  private last: { name: string; at: number; wasRepeat: boolean } | undefined;

  /** Give it every key: only the last one pressed can repeat. */
  repeats(name: string, now: number): boolean {
    const { last } = this;
    const wait = last?.wasRepeat ? NEXT_REPEAT_MILLISECONDS : FIRST_REPEAT_MILLISECONDS;
    const wasRepeat = last?.name === name && now - last.at < wait;
    this.last = { name, at: now, wasRepeat };
    return wasRepeat;
  }
}

/** Tells the keys that are still arriving from a game, held or late, from the first one meant for the next screen. */
export class StrayKeys {
  private readonly used = new Set<string>();
  private last = { text: '', at: -Infinity, isRepeating: false };
  private endedAt = -Infinity;
  private lastStrayAt = -Infinity;

  constructor(
    private readonly clock: Clock,
    private readonly isSteering: (key: Key) => boolean,
  ) {}

  get isQuiet(): boolean {
    return this.now - this.lastStrayAt >= LATE_MILLISECONDS;
  }

  /** Call with each key of the game. */
  hear(key: Key): void {
    const [{ now, last }, { text }] = [this, key];
    if (!this.isSteering(key)) return;
    this.used.add(text);
    this.last = { text, at: now, isRepeating: text === last.text && now - last.at < LATE_MILLISECONDS / 2 };
  }

  gameEnded(): void {
    this.endedAt = this.lastStrayAt = this.now;
  }

  swallows(key: Key): boolean {
    const { now, last } = this;
    if (key.name === 'escape') return now - this.endedAt < LATE_ESCAPE_MILLISECONDS;
    // Only the last key pressed can be repeating, and only those that the player steers with can be late.
    const isHeld = key.text === last.text && !last.isRepeating && now - last.at < FIRST_REPEAT_MILLISECONDS;
    const isStray = this.isSteering(key) && this.used.has(key.text) && (isHeld || !this.isQuiet);
    if (isStray) this.hear(key);
    else this.used.clear();
    this.lastStrayAt = isStray ? now : -Infinity;
    return isStray;
  }

  private get now(): number {
    return this.clock.now();
  }
}
