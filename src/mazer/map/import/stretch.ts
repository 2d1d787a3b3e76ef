import { Board } from '../../../core/board';
import { sum } from '../../../core/numbers';
import { BLANK, FOOD, MAP_HEIGHT, MAP_WIDTH, type MapSize, STANDARD_SIZE, START, WALL } from '../../rules/map';
import { frameShare, masked, median, picked, range, transposed } from './grid';
import type { Cells } from './source-maze';

/** How much thicker than a wall a corridor is made, where there is room. */
const CORRIDOR_TO_WALL = 2.8;
/** Walls are thickened only once the corridors are this wide, and no further. A cell is twice as tall as it is wide. */
export const ROOMY = { rows: 2, columns: 4 };
/** A maze that fills this much of a map already is kept as it was drawn, and only added to. */
const NEARLY_FULL = 0.75;

/** Neighbouring rows, or columns, with the same walls. They can be merged or repeated and the maze stays the same. */
export interface Repeat {
  readonly first: number;
  readonly length: number;
}

interface Repeats {
  readonly rows: readonly Repeat[];
  readonly columns: readonly Repeat[];
}

export function runsFrom(isNew: Uint8Array): Repeat[] {
  const firsts = range(isNew.length).filter((line) => line === 0 || isNew[line]);
  return firsts.map((first, index) => ({ first, length: (firsts[index + 1] ?? isNew.length) - first }));
}

/** Most lines differ from the one before within a few cells, so each is followed only until it does. */
export function runsOf({ cells, height, width }: Board): Repeats {
  const differ = (one: number, other: number) => (cells[one] === WALL) !== (cells[other] === WALL);
  const [isNewRow, isNewColumn] = [new Uint8Array(height), new Uint8Array(width)];
  let repeating = range(width - 1, 1);
  for (let row = 0, first = 0; row < height; row++, first += width) {
    for (let at = first; row > 0 && at < first + width && !isNewRow[row]; at++)
      isNewRow[row] = Number(differ(at, at - width));
    if (row > 0 && !isNewRow[row]) continue;
    for (const column of repeating) isNewColumn[column] = Number(differ(first + column, first + column - 1));
    repeating = repeating.filter((column) => !isNewColumn[column]);
  }
  return { rows: runsFrom(isNewRow), columns: runsFrom(isNewColumn) };
}

/** Whether each row is one that is travelled along. The others are walls, whose gaps are only crossed. */
export function corridorRows({ rows }: Board): boolean[] {
  const isShut = (row: number, column: number) => (rows[row]?.[column] ?? BLANK) === WALL;
  return rows.map((cells, row) =>
    cells.some((cell, column) => cell !== WALL && (isShut(row - 1, column) || isShut(row + 1, column))),
  );
}

/** Hands out lines one by one to whichever run is furthest short of its share. Ties are spread evenly along the map. */
function shareOut(sizes: number[], weights: readonly number[], total: number): number[] {
  for (let spare = total - sum(sizes); spare > 0; ) {
    const needs = weights.map((weight, index) => weight / (sizes[index] + 0.5));
    const most = Math.max(...needs);
    const neediest = range(sizes.length).filter((index) => needs[index] > most - 1e-9);
    const served = Math.min(spare, neediest.length);
    for (const turn of range(served)) sizes[neediest[Math.floor(((turn + 0.5) * neediest.length) / served)]]++;
    spare -= served;
  }
  return sizes;
}

