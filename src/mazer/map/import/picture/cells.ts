import type { Board } from '../../../../core/board';
import { sum } from '../../../../core/numbers';
import { BLANK, WALL } from '../../../rules/map';
import { picked, range } from '../grid';

/** A picture's cells, with the pixel row and column at the middle of each. */
export interface Cells {
  readonly board: Board;
  readonly rows: readonly number[];
  readonly columns: readonly number[];
}

/** Slivers between blurred edges may be left out only while the bands cover this much. */
const LEAST_COVER = 0.8;
/** So many steps may go through ink that is only a speck or a letter. */
const MOST_SPECKS = 4;

/** For each row, and each column, whether an edge of some length runs between it and the one before. */
function edgesOf({ cells, height, width }: Board, least: number): { rows: Uint8Array; columns: Uint8Array } {
  const [rows, columns, down] = [new Uint8Array(height), new Uint8Array(width), new Int32Array(width)];
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0, along = 0; column < width; column++, at++) {
      const isWall = cells[at] === WALL;
      along = row > 0 && isWall !== (cells[at - width] === WALL) ? along + 1 : 0;
      down[column] = column > 0 && isWall !== (cells[at - 1] === WALL) ? down[column] + 1 : 0;
      if (along >= least) rows[row] = 1;
      if (down[column] >= least) columns[column] = 1;
    }
  }
  return { rows, columns };
}

/** The middle of each band between edges, once for every cell that it is thick. `undefined` if it is mostly slivers. */
function middlesOf(edges: Uint8Array, cell: number): number[] | undefined {
  const firsts = range(edges.length).filter((line) => line === 0 || edges[line]);
  const bands = firsts
    .map((first, index) => ({ first, length: (firsts[index + 1] ?? edges.length) - first }))
    .filter(({ first, length }) => length >= cell / 2 || first === 0 || first + length === edges.length);
  if (sum(bands.map(({ length }) => length)) < LEAST_COVER * edges.length) return undefined;
  return bands.flatMap(({ first, length }) => {
    const count = Math.max(1, Math.round(length / cell));
    return range(count).map((turn) => first + Math.floor(((turn + 0.5) * length) / count));
  });
}

/** How many steps from floor to floor in a reading go through a wall in the picture. */
function wallsMissed(mask: Board, { board, rows, columns }: Cells): number {
  const crosses = (from: number, to: number, step: number) => {
    for (let at = from + step; at < to; at += step) if (mask.cells[at] === WALL) return 1;
    return 0;
  };
  let missed = 0;
  for (const [row, cells] of board.rows.entries()) {
    for (let column = 0; column < cells.length; column++) {
      if (cells[column] === WALL) continue;
      const from = mask.position(rows[row], columns[column]);
      if (cells[column + 1] === BLANK) missed += crosses(from, mask.position(rows[row], columns[column + 1]), 1);
      if (board.rows[row + 1]?.[column] === BLANK)
        missed += crosses(from, mask.position(rows[row + 1], columns[column]), mask.width);
    }
  }
  return missed;
}

const everyPixel = (mask: Board): Cells => ({ board: mask, rows: range(mask.height), columns: range(mask.width) });

/** The reading at some rows and columns, unless it would step over a thin wall. */
function readAt(mask: Board, rows: readonly number[], columns: readonly number[]): Cells | undefined {
  const cells = { board: picked(mask, rows, columns), rows, columns };
  return wallsMissed(mask, cells) <= MOST_SPECKS ? cells : undefined;
}

/** Reads a maze of blocks at the middle of each, whatever their size. `undefined` if the picture is not one. */
export function blockCells(mask: Board, cell: number): Cells | undefined {
  if (cell === 1) return everyPixel(mask);
  const edges = edgesOf(mask, Math.ceil(0.6 * cell));
  const [rows, columns] = [middlesOf(edges.rows, cell), middlesOf(edges.columns, cell)];
  return rows && columns && readAt(mask, rows, columns);
}

/** Reads curves, or walls of several thicknesses, as finely as it must. */
export function fineCells(mask: Board, cell: number): Cells {
  const step = Math.max(1, Math.floor(cell / 3));
  const finely = (length: number) => range(Math.ceil(length / step)).map((line) => line * step);
  return readAt(mask, finely(mask.height), finely(mask.width)) ?? everyPixel(mask);
}
