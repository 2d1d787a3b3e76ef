import { InputError } from '../../../core/input-error';
import { grouped } from '../../../core/text';
import { detached, type Grid } from '../terms';
import { interpret, type Meaning } from '../words/meaning';
import type { Quantity } from '../words/quantities';
import { GridReader } from './grid-reader';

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
function readSentence(text: string, line: number): Sentence {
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

// Bounds on what may come without a move. They let in the largest world, and stop an endless stream early.
const LONGEST_LINE = 100_000;
const MOST_PROSE = 2_000_000;
const MOST_LINES = 200_000;
const MOST_GRIDS = 10_010;
const MOST_CELLS = 110_000_000;

const ADVICE = 'a move names the level, position, power level, action, lives, coins and direction';
const WORDLESS = /^[^\p{L}\p{N}←↑→↓]*$/u; // ==========

function* linesIn(pieces: Iterable<string>, file: string): Generator<string[]> {
  let [unfinished, count] = ['', 0];
  for (const piece of pieces) {
    const lines = (unfinished + piece).split('\n');
    unfinished = lines.pop() as string;
    count += lines.length;
    yield lines;
    if (unfinished.length <= LONGEST_LINE) continue;
    const reason = `this line is over ${grouped(LONGEST_LINE)} characters long; is it a Mario log?`;
    throw new InputError(reason, { file, line: count + 1 });
  }
  yield [unfinished];
}

/**
 * Turns the text of a log into grids and sentences. `onSentence` tells whether the log has come any nearer to a move.
 * It throws at what cannot be a log, and gives the error to throw if no move was found after all.
 */
export function readLines(
  pieces: Iterable<string>,
  file: string,
  onGrid: (grid: Grid) => void,
  onSentence: (sentence: Sentence) => boolean,
): InputError {
  const reader = new GridReader();
  let [line, firstLine, prose, others, cells, grids] = [0, 0, 0, 0, 0, 0];
  for (const lines of linesIn(pieces, file)) {
    for (const text of lines) {
      line++;
      const width = text === '' ? 0 : reader.offer(text, line);
      cells += width;
      if (width > 0) grids += 1 / width;
      else {
        prose += text.length;
        others++;
        if (text === '' || WORDLESS.test(text)) reader.markGap();
        else {
          firstLine ||= line;
          reader.take(onGrid);
          if (onSentence(readSentence(text, line))) prose = others = cells = grids = 0;
        }
      }
      // Each row may bring empty lines and rules with it.
      if (cells > MOST_CELLS || grids > MOST_GRIDS || prose > MOST_PROSE + cells * 8 || others > MOST_LINES + cells) {
        throw new InputError(`gave up here, having read this far without finding a move; ${ADVICE}`, { file, line });
      }
    }
  }
  reader.take(onGrid);
  if (firstLine + cells === 0) return new InputError('the log is empty; is it the right file?', { file });
  return new InputError(`found no move that can be read; ${ADVICE}`, { file, line: firstLine || undefined });
}
