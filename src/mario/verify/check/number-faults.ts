import { isFoe } from '../terms';
import type { CauseId } from './causes';
import type { Findings } from './findings';
import { type Counter, gainOf, isPower, type NumberFault, numberFault } from './number-rules';
import type { Printed } from './sides';
import { doing, type Interaction, type LogTurn, quoteAction, riseBetween } from './turn';

interface Doubts {
  readonly findings: Findings;
  /** Whether it is certain what he met. */
  readonly isSure: boolean;
  /** Whether the numbers would be right on another side of the action. */
  readonly isExcused: boolean;
  /** Whether the move before may have earned a life that it did not show. */
  readonly mayBeLate: boolean;
  isAtEdge(counter: Counter): boolean;
}

export const shown = (counter: Counter, value?: number): string => (counter === 'power' ? `PL${value}` : `${value}`);

function describe(event: Interaction, { power, ...counts }: Printed, [, counter, due]: NumberFault): string {
  const { before, from, to } = counter === 'power' ? power : counts[counter];
  const atPower = event.losses > 0 && counter === 'lives' && isPower(power.from) ? `at PL${power.from} ` : '';
  const [was, now, right] = [from, to, due].map((value) => shown(counter, value));
  const [is, stays, goes] = counter === 'power' ? ['is', 'stays', 'goes'] : ['are', 'stay', 'go'];
  const change = !before?.line
    ? `${is} then ${now}`
    : from === to
      ? `${stays} at ${now}`
      : `${goes} from ${was} to ${now}`;
  const instead = due === undefined || (due === from && before?.line) ? '' : `, where ${right} is due`;
  return `${atPower}he ${doing(event)}, and his ${counter} ${change}${instead}`;
}

/** Reports numbers that do not fit an action. They are laid to one rule only if nothing else can explain them. */
export function noteFault(turn: LogTurn, event: Interaction, printed: Printed, fault: NumberFault, doubts: Doubts) {
  const { findings, isSure, isExcused, mayBeLate, isAtEdge } = doubts;
  const [{ cell, won, losses }, [cause, counter, due]] = [event, fault];
  const { before, after, to } = printed[counter];
  const { move, next } = turn;
  const action = quoteAction(move);
  const fits = (other: Partial<Interaction>) => !numberFault({ ...event, ...other }, printed);
  const isOpposite = isFoe(cell) && fits({ won: !won, losses: Number(won) });
  const note = (id: CauseId, isOnly: boolean, guess = '') =>
    findings.note(id, [after, action, before], describe(event, printed, fault) + guess, isOnly && !isExcused);
  turn.livesAfter = undefined;
  if (!isSure) return findings.note('unread-action', [action]);
  const isOutcomeSure = move.action?.isOutcomeSure || (won && next && riseBetween(move, next) > 0);
  if (isOpposite && !isOutcomeSure) return findings.note('unread-outcome', [action]);
  // If the numbers are those of a loss, either they or the words are wrong.
  if (!isOpposite || !won || cell === 'b') turn.event = event;

  const lost = -(gainOf(printed.lives) ?? 0);
  if (counter === 'coins' && lost > 0) turn.died = true;
  const fitsMoreLosses = [losses + 1, lost, lost + 1].some((more) => more > losses && fits({ losses: more }));
  const mayHideLosses = won
    ? losses === 0 && (lost > 0 || fitsMoreLosses)
    : (printed.lives.to ?? 1) <= 0 && fitsMoreLosses;
  turn.mayHideLosses = cell === 'b' && (won || mayHideLosses);
  if (mayBeLate && !isAtEdge(counter) && counter === 'lives' && to === (due ?? Number.NaN) + 1) {
    const isNews = cause === 'lives-change' && !findings.count('seven-no-life');
    return note('lives-change', isNews, '; perhaps the win before earned this life, a move late');
  }
  if (cell === 'b' && mayHideLosses && cause !== 'power-after-death') {
    return note('losses-unlogged', won && lost > 0 && !isAtEdge('lives'), '; perhaps lost attempts are not logged');
  }
  if (!isAtEdge(counter)) return note(cause, true);
  // If the action changes this number too, either it or the new level could be to blame.
  const isFarOut = !before?.line && cell !== 'b' && Math.abs((to as number) - (due ?? Number.NaN)) > 2;
  return note(`${before?.line ? 'level-resets' : 'start'}-${counter}`, cause === `${counter}-change` || isFarOut);
}
