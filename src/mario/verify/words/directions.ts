import { DOWN, LEFT, RIGHT, UP } from '../../../core/direction';
import { JUMP, STAY } from '../terms';
import { FOE, NOT, words } from './vocabulary';

const WAYS: readonly [number, string, string][] = [
  [UP, 'up(?:wards?)?|north', 'u'],
  [DOWN, 'down(?:wards?)?|south', 'd'],
  [LEFT, 'left(?:wards?)?|west', 'l'],
  [RIGHT, 'right(?:wards?)?|east', 'r'],
];

/** Phrases that would be taken for a direction. */
const DISTRACTIONS = [
  '(?<=(?:power|level|pick|scoop|gobble|knock)[a-z]*[ -](?:(?:it|him|mario) )?)(?:up|down)', // powered up
  '(?:power(?: level)?|lives|pl) (?:\\w+ )?(?:up|down|stays|remains)', // power goes down
  '(?<=(?:lives|life|coins) )left', // no lives left
  '(?:up|down)(?= (?:the|a|an|into|on) )', // down the pipe
  `${FOE} (?:stays|remains)(?: put| here| in place)?`, // the Goomba stays put
].map((source) => words(source, 'g'));

const LINK = '(?:[ :=>(-]|\\b(?:is|will|be|to|the|on|one|step)\\b){1,12}';
const COMING = `\\b(?:next|will|going to|about to)(?: (?:now|then|he|mario|will|move|go|head|walk|direction|dir))*${LINK}`;
const MOVING = `\\b(?:direction|dir|mov(?:e[sd]?|ing|ement)|go(?:es|ing)?|went|head(?:s|ed|ing)?|(?:walk|step)\\w*)${LINK}`;
const CLAUSE_END = '(?= *(?:[.!|;,)\\]}\\t]|$))';

const eachWay = (source: (word: string, letter: string) => string): [number, RegExp][] =>
  WAYS.map(([way, word, letter]) => [way, new RegExp(source(word, letter))]);

const STAYS_PUT = words('stay(?:s|ing)?[ -]?put'); // will stay put

/** In groups, of which the surest comes first. */
const SIGNS: readonly (readonly [number, RegExp])[][] = [
  [
    ...eachWay((word, letter) => `${COMING}(?:${word}|${letter})\\b`), // will move up
    [STAY, new RegExp(`${COMING}(?:stay(?:[ -]?put)?|[a-z]+ put)\\b`)], // Next: stay put
  ],
  [
    ...eachWay((word, letter) => `${MOVING}(?:${word}|${letter})\\b`), // moved up; dir=U
    [STAY, words(`stay(?:s|ed|ing)?(?:[ -]?put)?|${NOT} mov(?:e|ing)`)], // he stays; does not move
    [STAY, words('(?:remain|stand)(?:s|ing)? (?:put|still|here|in place)')], // remains in place
    [STAY, new RegExp(`(?:${COMING}|${MOVING})(?:none|nowhere|n/a)\\b`)], // Direction: none
    [STAY, words('no (?:move(?:ment)?|direction)')], // no movement
    [JUMP, /(?:\bwill |\b(?:next|direction|move) ?[:=] ?|\bnext )(?=warp\b)/], // will warp
  ],
  eachWay((word) => `\\b(?:${word})${CLAUSE_END}|^\\W*(?:${word})\\b`), // UP
  [[JUMP, words('(?:next|new) level')]], // on to the next level
];

/** `doubt` is 0 for the surest kind of sign. `saysStayPut` is for those very words, even beside another direction. */
export function findDirection(line: string) {
  const text = DISTRACTIONS.reduce((rest, pattern) => rest.replace(pattern, ' '), line);
  const fits = ([, sign]: readonly [number, RegExp]): boolean => sign.test(text);
  const doubt = SIGNS.findIndex((group) => group.some(fits));
  const [direction, pattern] = SIGNS[doubt]?.find(fits) ?? [];
  const rest = (pattern ? text.replace(pattern, ' ') : text).replace(STAYS_PUT, ' ');
  return { direction, doubt, saysStayPut: STAYS_PUT.test(text), rest };
}
