import type { Sentence } from '../read/line-reader';
import type { Move } from '../read/move';
import { tellsOfAction } from '../read/move';
import { bit, Field, isFoe, isSame, isWalk } from '../terms';
import type { CauseId } from './causes';
import type { GameFacts } from './conventions';
import type { Findings } from './findings';
import { doing, type Interaction, type LogTurn, quoteAction } from './turn';

/** The numbers of a move, in pairs that a program tends to print, or to leave out, together. */
const NUMBERS = [
  ['place', ['level', Field.Level], ['position', Field.Row, Field.Column]],
  ['power', ['power', Field.Power]],
  ['counts', ['lives', Field.Lives], ['coins', Field.Coins]],
] as const;

/** A part is `missing` only if no line of the move is `suspect` of giving it in words that we do not know. */
function noteLack(cause: CauseId, { lines }: Move, findings: Findings, suspect = lines[0]): void {
  findings.note(cause, [suspect], lines.length > 1 ? `the one on lines ${lines[0].line} to ${lines.at(-1)?.line}` : '');
}

export const hasStrangeWords = ({ meaning }: Sentence): boolean => meaning.hasStrangeWords;
export const tellsOfStep = ({ meaning }: Sentence): boolean => isWalk(meaning.direction) && meaning.directionDoubt < 2;

/** A line that shows that the move holds more than one: another action, a third step or a fourth `H`. */
function signOfSeveral({ move: { action, lines, after, grids }, next }: LogTurn): Sentence | undefined {
  if (lines.length + after.length === 1 && lines[0].meaning.mentions.length < 2 && grids.length < 4) return undefined;
  const [cell, end] = [action?.cell, lines[lines.length - 1].line];
  // Some programs tell of a fight above the move that it belongs to.
  const isOther = (line: Sentence) => tellsOfAction(line, cell, line.line > end ? next?.action?.cell : undefined);
  const second = cell && (lines.find(isOther) ?? after.find(isOther));
  if (second) return second;
  const steps = [...lines, ...after].filter(tellsOfStep);
  if (steps.length > 2 && !action?.mostLosses) return steps[1];
  return grids.filter(({ hero }, at) => hero && !isSame(hero, grids[at - 1]?.hero)).length > 3 ? lines[0] : undefined;
}

/**
 * Checks that a move has its numbers and its action. `above` are the last lines before it, where a heading may give
 * the level or the position. Tells whether the move is certainly one move.
 */
export function checkParts(turn: LogTurn, above: readonly Sentence[], findings: Findings): boolean {
  const { move } = turn;
  const { values, action } = move;
  const several = signOfSeveral(turn);
  if (several) findings.note('two-actions', [several, quoteAction(move)]);
  const isWhole = !several && action !== undefined && !values.includes(undefined);
  for (const [both, ...parts] of isWhole ? [] : NUMBERS) {
    const lacking = parts.filter(([part, ...fields]) => {
      const field = fields.find((one) => !values[one]);
      if (field === undefined) return false;
      const heads = ({ meaning }: Sentence) => (meaning.fields & bit(field)) !== 0;
      if (field <= Field.Column && above.slice(-2).some(heads)) return false;
      const mayHoldIt = ({ meaning }: Sentence) => meaning.hasStrayValues || meaning.quantities[field].length > 0;
      // If the lines above the first move give it, we may have begun too late.
      const suspect = findings.move === 0 && above.some(heads) ? move.lines[0] : move.lines.find(mayHoldIt);
      if (suspect) noteLack(`unread-${part}`, move, findings, suspect);
      return !suspect;
    });
    if (lacking.length > 0) noteLack(`no-${lacking.length > 1 ? both : lacking[0][0]}`, move, findings);
  }
  if (isWhole) findings.exercised.parts++;
  const mayTellIt = ({ meaning }: Sentence) => meaning.hasSpareWords || above.some((line) => tellsOfAction(line));
  const suspect = action ? undefined : move.lines.find(mayTellIt);
  if (!action) noteLack(suspect ? 'unread-action' : 'no-action', move, findings, suspect);
  else if (action.cell === 'enemy') {
    findings.note(move.lines.some(hasStrangeWords) ? 'unread-action' : 'enemy-unnamed', [quoteAction(move)]);
  } else if (isFoe(action.cell) && action.won === undefined && !action.isConflicting) {
    // In words that we do not know, the numbers may still tell who won.
    if (!move.lines.some(hasStrangeWords)) findings.note('no-outcome', [quoteAction(move)]);
  }
  return !several;
}

/** A direction is needed only where he is seen to walk, or must. */
export function checkDirectionGiven(from: LogTurn, to: LogTurn, { findings, orderFault }: GameFacts): void {
  const { move } = orderFault === 'direction-of-arrival' ? to : from;
  if (move.values[Field.Direction] || from.leaves !== false) return;
  const walks = from.position && to.position ? !isSame(from.position, to.position) : from.event?.losses === 0;
  const suspect = move.lines.find((line) => hasStrangeWords(line) || line.meaning.hasStrayValues);
  if (walks) noteLack(suspect ? 'unread-direction' : 'no-direction', move, findings, suspect);
}

/** Checks a move that holds several fights, or both STAY PUT and a direction, which only such a move may. */
export function checkFights(turn: LogTurn, event: Interaction, findings: Findings): void {
  const { move, next, leaves, power } = turn;
  const { cell, won, losses } = event;
  const direction = move.values[Field.Direction];
  const isRepeated = losses + Number(won) > 1;
  if (cell === 'b' && losses > 0 && (won || next)) {
    if (won) findings.exercised.bossAgain++;
    findings.answer('bossAttempts', won ? 'boss attempts share one move' : 'each boss attempt is a move', won && []);
  } else if (cell !== 'b' && isRepeated && power) {
    findings.note('refight', [quoteAction(move)], `at PL${power} he ${doing(event)}`, losses === move.action?.losses);
  }
  const stay = !isRepeated && !leaves && isWalk(direction?.value) && move.lines.find((one) => one.meaning.saysStayPut);
  if (stay) findings.note('stay-and-move', [{ ...stay, field: Field.Direction }, direction]);
  if (stay) turn.direction = undefined;
}
