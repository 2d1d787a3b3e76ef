import { ACTION, bit, countParts, DIRECTION, Field, JUMP, NUMBERS } from '../terms';
import { findDirection } from './directions';
import { findMentions, indexOfAction, type Mention } from './mentions';
import { findQuantities, type Quantity } from './quantities';
import { hasStrangeWords, NOT, WAS, words } from './vocabulary';

/** How surely words give the game's result. "Game over" may follow a win too, and "Mario won" may be about a fight. */
export const Certainty = { Hint: 0, Likely: 1, Sure: 2 } as const;

export type Verdict = { readonly won: boolean; readonly certainty: number };

const SAVED = '(?:sav(?:e[sd]?|ing)|rescue[sd]?|free[sd]?)';
const PRINCESS = '(?:the )?(?:princess(?: peach)?|peach)';
const GAME = '(?:game|simulation)';

const { Hint, Likely, Sure } = Certainty;
const RESULTS: readonly [boolean, number, RegExp][] = [
  [false, Sure, words(`${NOT} (?:${SAVED} ${PRINCESS}|(?:win|beat) the ${GAME})`)], // failed to save Peach
  [false, Sure, words(`${PRINCESS} \\w+ ?${NOT} (?:be(?:en)? )?${SAVED}`)], // the princess was not saved
  [false, Sure, words(`los(?:t|es?) (?:the |this )?${GAME}|${GAME}[ :]+(?:${WAS} )?lost`)], // lost the game
  [true, Sure, words(`(?:won|wins?|beats?) (?:the |this )?${GAME}|${GAME}[ :]+(?:${WAS} )?won`)], // game won
  [true, Sure, words(`${SAVED} ${PRINCESS}|${PRINCESS} (?:${WAS} )?(?:${SAVED}|safe)`)], // saved the princess
  [false, Likely, words('(?:r[au]ns? )?(?:out of|no(?: more)?|all(?: of)?(?: his| your)?) li[fv]es')], // out of lives
  [true, Likely, words(`(?:completed|cleared) (?:the ${GAME}|all (?:the )?levels)`)], // cleared all levels
  [true, Likely, words('(?:you|we) w[io]n(?=\\W*$)')], // YOU WIN!
  [false, Likely, words('(?:you|we) los[et](?=\\W*$)')], // YOU LOSE!
  [false, Hint, words('game ?over')], // GAME OVER
];

/** The result that a text gives, and the words left when it is taken out. */
function findResult(line: string): { result: Verdict | undefined; rest: string } {
  let rest = line;
  let result: Verdict | undefined;
  for (const [won, certainty, pattern] of RESULTS) {
    if (!pattern.test(rest)) continue;
    result ??= { won, certainty };
    // In "fought the boss and won the game", the same words tell how the fight went.
    const before = rest;
    rest = rest.replace(pattern, (_, at) => (before.endsWith('and ', at) ? `${won ? 'won' : 'lost'} ` : ' lives '));
  }
  return { result, rest };
}

/** What a line may be saying, whatever its numbers are. Nothing here is believed yet. */
export interface Meaning {
  /** By `Field`, the numbers that may give it. */
  readonly quantities: readonly (readonly Quantity[])[];
  readonly mentions: readonly Mention[];
  readonly direction: number | undefined;
  readonly directionDoubt: number;
  readonly saysStayPut: boolean;
  readonly result: Verdict | undefined;
  /** A bit for each part of a move that it states outright. */
  readonly fields: number;
  /** Lines of one shape do the same job in a move. Empty if the line states nothing. */
  readonly shape: string;
  /** Where the action is named, to compare with a quantity's `at`. */
  readonly actionAt: number;
  readonly axesNamed: boolean;
  readonly hasStrangeWords: boolean;
  /** Whether any words are left beside its numbers and direction, which might tell of an action. */
  readonly hasSpareWords: boolean;
  /** Whether it has a number without a label, or a label without a number. */
  readonly hasStrayValues: boolean;
  /** Whether it looks like a row of a grid drawn in other characters. */
  readonly mayBeRow: boolean;
}

