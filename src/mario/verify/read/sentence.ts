import { interpret, type Meaning } from '../words/meaning';
import type { Quantity } from '../words/quantities';
import { detached } from './detached';

/** A line of words. */
export interface Sentence {
  readonly line: number;
  readonly text: string;
  readonly meaning: Meaning;
  readonly numbers: readonly number[];
}

export function valueIn({ numbers }: Sentence, { index, span }: Quantity): number {
  let value = numbers[index];
  for (let part = 1; part < span; part++) value = value * 1000 + numbers[index + part];
  return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? value : Math.sign(value) * Number.MAX_SAFE_INTEGER;
}

const ZERO = 48;
const MINUS = 45;
const MOST_REMEMBERED = 4000;
const isDigit = (code: number): boolean => code >= ZERO && code <= ZERO + 9;

/** The meanings met so far, by a hash of their wording. Logs of one program share them. */
const known = new Map<number, { readonly check: number; readonly meaning: Meaning }>();

/** For a number after a dash: "PL-1" is negative, but "2-3" and "--3" are not. */
function isNegative(text: string, at: number): boolean {
  const before = text.charCodeAt(at - 2);
  return !isDigit(before) && before !== MINUS;
}

/**
 * Reads a line, whose characters are also in `codes` from `start` on. A log has few wordings and many lines, so each
 * wording is worked out once.
 */
export function readSentence(text: string, codes: Uint16Array, start: number, line: number): Sentence {
  const end = start + text.length;
  const numbers: number[] = [];
  // Two unrelated hashes of all but the digits stand for the wording. Building it as a string is far slower.
  let key = 0;
  let check = 0;
  for (let at = start; at < end; at++) {
    let code = codes[at];
    if (isDigit(code)) {
      const first = at;
      let value = code - ZERO;
      while (at + 1 < end && isDigit(codes[at + 1])) value = value * 10 + codes[++at] - ZERO;
      const hasDash = value > 0 && first > start && codes[first - 1] === MINUS;
      numbers.push(hasDash && isNegative(text, first - start) ? -value : value);
      code = ZERO;
    }
    key = Math.imul(key ^ code, 0x01000193);
    check = (Math.imul(check, 0x5bd1e995) + code) | 0;
  }
  let entry = known.get(key >> 2);
  if (entry?.check !== check) {
    if (known.size >= MOST_REMEMBERED) known.clear();
    entry = { check, meaning: interpret(detached(text)) };
    known.set(key >> 2, entry);
  }
  return { line, text, meaning: entry.meaning, numbers };
}
