import { counted } from '../../core/text';
import { Outlook } from '../run/outlook';
import type { Match } from './match';
import { opponentOf, type Round, SIDES, type Side } from './round';

/** A few words, and the side that they are about. */
export interface Callout {
  readonly text: string;
  readonly side?: Side;
}

/** How long a change of lead stays news. */
const NEWS_HALF_TICKS = 20;
const PHOTO_FINISH_TICKS = 5;
/** The least food that a winner must have been behind, for it to count as a comeback. */
const COMEBACK_FOOD = 2;

const DOWNFALLS = { 'no-lives': 'is out of lives', 'no-score': 'is out of points', 'shut-out': 'is shut out' };

const foodLeft = ({ runs }: Round, side: Side): number => runs[side].game.food - runs[side].game.eaten;

const leadOf = (side: Side, lead: number): number => (side === 'O' ? lead : -lead);

/** The side that has just gone ahead, if it was not the one that led before. */
function newLeader({ leads }: Round): Side | undefined {
  const side = SIDES.find((one) => leadOf(one, leads.at(-1) ?? 0) > 0);
  const before = leads.slice(0, -NEWS_HALF_TICKS).findLast((lead) => lead !== 0) ?? 0;
  return side && leadOf(side, before) <= 0 ? side : undefined;
}

/** What a commentator would say now. */
export function calloutFor(round: Round): Callout | undefined {
  for (const side of SIDES) {
    const downfall = round.downfallOf(side);
    if (downfall)
      return { side, text: `${side} ${DOWNFALLS[downfall]}! ${opponentOf(side)} must still clear the map.` };
  }
  const nearlyDone = SIDES.filter((side) => foodLeft(round, side) === 1 && round.runs[side].game.eaten > 0);
  if (nearlyDone.length === 2) return { text: 'One more each!' };
  if (nearlyDone.length === 1) return { side: nearlyDone[0], text: `${nearlyDone[0]} needs one more!` };
  const side = newLeader(round);
  return side && { side, text: `${side} takes the lead!` };
}

function marginOf(round: Round, loser: Side): string {
  const downfall = round.downfallOf(loser);
  const left = foodLeft(round, loser);
  if (downfall) return `${loser} ${DOWNFALLS[downfall]}, with ${left} food to go.`;
  const { game } = round.runs[loser];
  const ticks = left <= PHOTO_FINISH_TICKS ? new Outlook(game).earliestFinish() - game.ticks : Infinity;
  if (ticks <= PHOTO_FINISH_TICKS) return `A photo finish: ${loser} was ${counted(ticks, 'step')} short.`;
  return left === 1 ? `${loser} was ${ticks} steps from the last food.` : `${loser} had ${left} food to go.`;
}

/** How a round that is over was won, or was not. */
export function describeFinish(round: Round): string {
  const { verdict, leads } = round;
  if (verdict === 'dead-heat') return 'Both cleared the map at the very same moment.';
  if (verdict === 'both-out' || !verdict) return 'Nobody cleared the map, so nobody scores.';
  const deficit = leads.reduce((most, lead) => Math.max(most, -leadOf(verdict, lead)), 0);
  const margin = marginOf(round, opponentOf(verdict));
  return deficit >= COMEBACK_FOOD ? `From ${deficit} behind! ${margin}` : margin;
}

export function describeMatch(match: Match): string {
  const { streak, verdicts } = match;
  const leader = SIDES.find((side) => match.winsOf(side) > match.winsOf(opponentOf(side)));
  const standing = leader ? `${leader} leads` : 'All square';
  const run = streak && streak.rounds > 1 ? ` ${streak.side} has won ${streak.rounds} in a row.` : '';
  return `${standing} after ${counted(verdicts.length, 'round')}.${run}`;
}
