import type { World } from '../../world/world';
import type { Dialect } from '../read/games';
import type { Move } from '../read/move';
import { cellsApart, type Grid } from '../terms';
import { OF_CELLS, OF_POSITIONS, OF_STAYS } from './causes';
import type { Findings } from './findings';
import { agreementOf, Coordinates, type Geometry, ORDER_FAULTS, tally } from './geometry';
import { goesOn, leavesLevel, levelOf, riseBetween } from './turn';

export interface VerifyOptions {
  /** The world that was played. Without it, the sizes, shares and starting lives go unchecked. */
  readonly world?: World;
  /** Whether a log must have its opening levels and its grids. */
  readonly strict?: boolean;
  /** Shared by the logs of one program, which has one layout and one set of conventions. */
  readonly dialect?: Dialect & { facts?: GameFacts; numbering?: number; unprovable?: readonly string[] };
}

/** What is known of a game before its first move. */
export interface Setting extends VerifyOptions {
  readonly opening: readonly Grid[];
  /** The grids between the opening levels and the first move. */
  readonly lead: readonly Grid[];
  readonly size: number | undefined;
  readonly levels: number | undefined;
}

export const hasPipe = ({ rows }: Grid): boolean => rows.some((row) => row.includes('w'));

/** How many of the grids above the first move are its levels. The rest show the first level again, as play begins. */
function countOpening(grids: readonly Grid[], world: World | undefined): number {
  let count = grids.length;
  const isFirstAgain = (grid: Grid): boolean => cellsApart(grid.rows, grids[0].rows) <= (grid.heroes > 0 ? 1 : 0);
  // A program that seeds its dice anew for each level makes them all alike.
  const isOneOfWorld = (): boolean => count === world?.levels && grids[count - 1].heroes === 0;
  while (count > 1 && !isOneOfWorld() && isFirstAgain(grids[count - 1])) count--;
  const shown = grids.slice(0, count);
  // A last grid that alone has Mario in it is no opening level, whichever level it shows.
  const isPlacement = count === grids.length && shown.findIndex(({ heroes }) => heroes > 0) === count - 1;
  return Math.max(count - Number(isPlacement), 0);
}

/** A last level with a pipe may be a mistake, or not the last. Only a world can tell. */
function countLevels(opening: readonly Grid[], world: World | undefined): number | undefined {
  const last = opening.at(-1);
  if (!last || opening.some(({ isSquare }) => !isSquare)) return world?.levels;
  if (world) return opening.length === world.levels || opening.length === 1 ? world.levels : undefined;
  return hasPipe(last) || (opening.length === 1 && last.heroes > 0) ? undefined : opening.length;
}

export function settingOf(grids: readonly Grid[], moves: readonly Move[], options: VerifyOptions): Setting {
  const { world } = options;
  const opening = grids.slice(0, countOpening(grids, world));
  const later = moves.find((move) => move.grids.length > 0)?.grids[0];
  const size = [...grids, later].find((grid) => grid?.isSquare)?.rows.length ?? world?.size;
  return { ...options, opening, lead: grids.slice(opening.length), size, levels: countLevels(opening, world) };
}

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
  const numberings = Coordinates.all(setting.size);
  const { facts, numbering = 0, unprovable = [] } = setting.dialect ?? {};
  findings.unprovable = unprovable;
  if (facts) return { ...facts, ...setting, findings, coordinates: numberings[numbering] };
  const namesArrival = isArrivalNamed(moves);
  const first = levelOf(moves.find((move) => levelOf(move) !== undefined)) ?? 1;
  const firstLevel = first - Number(namesArrival && leavesLevel(moves[0])) <= 0 ? 0 : 1;
  const levels = levelGrids(moves, setting, firstLevel);
  const lead = moves.at(-1)?.grids.length === 0 ? [...setting.lead] : [];
  const plain = agreementOf({ coordinates: numberings[0] }, moves, levels, lead);
  let best = plain;
  const rivals = (best.misses === 0 ? [] : [undefined, ...ORDER_FAULTS])
    .flatMap((orderFault) =>
      numberings.map((coordinates) => agreementOf({ coordinates, orderFault }, moves, levels, lead)),
    )
    // The words for the directions do not outvote the cells.
    .filter(({ cellMisses, orderFault }) => orderFault || cellMisses <= plain.cellMisses)
    .sort((a, b) => a.misses - b.misses || (a.orderFault && b.orderFault ? b.hits - a.hits : 0));
  const renumbered = rivals.find(({ orderFault }) => !orderFault) ?? best;
  if (renumbered.misses <= Math.max(0, best.misses - MARGIN)) best = renumbered;
  const plausible = rivals.find(({ isPlausible }) => isPlausible) ?? best;
  const isFlawless = plausible.misses === 0 && plausible.hits >= Math.max(best.hits, 4) + MARGIN;
  if (isFlawless || plausible.misses <= best.misses - MARGIN) best = plausible;

  const { coordinates, orderFault, delay, stepsFit, actionsFit } = best;
  const isBadGuess =
    coordinates !== numberings[0] && (!actionsFit || (!stepsFit && best.cellMisses >= plain.cellMisses));
  if (isBadGuess || plausible.misses < best.misses) findings.unprovable = OF_POSITIONS;
  else findings.unprovable = !actionsFit ? [...OF_STAYS, ...OF_CELLS] : stepsFit ? [] : OF_STAYS;
  // A grid below a move, with H on the next position, is also one above the next move. Only acting ahead tells.
  const isGridAbove = delay === 2 || (delay === 1 && lead.length > 0 && orderFault === 'acts-ahead');
  const [side, hero] = delay === 2 || (delay === 1 && lead.length > 0) ? ['before', delay - 1] : ['after', delay];
  const grids = `the grid comes ${side} its move, with H on ${hero ? 'the next' : 'that'} position`;
  if (levelOf(moves[0]) !== undefined) findings.answer('levels', `levels count from ${firstLevel}`, !firstLevel && []);
  if (coordinates.positionOf(moves[0])) findings.answer('positions', coordinates.description);
  if (moves.length > 1 && moves[0].grids.length > 0) findings.answer('grids', grids);
  const isHeroAhead = delay > Number(isGridAbove);
  const learnt = { ...setting, findings, coordinates, orderFault, isGridAbove, isHeroAhead, firstLevel, namesArrival };
  const numbered = numberings.indexOf(coordinates);
  Object.assign(setting.dialect ?? {}, { facts: learnt, numbering: numbered, unprovable: findings.unprovable });
  return learnt;
}
