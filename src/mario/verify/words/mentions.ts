import { type Cell, isFoe } from '../terms';
import { BEAT, FIGHTS, FOE, HARM, hasStrangeWords, LOST, MARIO, NOT, TAKES, WAS, WON, words } from './vocabulary';

/** A clause that may tell of an action. Whether it does is for the state of the game to say. */
export interface Mention {
  /** `enemy` when it is not named. "He won!" has none at all. */
  readonly subject: Cell | 'enemy' | undefined;
  /** "Mario met a Goomba" does not say. */
  readonly won: boolean | undefined;
  /** Whether its words are so well known that we cannot have mistaken it. */
  readonly isPlain: boolean;
  /** Whether it has a verb of doing, which "Boss: (2,3)" has not. */
  readonly hasVerb: boolean;
  readonly wording: string;
}

const SUBJECTS: readonly [Mention['subject'], RegExp][] = [
  ['b', words('boss|bowser')], // the level boss
  ['g', words('goomba')], // a Goomba
  ['k', words('koopa|troopa')], // a Koopa Troopa
  ['w', words('warp(?:s|ed|ing|pipe)?|pipe|teleport(?:s|ed)?')], // Mario warped
  ['x', words('no (?:action|items?|interaction|event|coin|mushroom|enem(?:y|ies))')], // no item here
  ['x', words(`${NOT} \\w+ anything`)], // did not find anything
  ['m', words('(?:mu)?shrooms?')], // ate a mushroom
  ['c', words('coin')], // took a coin
  ['m', words('level+ed')], // Mario leveled up
  ['enemy', words('enemy|foe|monster')], // fought an enemy
  ['x', words('empty|nothing|none|blank|vacant|unoccupied|bare')], // the position is empty
];

const STRUCK = `(?:${BEAT}|${HARM})`;

/** Who beat whom, by the grammar of the clause. The first that fits decides. */
const OUTCOMES: readonly [boolean, RegExp][] = [
  [false, words(`${NOT} (?:${BEAT}|win|survive)`)], // could not beat it
  [true, words(`${BEAT} by ${MARIO}|${FOE} ${WAS} ${BEAT}`)], // the Koopa was beaten
  [true, words(`${FOE} (?:lost|loses|fell|falls) to ${MARIO}`)], // the Koopa lost to Mario
  [true, words(`the ${FOE} (?:died|dies|is dead)|it ${WAS} ${BEAT}`)], // the Koopa died
  [false, words(`${STRUCK} by|${WAS} ${STRUCK}|(?:took|takes) (?:a hit|damage)`)], // was hurt by a Koopa
  [false, words(`(?:${FOE}|it) (?:\\w+ )?${STRUCK} ${MARIO}`)], // the Koopa hurt Mario
  [false, new RegExp(`(?:^|\\b(?:and|but)) *(?:the (?:level )?${FOE}|bowser) (?:won|wins)\\b`)], // and the Koopa won
  [true, new RegExp(`(?:^|\\b(?:and|but)) *(?:the (?:level )?${FOE}|bowser) (?:lost|loses)\\b`)], // and the Koopa lost
  [true, words(WON)], // fought a Koopa and won
  [false, words(LOST)], // fought a Koopa and lost
  [false, /\bdefeat(?:\W*$| +(?:in|after)\b)/], // Result: defeat
  [true, words(BEAT)], // stomped a Koopa
];

/** Clauses about what has not happened, or not here. */
const HYPOTHETICALS = [
  words('must|needs? to|has to|wants? to|hopes?|if|may|might|should|would|let|can'), // Mario must beat Bowser
  words('(?:will|about to|going to|tr(?:y|ies) to) (?:try|attempt|retry|beat|defeat|(?:fight|face).* again)'), // will retry
  /^\W*to (?:defeat|beat|fight|face|find|collect|eat|win)\b/, // off he goes, to beat the boss
  words('plac(?:ed|ing)|spawn\\w*|located|generat\\w+|hid(?:es|den)|awaits?|near(?:by)?|ahead'), // Boss placed
];

/** Parts of a clause that would be taken for an action or its outcome. */
const DISTRACTIONS = [
  `${FOE} (?:stays|remains|is still)[a-z ]*`, // the Goomba stays
  '(?:w[oi]ns?|earn(?:s|ed)|gain(?:s|ed)) (?:an?|another|#) (?:\\w+ )?life', // won an extra life
  `(?:skip|bypass|avoid|without)[a-z ]* ${FOE}`, // skips the boss
  `${NOT} (?:yet )?(?:lost|dead)`, // he is not dead
  '(?:is )?now empty', // the cell is now empty
].map((source) => words(source, 'g'));

const DOES = words(`${FIGHTS}|${TAKES}|is empty|to an empty`); // collected a coin
const UNCLEAR_VICTOR = words(`(?:${MARIO}|${FOE}) ${BEAT} *$`); // Koopa defeated
const PLAIN_OUTCOME = /\b(?:and|but) (?:he )?(?:won|lost)\W*$/; // encountered a mean Koopa and won
const CLAUSE_BREAK = /[.!?|;,\t()]|\bthen\b/;

function mentionIn(clause: string): Mention | undefined {
  const subject = SUBJECTS.find(([, pattern]) => pattern.test(clause))?.[0];
  const canBeWon = subject === undefined || subject === 'enemy' || isFoe(subject);
  const won = canBeWon ? OUTCOMES.find(([, pattern]) => pattern.test(clause))?.[0] : undefined;
  if (subject === undefined && won === undefined) return undefined;
  return {
    subject,
    won,
    isPlain:
      PLAIN_OUTCOME.test(clause) ||
      (!hasStrangeWords(clause) && !UNCLEAR_VICTOR.test(clause.trimEnd().replace(/ +/g, ' '))),
    hasVerb: won !== undefined || DOES.test(clause),
    wording: clause.replace(/[^a-z]/g, ''),
  };
}

/** What a clause only supposes is cut off, from the last "and" before it. */
function withoutHypothetical(clause: string): string {
  const parts = clause.split(/(?=\b(?:and|but|so)\b)/);
  const hypothetical = parts.findIndex((part) => HYPOTHETICALS.some((pattern) => pattern.test(part)));
  return hypothetical < 0 ? clause : parts.slice(0, hypothetical).join('');
}

export function findMentions(text: string): Mention[] {
  const clauses = DISTRACTIONS.reduce((rest, pattern) => rest.replace(pattern, ' '), text).split(CLAUSE_BREAK);
  return clauses.flatMap((clause) => mentionIn(withoutHypothetical(clause)) ?? []);
}

/** Where in a text its action is named, or -1. */
export const indexOfAction = (text: string): number =>
  text.search(words(`${FOE}|warp\\w*|pipe|teleport\\w*|mushroom|coin|empty|nothing|vacant|action\\W+no\\w*|no action`));
