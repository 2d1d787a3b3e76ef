import type { Board } from '../../../core/board';
import { WALL } from '../../rules/map';
import { range } from './grid';

/** Neighbouring rows, or columns, with the same walls. They can be merged or repeated and the maze stays the same. */
export interface Repeat {
  readonly first: number;
  readonly length: number;
}

export interface Repeats {
  readonly rows: readonly Repeat[];
  readonly columns: readonly Repeat[];
}

function runsFrom(isNew: Uint8Array): Repeat[] {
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

export const firstsOf = (runs: readonly Repeat[]): number[] => runs.map(({ first }) => first);