/** How many of the map's lines each run gets. Walls all get the same thickness, and the corridors the rest. */
function sizesFor(
  runs: readonly Repeat[],
  found: readonly boolean[],
  total: number,
  roomy: number,
  keep: boolean,
): number[] {
  const isCorridor = found.includes(true) ? found : found.map(() => true);
  const usual = (kind: boolean) => median(runs.filter((_, at) => isCorridor[at] === kind).map(({ length }) => length));
  const [wall, corridor] = [usual(false), usual(true)];
  const weights = runs.map(({ length }, at) => (isCorridor[at] ? (CORRIDOR_TO_WALL * length) / corridor : 0));
  const lengths = runs.map(({ length }) => length);
  if (keep) return shareOut(lengths, weights, total);

  const walls = runs.map(({ length }, at) => (isCorridor[at] ? 0 : length / wall));
  const sizesAt = (scale: number) => walls.map((weight) => Math.max(1, Math.round(weight * scale)));
  const corridors = isCorridor.filter(Boolean).length;
  let scale = Math.min(roomy, total / (sum(weights) + sum(walls)));
  while (scale > 0 && sum(sizesAt(scale)) + corridors * roomy > total) scale -= 0.05;
  return shareOut(sizesAt(scale), weights, total);
}

/** Where the middle of each of the source's lines comes to lie. */
function placesOf(runs: readonly Repeat[], sizes: readonly number[]): number[] {
  const total = sum(sizes);
  let before = 0;
  return runs.flatMap(({ length }, at) => {
    const first = before;
    before += sizes[at];
    // An even corridor has two middle lines. The inner one is further from the score and the messages.
    const lean = first + before > total ? -1e-6 : 1e-6;
    return range(length).map((line) => first + Math.floor(((line + 0.5) * sizes[at]) / length + lean));
  });
}

/** The `rows` and `columns` that it gives say where each line of the source went. */
function redrawn(source: Board, runs: Repeats, heights: readonly number[], widths: readonly number[]): Cells {
  const repeated = (some: readonly Repeat[], sizes: readonly number[]) =>
    some.flatMap(({ first }, at) => new Array<number>(sizes[at]).fill(first));
  const walls = masked(source, (cell) => cell === WALL);
  const board = picked(walls, repeated(runs.rows, heights), repeated(runs.columns, widths));
  const [rows, columns] = [placesOf(runs.rows, heights), placesOf(runs.columns, widths)];
  for (const mark of [FOOD, START]) {
    for (const from of source.positionsOf(mark)) {
      board.rows[rows[source.rowOf(from)]][columns[source.columnOf(from)]] = mark;
    }
  }
  return { board, rows, columns };
}

/** With each run of rows or columns as one. */
export function merged(source: Board, runs = runsOf(source)): Board {
  const ones = (some: readonly Repeat[]) => some.map(() => 1);
  return redrawn(source, runs, ones(runs.rows), ones(runs.columns)).board;
}

/** A whole map of a maze whose runs fit in one. Lines are only repeated or merged, so no passage opens or closes. */
export function stretched(source: Board, { height, width }: MapSize = STANDARD_SIZE): Cells {
  const runs = runsOf(source);
  const bare = merged(source, runs);
  const nearlyFills = (length: number, total: number) => length <= total && length >= NEARLY_FULL * total;
  const keep = nearlyFills(source.height, height) && nearlyFills(source.width, width);
  // A single wall in a field has no corridors to be thin beside, and would shrink to a stub.
  const isOneWall = bare.height <= 3 && bare.width <= 3 && frameShare(bare) < 0.6;
  const kindsOf = (board: Board) => corridorRows(board).map((isCorridor) => isCorridor || isOneWall);
  const heights = sizesFor(runs.rows, kindsOf(bare), height, ROOMY.rows, keep);
  const widths = sizesFor(runs.columns, kindsOf(transposed(bare)), width, ROOMY.columns, keep);
  return redrawn(source, runs, heights, widths);
}

/** A maze in the middle of a map of wall, cell for cell. */
export function centred(source: Board): Board {
  const board = new Board(Math.max(MAP_HEIGHT, source.height), Math.max(MAP_WIDTH, source.width), WALL);
  const [top, left] = [(board.height - source.height) >> 1, (board.width - source.width) >> 1];
  for (const [row, cells] of source.rows.entries()) board.rows[top + row].set(cells, left);
  return board;
}
