import { detached } from '../terms';
import { interpret, type Meaning } from '../words/meaning';
import type { Quantity } from '../words/quantities';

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
const MOST_REMEMBERED = 4000;
const isDigit = (code: number): boolean => code >= ZERO && code <= ZERO + 9;

/** The meanings met so far, by a hash of their wording. Logs of one program share them. */
const known = new Map<number, { readonly check: number; readonly meaning: Meaning }>();

/** A log has few wordings and many lines, so each wording is worked out once. */
export function readSentence(text: string, line: number): Sentence {
  const numbers: number[] = [];
  // Two unrelated hashes of all but the digits stand for the wording. Building it as a string is far slower.
  let key = 0;
  let check = 0;
  for (let at = 0; at < text.length; at++) {
    let code = text.charCodeAt(at);
    if (isDigit(code)) {
      // "PL-1" is negative, but "2-3" and "--3" are not.
      const isNegative = at > 0 && text[at - 1] === '-' && !/[\d-]/.test(text.charAt(at - 2));
      let value = code - ZERO;
      while (at + 1 < text.length && isDigit(text.charCodeAt(at + 1)))
        value = value * 10 + text.charCodeAt(++at) - ZERO;
      numbers.push(isNegative ? 0 - value : value);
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
