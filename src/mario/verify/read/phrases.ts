import { DOWN, LEFT, RIGHT, UP } from '../../../core/direction';
import { type Cell, JUMP, STAY } from '../record';

/** Reads the words of a line, in lower case and without its quantities: actions, direction and the game's result. */

/** A clause about an interaction. "He won!" has no `cell`; "Mario met a Goomba." has no `won`. */
export interface Mention {
  readonly cell?: Cell;
  readonly won?: boolean;
  /** Whether it tells of a new fight, and so cannot be the last one told again. */
  readonly isFresh: boolean;
  readonly wording: string;
}

/** How surely words give the game's result. "Game over" may follow a win too, and "Mario won" may be about a fight. */
export const Certainty = { Hint: 0, Likely: 1, Sure: 2 } as const;

export interface Result {
  readonly won: boolean;
  readonly certainty: number;
}

export interface Phrases {
  readonly mentions: readonly Mention[];
  readonly direction?: number;
  readonly result?: Result;
}

const words = (source: string, flags = ''): RegExp => new RegExp(`\\b(?:${source})\\b`, flags);

const FOE = '(?:goombas?|koopas?(?: troopas?)?|troopa|boss|bowser|enemy)';
const MARIO = '(?:mario|he|him|you|we|hero|player)';
const WAS = '(?:was|were|is|got|gets|has been|have been)';
const NOT = "(?:not|never|\\w+n't|cannot|fail(?:s|ed)? to|unable to)";
const BEAT =
  '(?:defeat(?:s|ed|ing)?|beat(?:s|en|ing)?|kill(?:s|ed)?|stomp(?:s|ed)?|squ[ai]sh(?:es|ed)?|crush(?:es|ed)|' +
  'sl(?:ew|ain|ays?)|vanquish(?:es|ed)|best(?:s|ed)|destroy(?:s|ed)|conquer(?:s|ed)|overc[ao]mes?|flatten(?:s|ed)|' +
  'smash(?:es|ed)|eliminate[sd]|hurts?|hits?|damage[sd]|injure[sd]|wound(?:s|ed)|bit(?:es|ten)?|t(?:ook|akes) down)';
const SAVED = '(?:sav(?:e[sd]?|ing)|rescue[sd]?|free[sd]?)';
const PRINCESS = '(?:the )?(?:princess(?: peach)?|peach)';
const GAME = '(?:game|simulation)';

const { Hint, Likely, Sure } = Certainty;
const RESULTS: readonly [RegExp, boolean, number][] = [
  [words(`${NOT} (?:${SAVED} ${PRINCESS}|(?:win|beat) the ${GAME})|${PRINCESS} \\w+ ?${NOT} ${SAVED}`), false, Sure],
  [words(`los(?:t|es?) (?:the |this )?${GAME}|${GAME}[ :]+(?:${WAS} )?lost`), false, Sure],
  [words(`(?:won|wins?|beats?) (?:the |this )?${GAME}|${GAME}[ :]+(?:${WAS} )?won`), true, Sure],
  [words(`${SAVED} ${PRINCESS}|${PRINCESS} (?:${WAS} )?(?:${SAVED}|safe)`), true, Sure],
  [words('(?:out of|no(?: more)?|all(?: of)?(?: his| your)?) lives(?: left| remaining)?'), false, Likely],
  [words(`(?:completed|cleared) (?:the ${GAME}|all (?:the )?levels)`), true, Likely],
  [words('game ?over'), false, Hint],
];

/** Phrases that would otherwise be taken for a direction, an action or the result of a fight. */
const DISTRACTIONS = words(
  [
    '(?:power|level|pick|scoop|gobble|knock)[a-z]*[ -](?:(?:it|him|mario) )?(?:up|down)',
    '(?:power(?: level)?|lives|pl) (?:\\w+ )?(?:up|down|stays|remains)',
    '(?:lives|life|coins) left|(?:up|down)(?= (?:the|a|an|into|on) )',
    `${FOE} (?:stays|remains|is still)[a-z ]*`,
    `(?:will|must|has to|about to|going to) (?:fight|face|try|attempt|retry)[a-z ]*`,
    '(?:w[oi]ns?|earn(?:s|ed)|gain(?:s|ed)) (?:an?|another|#) (?:\\w+ )?life',
    `${BEAT} # (?:enemies|foes)|# (?:enemies|foes) ${BEAT}`,
    `(?:skip|bypass|avoid|without)[a-z ]* ${FOE}`,
    '(?:is )?now empty|coins',
  ].join('|'),
  'g',
);

const WAYS: readonly [number, string, string][] = [
  [UP, 'up(?:wards?)?|north', 'u'],
  [DOWN, 'down(?:wards?)?|south', 'd'],
  [LEFT, 'left(?:wards?)?|west', 'l'],
  [RIGHT, 'right(?:wards?)?|east', 'r'],
];
const HEADING = '(?:next|direction|dir|mov(?:e[sd]?|ing|ement)|go(?:es|ing)?|went|head(?:s|ed|ing)?|(?:walk|step)\\w*)';
const LEAD_IN = `\\b${HEADING}(?:[ :=>(-]|\\b(?:is|will|be|to|the|on)\\b){1,12}`;
const CLAUSE_END = '(?= *(?:[.!|;,)\\]}]|$))';

