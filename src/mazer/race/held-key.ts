/** Longer than a keyboard waits before it repeats a key, and than it waits between repeats. */
const FIRST_REPEAT_MILLISECONDS = 700;
const NEXT_REPEAT_MILLISECONDS = 250;

/** Tells a key that is held down from one that is pressed again. A terminal sends the same for both. */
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
