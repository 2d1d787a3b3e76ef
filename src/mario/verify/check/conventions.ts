import type { Move } from '../read/move';
import type { Grid } from '../terms';
import { agreementOf, type Geometry, ORDER_FAULTS, tally } from './agreement';
import { OF_CELLS, OF_POSITIONS, OF_STAYS } from './causes';
import { Coordinates } from './coordinates';
import type { Findings } from './findings';
import type { Setting } from './setting';
import { goesOn, leavesLevel, levelOf, riseBetween } from './turn';

/** What every check of one game goes by. The conventions are measured on its first moves. */
export interface GameFacts extends Setting, Geometry {
  readonly findings: Findings;
  /** Whether a move's grid is the one above it, and whether `H` is already on the next move's position. */
  readonly isGridAbove: boolean;
  readonly isHeroAhead: boolean;
  readonly firstLevel: number;
  /** Whether a move that leaves a level names the next one. */
  readonly namesArrival: boolean;
}

/** One miss fewer could be one slip. */
const MARGIN = 2;

/** For each move, a grid that shows its level before the move, or at worst just after it. */
function levelGrids(moves: readonly Move[], { opening, lead }: Setting, firstLevel: number): (Grid | undefined)[] {
  let shown = leavesLevel(moves[0]) ? undefined : lead.at(0);
  return moves.map((move, at) => {
    const isUsable = !leavesLevel(move) && goesOn(moves[at - 1], move);
    if (at > 0) shown = isUsable ? (shown ?? moves[at - 1].grids[0]) : undefined;
    return opening[(levelOf(move) ?? Number.NaN) - firstLevel] ?? shown;
  });
}

function isArrivalNamed(moves: readonly Move[]): boolean {
  const votes = moves.slice(1).map((move, at) => {
    const isTold = moves[at].action?.isOpen === false && leavesLevel(move) !== leavesLevel(moves[at]);
    return isTold && riseBetween(moves[at], move) > 0 ? leavesLevel(move) : undefined;
  });
  return tally(votes).hits > tally(votes).misses;
}

/** Takes the exercise's conventions unless others fit clearly better. What a bad fit leaves open cannot be proved. */
export function learnConventions(moves: readonly Move[], setting: Setting, findings: Findings): GameFacts {
  const namesArrival = isArrivalNamed(moves);
  const first = levelOf(moves.find((move) => levelOf(move) !== undefined)) ?? 1;
  const firstLevel = first - Number(namesArrival && leavesLevel(moves[0])) <= 0 ? 0 : 1;
  const levels = levelGrids(moves, setting, firstLevel);
  const lead = moves.at(-1)?.grids.length === 0 ? [...setting.lead] : [];
  const numberings = Coordinates.all(setting.size);
  let best = agreementOf({ coordinates: numberings[0] }, moves, levels, lead);
  const rivals = (best.misses === 0 ? [] : [undefined, ...ORDER_FAULTS])
    .flatMap((orderFault) =>
      numberings.map((coordinates) => agreementOf({ coordinates, orderFault }, moves, levels, lead)),
    )
    .sort((a, b) => a.misses - b.misses || (a.orderFault && b.orderFault ? b.hits - a.hits : 0));
  const renumbered = rivals.find(({ orderFault }) => !orderFault) ?? best;
  if (renumbered.misses <= Math.max(0, best.misses - MARGIN)) best = renumbered;
  const plausible = rivals.find(({ isPlausible }) => isPlausible) ?? best;
  const isFlawless = plausible.misses === 0 && plausible.hits >= Math.max(best.hits, 4) + MARGIN;
  if (isFlawless || plausible.misses <= best.misses - MARGIN) best = plausible;

  const { coordinates, orderFault, delay, stepsFit, actionsFit } = best;
  if (plausible.misses < best.misses) findings.unprovable = OF_POSITIONS;
  else findings.unprovable = !actionsFit ? [...OF_STAYS, ...OF_CELLS] : stepsFit ? [] : OF_STAYS;
  // A grid below a move, with H on the next position, is also one above the next move. Only acting ahead tells.
  const isGridAbove = delay === 2 || (delay === 1 && lead.length > 0 && orderFault === 'acts-ahead');
  const [side, hero] = delay === 2 || (delay === 1 && lead.length > 0) ? ['before', delay - 1] : ['after', delay];
  const grids = `the grid comes ${side} its move, with H on ${hero ? 'the next' : 'that'} position`;
  if (levelOf(moves[0]) !== undefined) findings.answer('levels', `levels count from ${firstLevel}`, !firstLevel && []);
  if (coordinates.positionOf(moves[0])) findings.answer('positions', coordinates.description);
  if (moves.length > 1 && moves[0].grids.length > 0) findings.answer('grids', grids);
  const isHeroAhead = delay > Number(isGridAbove);
  return { ...setting, findings, coordinates, orderFault, isGridAbove, isHeroAhead, firstLevel, namesArrival };
}
