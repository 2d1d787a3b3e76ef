import type { Board } from '../../../core/board';
import type { Random } from '../../../core/random';
import { BLANK, FOOD, START, startOf } from '../../rules/map';
import { MoveGraph } from '../../rules/move-graph';
import { STANDARD_RULES, scoreAt } from '../../rules/rules';
import { pick } from './carve';

const CANDIDATES = 10;

/** Whether `reach` steps either way along one axis are clear. The map's border must be wall. */
function hasRunway(board: Board, position: number, stride: number, reach: number): boolean {
  for (let step = -reach; step <= reach; step++) if (board.cells[position + step * stride] !== BLANK) return false;
  return true;
}

/** Cells in the open if there are plenty; or else those that a player can run straight through; or else all. */
function roomiestCells(board: Board, wanted: number): number[] {
  const open = board.positionsOf(BLANK);
  const across = (position: number, reach: number) => hasRunway(board, position, 1, reach);
  const down = (position: number, reach: number) => hasRunway(board, position, board.width, reach);
  const grades = [
    open.filter((position) => across(position, 3) && down(position, 2)),
    open.filter((position) => across(position, 3) || down(position, 2)),
  ];
  return grades.find((cells) => cells.length >= Math.max(open.length / 6, 2 * wanted)) ?? open;
}

/**
 * Puts down the start and the food by Mitchell's best-candidate rule: each piece goes to whichever of a few random cells
 * is the longest walk from all that is already down. That spreads it evenly without driving it into the corners.
 */
export function scatter(board: Board, food: number, random: Random): void {
  const cells = roomiestCells(board, food + 1);
  const take = (position: number, cell: number) => {
    board.cells[position] = cell;
    cells.splice(cells.indexOf(position), 1);
  };
  const start = pick(random, cells);
  take(start, START);
  const graph = new MoveGraph(board);
  const clearance = graph.from(start);
  for (let piece = 0; piece < food; piece++) {
    const candidates = Array.from({ length: CANDIDATES }, () => pick(random, cells));
    const best = candidates.reduce((one, other) => (clearance[other] > clearance[one] ? other : one));
    take(best, FOOD);
    graph.spread(best, (position, steps) => {
      if (steps >= clearance[position]) return false;
      clearance[position] = steps;
      return true;
    });
  }
}

/** Ticks allowed for each step that is needed. */
const TICKS_PER_STEP = 2;

/**
 * Whether a player who plans nothing, always making for the nearest food, and who wastes every second tick, still
 * clears the map at normal. This does not ask the par solver, so tuning that can never change what a seed gives.
 */
export function isFair(map: Board): boolean {
  const uneaten = new Set(map.positionsOf(FOOD));
  const graph = new MoveGraph(map);
  let head = startOf(map);
  let ticks = 0;
  for (let eaten = 0; uneaten.size > 0; eaten++) {
    let walk = Infinity;
    graph.spread(head, (position, steps) => {
      if (walk === Infinity && uneaten.delete(position)) [head, walk] = [position, steps];
      return walk === Infinity;
    });
    ticks += TICKS_PER_STEP * walk;
    if (scoreAt(STANDARD_RULES.normal, ticks, eaten) === 0) return false;
  }
  return true;
}
