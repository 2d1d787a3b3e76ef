import { NOT, WAS, words } from './vocabulary';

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
export function findResult(line: string): { result: Verdict | undefined; rest: string } {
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
