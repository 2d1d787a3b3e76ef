export interface Key {
  readonly kind: 'key';
  /** A character in lower case, or a word such as `up`, `space`, `enter`, `escape` or `ctrl-c`. */
  readonly name: string;
  /** What the key types, if anything. */
  readonly text: string;
  /** Held with an arrow or Tab. */
  readonly shift: boolean;
  /** Alt or Ctrl was held with an arrow or Delete. With a character or Backspace, the name says so: `alt-b`. */
  readonly byWord?: boolean;
  /** An arrow so slow to arrive that its first byte has already been given out as Esc. */
  readonly isLate?: boolean;
}

export interface Paste {
  readonly kind: 'paste';
  readonly text: string;
}

export interface Mouse {
  readonly kind: 'mouse';
  readonly action: 'press' | 'drag' | 'release' | 'wheel-up' | 'wheel-down';
  readonly isRightButton: boolean;
  readonly x: number;
  readonly y: number;
}

/** The terminal's answer to a question that we sent after a frame. It shows that the frame has arrived. */
export interface Receipt {
  readonly kind: 'receipt';
}

export type InputEvent = Key | Paste | Mouse;

export const namedKey = (name: string, shift = false): Key => ({ kind: 'key', name, text: '', shift });

export function characterKey(text: string): Key {
  return { kind: 'key', name: text === ' ' ? 'space' : text.toLowerCase(), text, shift: false };
}

/** A key's name as the screen shows it. */
export function keyLabel(name: string): string {
  const arrow = '↑↓←→'[['up', 'down', 'left', 'right'].indexOf(name)];
  const short = { escape: 'Esc', pageup: 'PgUp', pagedown: 'PgDn' }[name];
  return arrow ?? short ?? name.replace(/(?<=^|^ctrl-|^alt-)./gu, (initial) => initial.toUpperCase());
}

/** -1 for left, 1 for right, and 0 for anything else. */
export const sidewaysStep = (direction: string): number => Number(direction === 'right') - Number(direction === 'left');

/** 1 for up, -1 for down, and 0 for anything else. */
export const upwardStep = (direction: string): number => Number(direction === 'up') - Number(direction === 'down');

const LATIN = 'qwertyuiopasdfghjklzxcvbnm';
const CYRILLIC = 'йцукенгшщзфывапролдячсмить';
/** The key in Q's place types a semicolon. */
const GREEK = ';ςερτυθιοπασδφγηξκλζχψωβνμ';
/** Where the Ukrainian and Belarusian layouts differ from the Russian one. */
const VARIANTS: Readonly<Record<string, string>> = { і: 's', ў: 'o' };

/** Names a Cyrillic or Greek letter by the Latin one on the same key, so that letter keys work by position. */
export class KeyboardLayout {
  private isGreek = false;

  /** What the key types is left as it is. */
  byPosition(key: Key): Key {
    const { name } = key;
    if (name.length !== 1) return key;
    if (name === ';') return this.isGreek ? { ...key, name: 'q' } : key;
    const latin = LATIN[Math.max(CYRILLIC.indexOf(name), GREEK.indexOf(name))] ?? VARIANTS[name];
    if (latin || LATIN.includes(name)) this.isGreek = GREEK.includes(name);
    return latin ? { ...key, name: latin } : key;
  }
}