// Percent coins: 20; Initial lives: 3; c = coin
const SETTING = /\b(percent\w*|legend|dimensions?|(initial|starting) lives)\b|\b[cmgk] ?[=:] ?[cmgk][a-z]{3}/;
// Defeat Bowser and save the princess; Mario must rescue Peach
const GOAL =
  /(^\W*(defeat|beat|save|rescue|help) (the|bowser|mario|princess|peach)|\b(must|goal|mission|objective|needs? to))\b.*\b(princess|peach|win)\b/;
// The boss is at (2,3); Placing the pipe at [0][1]; DEBUG boss 2 3
const WHEREABOUTS =
  /^(?!.*\b(mario|he|him|his|you)\b)(?=.*\b(is|plac\w+|put\w*|locat\w+|debug)\b)[^#]*\b(boss|bowser|pipe)\b[^#]{0,24}#\W+#\W*$/;
// Level 1: boss (0,2)
const LISTED = /^\W*level #\W*(boss|bowser|pipe)\W*#\W+#\W*$/;
const REMARKS = [SETTING, GOAL, WHEREABOUTS, LISTED];
const OF_A_MOVE = bit(Field.Row) | bit(Field.Power);
// Mario is starting in position (1,3)
const PLACEMENT = /\b((start(s|ing|ed)?|begins|began) (in|at|on|position|location)|plac(ed|ing)|spawn\w*|initial)\b/;
// Power: super
const BARE_LABEL = /\b(level|position|location|power|lives|coins)( ?[:=]| is| are) *[a-z]+ *([.,;|]|$)/;
const FILLER =
  /\b(mario|he|his|is|has|at|on|in|the|and|of|with|now|current(ly)?|number|position|location|next|move|action)\b/g;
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

/** In a line about the whole game, a bare "won" or "lost" is its result. */
function resultOf(said: Verdict | undefined, verdicts: readonly Mention[]): Verdict | undefined {
  const won = verdicts.at(-1)?.won;
  if (won === undefined || (said && said.certainty > Certainty.Hint)) return said;
  return { won, certainty: Certainty.Likely };
}

export function interpret(line: string): Meaning {
  const whole = line.length > LONGEST_SENTENCE ? 'unreadable' : normalised(line);
  // A move is no remark, whatever it says in passing.
  const isRemark =
    REMARKS.some((remark) => remark.test(whole)) && (~maskOf(findQuantities(whole).quantities) & OF_A_MOVE) !== 0;
  const text = isRemark ? '' : whole;
  const found = findQuantities(text);
  const ending = findResult(found.rest);
  const { direction, doubt, saysStayPut, rest } = findDirection(ending.rest);
  const said = findMentions(rest);
  const hasSubject = said.some(({ subject }) => subject !== undefined);
  const hasTotal = found.quantities.some(({ field }) => field === Field.Total);
  const isAboutGame = (hasTotal || ending.result !== undefined) && direction === undefined && !hasSubject;
  const isPlacement = !hasSubject && direction === undefined && PLACEMENT.test(text);
  // The last move may share its line with the ending.
  const isMove = hasSubject && countParts(maskOf(found.quantities)) > 3;
  const isSummary = hasTotal && ending.result !== undefined && direction === undefined && !isMove;
  const quantities = found.quantities.map((one) => (isPlacement || isSummary ? { ...one, isAside: true } : one));

  let fields = maskOf(quantities.filter(({ isAside }) => !isAside));
  if (hasSubject && !isSummary) fields |= ACTION;
  if (direction !== undefined && direction !== JUMP) fields |= DIRECTION;
  return {
    quantities: Object.values(Field).map((field) => quantities.filter((quantity) => quantity.field === field)),
    mentions: isAboutGame ? [] : said,
    direction,
    directionDoubt: doubt,
    saysStayPut,
    result: resultOf(ending.result, isAboutGame ? said : []),
    fields,
    shape: shapeOf(text, fields, quantities),
    actionAt: indexOfAction(found.rest),
    axesNamed: /\brow[ :=]*#(?!, ?#)/.test(text),
    hasSpareWords: /\p{L}/u.test(rest.replace(FILLER, '')),
    hasStrangeWords: hasStrangeWords(rest),
    hasStrayValues: found.hasStrayNumbers || BARE_LABEL.test(rest),
    mayBeRow: fields === 0 && said.length === 0 && !ending.result && ROW_LIKE.test(line.trim()),
  };
}
