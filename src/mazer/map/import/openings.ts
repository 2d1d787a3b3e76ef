import { type Board, OFF_BOARD } from '../../../core/board';
import { DIRECTIONS } from '../../../core/direction';
import { sum } from '../../../core/numbers';
import { BLANK, FOOD, START, startOf, WALL } from '../../rules/map';
import { cut, frameShare, type Regions, rimOf, stretchesOf } from './grid';
import { merged } from './stretch';

export const LEAST_FRAME = 0.6;
const MOST_GAPS = 4;

/** The middle of each gap in the outer wall, from the top left. None if there is no outer wall to speak of. */
export function gapsOf(board: Board): number[] {
  if (frameShare(board) < LEAST_FRAME) return [];
  const rim = rimOf(board);
  const firstWall = rim.findIndex((position) => board.cells[position] === WALL);
  const ring = [...rim.slice(firstWall), ...rim.slice(0, firstWall)];
  const distance = (position: number) => board.rowOf(position) / board.height + board.columnOf(position) / board.width;
  return stretchesOf(ring.length, (index) => board.cells[ring[index]] !== WALL)
    .map(([from, to]) => ring[(from + to - 1) >> 1])
    .sort((a, b) => distance(a) - distance(b));
}

/** Whether wall runs all round the edge, but for a few doors. */
export const hasOuterWall = (board: Board): boolean => frameShare(board) >= 0.85 && gapsOf(board).length <= MOST_GAPS;

/** Without its outer wall, and with each thing in it one cell thick. */
export function insideOf(board: Board): Board {
  const bare = merged(board);
  return cut(bare, { top: 1, left: 1, height: Math.max(0, bare.height - 2), width: Math.max(0, bare.width - 2) });
}

/** An outer wall, and no other. */
export const isBare = (board: Board): boolean =>
  frameShare(board) >= LEAST_FRAME && !insideOf(board).cells.includes(WALL);

/** The ways in and out of one region. With many gaps in the outer wall, none counts as a door. */
export function doorsOf(board: Board, { labels }: Regions, region: number): number[] {
  const doors = gapsOf(board).filter((position) => labels[position] === region);
  return doors.length <= MOST_GAPS ? doors : [];
}

/** How many of each region's cells are on the board's edge. */
function edgeCounts(board: Board, { labels, sizes }: Regions): number[] {
  const counts = sizes.map(() => 0);
  for (const position of rimOf(board)) counts[labels[position]]++;
  return counts;
}

/** How much of the maze's floor each region is. What lies round a maze, and not in it, counts for nothing. */
export function floorShares(board: Board, regions: Regions, main: number): number[] {
  const onEdge = edgeCounts(board, regions);
  const { labels } = regions;
  const corners = [0, board.width - 1, labels.length - board.width, labels.length - 1].map((corner) => labels[corner]);
  // Round a maze that is not square, a door may join one corner to the floor.
  const isCorner = (region: number) => corners.includes(region) && regions.sizes[region] < labels.length / 8;
  const isOutside = (region: number) =>
    onEdge[region] ** 2 >= regions.sizes[region] &&
    (onEdge[region] >= Math.max(4, 2 * onEdge[main]) || isCorner(region));
  const sizes = regions.sizes.map((size, region) => (region !== main && isOutside(region) ? 0 : size));
  const floor = Math.max(1, sum(sizes));
  return sizes.map((size) => size / floor);
}

/** The region that the game is played in: the start's, or else the one with the most food, or else the largest. */
export function mainRegion(board: Board, regions: Regions): number {
  const { labels, sizes } = regions;
  if (startOf(board) >= 0) return labels[startOf(board)];
  const onEdge = edgeCounts(board, regions);
  // What lies round an island is large, but is not the maze.
  const worth = sizes.map((size, region) => size / (onEdge[region] > (board.height + board.width) / 2 ? 4 : 1));
  for (const position of board.positionsOf(FOOD)) worth[labels[position]] += board.cells.length;
  return worth.reduce((best, value, region) => (value > worth[best] ? region : best), 0);
}

/** Turns to wall the regions for which `isFilled` holds. */
export function fillRegions(board: Board, { labels }: Regions, isFilled: (region: number) => boolean): void {
  for (let position = 0; position < labels.length; position++) {
    if (labels[position] !== 0 && isFilled(labels[position])) board.cells[position] = WALL;
  }
}

/** Turns to wall what lies outside a maze that is walled in. Tells whether there was any. */
export function fillOutside(board: Board, regions: Regions, main: number): boolean {
  const onEdge = edgeCounts(board, regions);
  const isOutside = (region: number) => region !== 0 && region !== main && onEdge[region] > 0;
  const isWalledIn = onEdge[main] <= (board.height + board.width) / 5;
  if (!isWalledIn || !onEdge.some((_, region) => isOutside(region))) return false;
  fillRegions(board, regions, isOutside);
  return true;
}

/** Takes a start or food that stands in a gap of the outer wall a step inside: the score covers the first row. */
export function stepInside(board: Board): void {
  if (frameShare(board) < LEAST_FRAME) return;
  const rim = new Set(rimOf(board));
  for (const position of rim) {
    if (board.cells[position] !== START && board.cells[position] !== FOOD) continue;
    const inside = DIRECTIONS.map((way) => board.neighbour(position, way)).find(
      (next) => next !== OFF_BOARD && !rim.has(next) && board.cells[next] === BLANK,
    );
    if (inside !== undefined) [board.cells[inside], board.cells[position]] = [board.cells[position], BLANK];
  }
}

/** The middle row of each tunnel from the left edge to the right, and the middle column of each from top to bottom. */
export function tunnelsOf(board: Board): { across: number[]; down: number[] } {
  const isOpen = (row: number, column: number) => board.rows[row][column] !== WALL;
  const middles = (length: number, isThrough: (line: number) => boolean) =>
    stretchesOf(length, isThrough).map(([from, to]) => (from + to - 1) >> 1);
  return {
    across: middles(board.height, (row) => isOpen(row, 0) && isOpen(row, board.width - 1)),
    down: middles(board.width, (column) => isOpen(0, column) && isOpen(board.height - 1, column)),
  };
}
