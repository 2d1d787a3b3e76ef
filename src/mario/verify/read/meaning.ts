import { Field, JUMP } from '../record';
import { detached } from './detached';
import { findPhrases, type Phrases } from './phrases';
import { findQuantities, type Quantity, TOTAL } from './quantities';

/** What a line says, whatever its numbers are. */
export interface Meaning extends Phrases {
  readonly quantities: readonly Quantity[];
  /** A bit for each `Field` that it states outright. */
  readonly fields: number;
  /** Whether it sums up the game. Its other words are then no part of a move. */
  readonly isClosing: boolean;
  readonly axesNamed: boolean;
  readonly isOwnWording: boolean;
  readonly saysNothing: boolean;
}

const OWN_WORDING =
  /^Level \d+ \| Position \(\d+,\d+\) \| PL\d+ \| (Mario|The position) [\w ]+ \| Lives \d+ \| Coins \d+ \| Next [A-Z ]+$/;

/** An echo of the world file, or a key to the grid's letters. */
const SETTING =
  /%|\b(percent\w*|legend|dimensions?|size|(initial|starting) lives|# levels|levels[ :=]+#)|\b[cmgk] ?[=:] ?[cmgk][a-z]{3}/;
const PLACEMENT =
  /\b((start(s|ing|ed)?|begins|began) (in|at|on|position|location|point)|plac(ed|ing)|spawn\w*|initial)\b/;
const ARROWS: Readonly<Record<string, string>> = { '↑': 'north', '↓': 'south', '←': 'west' };

/** Longer than any move's line, and short enough for the patterns to stay quick. */
const LONGEST_SENTENCE = 4000;
const MOST_REMEMBERED = 2000;

/** Lower case, single spaces, and `#` for each number. */
function normalised(line: string): string {
  // Among small letters, a capital LEFT is a direction even in "3 lives LEFT".
  const marked = /[a-z]/.test(line) ? line.replace(/\bLEFT\b/g, 'west') : line;
  return marked
    .replace(/[↑↓←]/g, (arrow) => ` ${ARROWS[arrow]} `)
    .replace(/→(?=\W*$)/, ' east ')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[’‘]/g, "'")
    .replace(/'s\b|(?<!n)'|'(?!t)|["“”*#_]|\.{2,}/g, ' ')
    .replace(/(?<!\d)-?\d+|\d+/g, '#')
    .replace(/[–—]/g, '-')
    .replace(/[^\S\t]+/g, ' ')
    .replace(/ -+ (?!#)/g, ' | ');
}

function interpret(line: string): Meaning {
  const whole = line.length > LONGEST_SENTENCE ? '' : normalised(line);
  const text = SETTING.test(whole) ? '' : whole;
  const found = findQuantities(text);
  const phrases = findPhrases(found.rest);
  const { direction, result } = phrases;
  const hasSubject = phrases.mentions.some(({ cell }) => cell !== undefined);
  const hasTotal = found.quantities.some(({ field }) => field === TOTAL);
  const isClosing = hasTotal && direction === undefined && (result !== undefined || found.quantities.length === 1);
  const isAside = isClosing || (!hasSubject && PLACEMENT.test(text));
  const quantities = found.quantities.map((quantity) => (isAside ? { ...quantity, isAside } : quantity));

  let fields = hasSubject && !isClosing ? 1 << Field.Action : 0;
  if (direction !== undefined && direction !== JUMP) fields |= 1 << Field.Direction;
  for (const quantity of quantities) if (!quantity.isAside && quantity.field !== TOTAL) fields |= 1 << quantity.field;
  return {
    mentions: phrases.mentions,
    direction,
    result,
    isClosing,
    quantities,
    fields,
    axesNamed: /\brow[ :=]*#/.test(text),
    isOwnWording: OWN_WORDING.test(line.trim()),
    saysNothing: quantities.length + phrases.mentions.length === 0 && direction === undefined && !result,
  };
}

const ZERO = 48;
const MINUS = 45;
const isDigit = (code: number): boolean => code >= ZERO && code <= ZERO + 9;

/** Reads lines. A log has few wordings and many lines, so each wording is worked out once. */
export class Interpreter {
  /** The numbers of the last line read. */
  private readonly numbers: number[] = [];
  private readonly known = new Map<number, { readonly check: number; readonly meaning: Meaning }>();

  read(line: string): Meaning {
    // Two unrelated hashes of all but the digits stand for the wording. Building it as a string is far slower.
    let key = 0;
    let check = 0;
    let count = 0;
    for (let at = 0; at < line.length; at++) {
      let code = line.charCodeAt(at);
      if (isDigit(code)) {
        const sign = at > 0 && line.charCodeAt(at - 1) === MINUS && !isDigit(line.charCodeAt(at - 2)) ? -1 : 1;
        let value = code - ZERO;
        while (at + 1 < line.length && isDigit(line.charCodeAt(at + 1)))
          value = value * 10 + line.charCodeAt(++at) - ZERO;
        this.numbers[count++] = value === 0 ? 0 : sign * value;
        code = ZERO;
      }
      key = Math.imul(key ^ code, 0x01000193);
      check = (Math.imul(check, 0x5bd1e995) + code) | 0;
    }
    const known = this.known.get(key >> 2);
    if (known?.check === check) return known.meaning;
    if (this.known.size >= MOST_REMEMBERED) this.known.clear();
    const meaning = interpret(detached(line));
    this.known.set(key >> 2, { check, meaning });
    return meaning;
  }

  /** A quantity's value in the last line read. */
  valueOf({ index, span }: Quantity): number {
    let value = this.numbers[index];
    for (let part = 1; part < span; part++) value = value * 1000 + this.numbers[index + part];
    return value;
  }
}