/** The surest signs come first: a cue such as "next" before the word, then the word alone at the end of a clause. */
const DIRECTIONS: readonly [number, RegExp][] = [
  ...WAYS.map(([way, word, letter]): [number, RegExp] => [way, new RegExp(`${LEAD_IN}(?:${word}|${letter})\\b`)]),
  [STAY, words(`stay(?:s|ed|ing)?(?:[ -]?put)?|(?:remain|stand)(?:s|ing)? (?:put|still|here|in place)|${NOT} move`)],
  [STAY, new RegExp(`${LEAD_IN}(?:none|nowhere|n/a)\\b|\\bno (?:move|direction)\\b`)],
  [JUMP, /(?:\bwill |\b(?:next|direction|move) ?[:=] ?|\bnext )warp\b/],
  ...WAYS.map(([way, word]): [number, RegExp] => [way, new RegExp(`\\b(?:${word})${CLAUSE_END}|^\\W*(?:${word})\\b`)]),
  [JUMP, words('(?:next|new) level')],
];

const SUBJECTS: readonly [Cell, RegExp][] = [
  ['b', words('boss|bowser')],
  ['g', words('goombas?')],
  ['k', words('koopas?|troopa')],
  ['w', words('warp(?:s|ed|ing|pipe)?|pipe|teleport(?:s|ed)?')],
  ['x', words('no (?:action|items?|interaction|event|coin|mushroom|enem(?:y|ies))')],
  ['m', words('(?:mu)?shrooms?')],
  ['c', words('coin')],
  ['x', words('empty|nothing|none|blank|vacant|unoccupied|bare')],
];

/** Who beat whom, by the grammar of the clause. The first that fits decides. */
const OUTCOMES: readonly [boolean, RegExp][] = [
  [false, words(`${NOT} (?:${BEAT}|win)`)],
  [true, words(`${BEAT} by ${MARIO}|${FOE} ${WAS} ${BEAT}|${FOE} (?:lost|loses|fell|falls) to ${MARIO}`)],
  [true, words(`the ${FOE} (?:died|dies|is dead)|it ${WAS} ${BEAT}`)],
  [false, words(`${BEAT} by|${FOE} (?:\\w+ )?${BEAT} ${MARIO}|${WAS} ${BEAT}|(?:took|takes) (?:a hit|damage)`)],
  [false, new RegExp(`(?:^|\\b(?:and|but)) *(?:the (?:level )?${FOE}|bowser) (?:won|wins)\\b`)],
  [true, words('won|wins?|winner|victory|victorious|triumph(?:s|ed)?|prevail(?:s|ed)|success(?:ful)?|congrat\\w+')],
  [false, words('lost|loses?|losing|loss|die[sd]|dead|death|perish(?:es|ed)|fail(?:s|ed|ure)?|f(?:ell|alls) to')],
  [false, /\bdefeat(?:\W*$| (?:in|after)\b)/],
  [true, words(BEAT)],
];

const ENGAGES = words(
  'f(?:ought|ights)|encounter(?:s|ed)|battle[sd]|face[sd]|attack(?:s|ed)|again|retr(?:y|ies)|rematch',
);
const CLAUSE_BREAK = /[.!?|;,\t]|\bthen\b/;

function mentionIn(clause: string): Mention | undefined {
  const cell = SUBJECTS.find(([, pattern]) => pattern.test(clause))?.[0];
  const canBeWon = cell === undefined || 'gkb'.includes(cell);
  const won = canBeWon ? OUTCOMES.find(([, pattern]) => pattern.test(clause))?.[0] : undefined;
  if (cell === undefined && won === undefined) return undefined;
  return { cell, won, isFresh: ENGAGES.test(clause), wording: clause.replace(/[^a-z]/g, '') };
}

export function findPhrases(line: string): Phrases {
  let text = line;
  let result: Result | undefined;
  for (const [pattern, won, certainty] of RESULTS) {
    if (!pattern.test(text)) continue;
    result ??= { won, certainty };
    // In "fought the boss and won the game", the same words tell how the fight went.
    text = text.replace(pattern, (_, at) => (text.endsWith('and ', at) ? `${won ? 'won' : 'lost'} ` : ' '));
  }
  text = text.replace(DISTRACTIONS, ' ');
  const [direction, pattern] = DIRECTIONS.find(([, candidate]) => candidate.test(text)) ?? [];
  if (pattern) text = text.replace(pattern, ' ');
  return { result, direction, mentions: text.split(CLAUSE_BREAK).flatMap((clause) => mentionIn(clause) ?? []) };
}
