import { Board } from '../../core/board';
import { BLANK, WALL } from '../rules/map';
import { range } from './import/grid';
import { type Repeat, runsOf } from './import/stretch';

/** In a miniature, a cell that stands for both wall and floor. */
export const MIXED = 1;

/** With less wall than the first a cell is floor, and with more than the second it is wall. */
const MIXED_SHARES = [0.2, 0.7];

/** A map at a smaller size. */
export interface Miniature {
  /** Its walls and floor alone. */
  readonly ground: Board;
  /** Where a position of the map lies in it. */
  placeOf(position: number): number;
}

/** Where each line goes. Lines that only repeat their neighbour are the first to be merged, so no wall is lost. */
function linesFor(runs: readonly Repeat[], length: number, size: number): number[] {
  if (runs.length > size) return range(length).map((line) => Math.floor((line * size) / length));
  const kept = (size - runs.length) / Math.max(1, length - runs.length);
  return runs.flatMap(({ first, length: count }, run) =>
    range(count).map((line) => run + Math.round((first - run + line) * kept)),
  );
}

/** The least size at which a miniature shows every wall and passage. */
export function leastExactSize(board: Board): { height: number; width: number } {
  const { rows, columns } = runsOf(board);
  return { height: rows.length, width: columns.length };
}

/** A map in at most so many rows and columns. It is never made larger. */
export function miniatureOf(board: Board, mostRows: number, mostColumns: number): Miniature {
  const runs = runsOf(board);
  const ground = new Board(Math.min(board.height, mostRows), Math.min(board.width, mostColumns));
  const rows = linesFor(runs.rows, board.height, ground.height);
  const columns = linesFor(runs.columns, board.width, ground.width);
  const placeOf = (position: number) => ground.position(rows[board.rowOf(position)], columns[board.columnOf(position)]);
  const [walls, all] = [new Int32Array(ground.cells.length), new Int32Array(ground.cells.length)];
  for (let position = 0; position < board.cells.length; position++) {
    const place = placeOf(position);
    all[place]++;
    if (board.cells[position] === WALL) walls[place]++;
  }
  const [little, much] = MIXED_SHARES;
  ground.cells.set(
    all.map((count, at) => (walls[at] > much * count ? WALL : walls[at] < little * count ? BLANK : MIXED)),
  );
  return { ground, placeOf };
}
