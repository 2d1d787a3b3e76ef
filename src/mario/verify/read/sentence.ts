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
  return Math.max(Math.min(value, Number.MAX_SAFE_INTEGER), Number.MIN_SAFE_INTEGER);
}

const ZERO = 48;
const MINUS = 45;
const MOST_REMEMBERED = 4000;
const isDigit = (code: number): boolean => code >= ZERO && code <= ZERO + 9;

/** The meanings met so far, by a hash of their wording. Logs of one program share them. */
const known = new Map<number, { readonly check: number; readonly meaning: Meaning }>();

/** "PL-1" is negative, but "2-3" and "--3" are not. */
function isNegative(text: string, at: number): boolean {
  if (text.charCodeAt(at - 1) !== MINUS) return false;
  const before = text.charCodeAt(at - 2);
  return !isDigit(before) && before !== MINUS;
}

/** Reads the line from `start` to `end`. A log has few wordings and many lines, so each wording is worked out once. */
export function readSentence(piece: string, start: number, end: number, line: number): Sentence {
  const numbers: number[] = [];
  // Two unrelated hashes of all but the digits stand for the wording. Building it as a string is far slower.
  let key = 0;
  let check = 0;
  for (let at = start; at < end; at++) {
    let code = piece.charCodeAt(at);
    if (isDigit(code)) {
      const first = at;
      let value = code - ZERO;
      while (at + 1 < end && isDigit(piece.charCodeAt(at + 1))) value = value * 10 + piece.charCodeAt(++at) - ZERO;
      numbers.push(value > 0 && first > start && isNegative(piece, first) ? -value : value);
      code = ZERO;
    }
    key = Math.imul(key ^ code, 0x01000193);
    check = (Math.imul(check, 0x5bd1e995) + code) | 0;
  }
  const text = piece.slice(start, end);
  let entry = known.get(key >> 2);
  if (entry?.check !== check) {
    if (known.size >= MOST_REMEMBERED) known.clear();
    entry = { check, meaning: interpret(detached(text)) };
    known.set(key >> 2, entry);
  }
  return { line, text, meaning: entry.meaning, numbers };
}
