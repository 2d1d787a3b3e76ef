import { ACTION, bit, countParts, DIRECTION, Field, JUMP, NUMBERS } from '../record';
import { findDirection } from './directions';
import { findMentions, indexOfAction, type Mention } from './mentions';
import { findQuantities, type Quantity } from './quantities';
import { Certainty, findResult, type Result } from './results';
import { hasStrangeWords } from './vocabulary';

/** What a line may be saying, whatever its numbers are. Nothing here is believed yet. */
export interface Meaning {
  readonly quantities: readonly Quantity[];
  /** By `Field`, the first and the last that give it. Those said in passing count only if there is no other. */
  readonly first: readonly (Quantity | undefined)[];
  readonly last: readonly (Quantity | undefined)[];
  readonly mentions: readonly Mention[];
  readonly direction: number | undefined;
  readonly saysStayPut: boolean;
  readonly result: Result | undefined;
  /** A bit for each part of a move that it states outright. */
  readonly fields: number;
  /** Lines of one shape do the same job in a move. Empty if the line states nothing. */
  readonly shape: string;
  readonly countsPrecedeAction: boolean;
  readonly axesNamed: boolean;
  readonly isOwnWording: boolean;
  readonly hasStrangeWords: boolean;
  /** Whether it has a number without a label, or a label without a number. */
  readonly hasStrayValues: boolean;
  /** Whether it looks like a row of a grid drawn in other characters. */
  readonly mayBeRow: boolean;
}

// Level 1 | Position (2,1) | PL0 | Mario warped | Lives 3 | Coins 0 | Next STAY PUT
const OWN_WORDING =
  /^Level \d+ \| Position \(\d+,\d+\) \| PL\d+ \| (Mario|The position) [\w ]+ \| Lives \d+ \| Coins \d+ \| Next [A-Z ]+$/;
// Percent coins: 20; Initial lives: 3; c = coin
const SETTING = /\b(percent\w*|legend|dimensions?|(initial|starting) lives)\b|\b[cmgk] ?[=:] ?[cmgk][a-z]{3}/;
// Defeat Bowser and save the princess; Mario must rescue Peach
const GOAL =
  /(^\W*(defeat|beat|save|rescue|help) (the|bowser|mario|princess|peach)|\b(must|goal|mission|objective|needs? to))\b.*\b(princess|peach|win)\b/;
// The boss is at (2,3); Placing the pipe at [0][1]; DEBUG boss 2 3
const WHEREABOUTS =
  /^(?!.*\b(mario|he|him|his|you)\b)(?=.*\b(is|plac\w+|put\w*|locat\w+|debug)\b)[^#]*\b(boss|bowser|pipe)\b[^#]{0,24}#\W+#\W*$/;
// Mario is starting in position (1,3)
const PLACEMENT = /\b((start(s|ing|ed)?|begins|began) (in|at|on|position|location)|plac(ed|ing)|spawn\w*|initial)\b/;
// Power: super
const BARE_LABEL = /\b(level|position|location|power|lives|coins)( ?[:=]| is| are) *[a-z]+ *([.,;|]|$)/;
// o o # M; oo#M
const ROW_LIKE = /^(?:[^\s:!]+|\S{1,2}(?:\s+\S{1,2})+)$/u;
const ARROWS: Readonly<Record<string, string>> = { '↑': 'north', '↓': 'south', '←': 'west' };

/** Longer than any move's line, and short enough for the patterns to stay quick. */
const LONGEST_SENTENCE = 4000;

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
    .replace(/(?<![\d-])-?\d+|\d+/g, '#')
    .replace(/[–—]/g, '-')
    .replace(/[^\S\t]+/g, ' ')
    .replace(/ -+ (?!#)/g, ' | ');
}

const maskOf = (quantities: readonly Quantity[]): number =>
  quantities.reduce((mask, { field }) => mask | bit(field), 0) & NUMBERS;

/** A line with one number is known by the words before it, so that "Lives: 3" and "Spare lives: 9" differ. */
function shapeOf(text: string, fields: number, quantities: readonly Quantity[]): string {
  const numbers = fields & NUMBERS;
  if (countParts(numbers) > 1 || (numbers !== 0 && fields !== numbers)) return `numbers ${numbers}`;
  if (fields & ACTION) return 'action';
  if (fields & DIRECTION) return 'direction';
  if (maskOf(quantities) === 0) return '';
  return `${numbers} ${maskOf(quantities)} ${text.slice(0, text.indexOf('#')).replace(/[^a-z]/g, '')}`;
}

function byField(quantities: readonly Quantity[]): (Quantity | undefined)[] {
  const outrightFirst = quantities.toSorted((a, b) => Number(a.isAside) - Number(b.isAside));
  return Object.values(Field).map((field) => outrightFirst.find((quantity) => quantity.field === field));
}

/** In a line about the whole game, a bare "won" or "lost" is its result. */
function resultOf(said: Result | undefined, verdicts: readonly Mention[]): Result | undefined {
  const won = verdicts.at(-1)?.won;
  if (won === undefined || (said && said.certainty > Certainty.Hint)) return said;
  return { won, certainty: Certainty.Likely };
}

export function interpret(line: string): Meaning {
  const whole = line.length > LONGEST_SENTENCE ? 'unreadable' : normalised(line);
  const text = [SETTING, GOAL, WHEREABOUTS].some((remark) => remark.test(whole)) ? '' : whole;
  const found = findQuantities(text);
  const ending = findResult(found.rest);
  const { direction, saysStayPut, rest } = findDirection(ending.rest);
  const said = findMentions(rest);
  const hasSubject = said.some(({ subject }) => subject !== undefined);
  const hasTotal = found.quantities.some(({ field }) => field === Field.Total);
  const isAboutGame = (hasTotal || ending.result !== undefined) && direction === undefined && !hasSubject;
  const isPlacement = !hasSubject && direction === undefined && PLACEMENT.test(text);
  const isSummary = hasTotal && ending.result !== undefined && direction === undefined;
  const quantities = found.quantities.map((one) => (isPlacement || isSummary ? { ...one, isAside: true } : one));

  let fields = maskOf(quantities.filter(({ isAside }) => !isAside));
  if (hasSubject && !isSummary) fields |= ACTION;
  if (direction !== undefined && direction !== JUMP) fields |= DIRECTION;
  const first = byField(quantities);
  return {
    quantities,
    first,
    last: byField(quantities.toReversed()),
    mentions: isAboutGame ? [] : said,
    direction,
    saysStayPut,
    result: resultOf(ending.result, isAboutGame ? said : []),
    fields,
    shape: shapeOf(text, fields, quantities),
    countsPrecedeAction: (first[Field.Lives]?.at ?? Infinity) <= indexOfAction(found.rest),
    axesNamed: /\brow[ :=]*#(?!, ?#)/.test(text),
    isOwnWording: OWN_WORDING.test(line.trim()),
    hasStrangeWords: hasStrangeWords(rest),
    hasStrayValues: found.hasStrayNumbers || BARE_LABEL.test(rest),
    mayBeRow: fields === 0 && said.length === 0 && !ending.result && ROW_LIKE.test(line.trim()),
  };
}
