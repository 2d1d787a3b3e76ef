import type { Board } from '../../../core/board';
import { WALL } from '../../rules/map';
import { range } from './grid';

/** Neighbouring rows, or columns, with the same walls. They can be merged or repeated and the maze stays the same. */
export interface Run {
  readonly first: number;
  readonly length: number;
}

export interface Runs {
  readonly rows: readonly Run[];
  readonly columns: readonly Run[];
}

function runsFrom(isNew: Uint8Array): Run[] {
  const firsts = range(isNew.length).filter((line) => line === 0 || isNew[line]);
  return firsts.map((first, index) => ({ first, length: (firsts[index + 1] ?? isNew.length) - first }));
}

export function runsOf({ cells, height, width }: Board): Runs {
  const [isNewRow, isNewColumn] = [new Uint8Array(height), new Uint8Array(width)];
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0; column < width; column++, at++) {
      const isWall = cells[at] === WALL;
      if (row > 0 && isWall !== (cells[at - width] === WALL)) isNewRow[row] = 1;
      if (column > 0 && isWall !== (cells[at - 1] === WALL)) isNewColumn[column] = 1;
    }
  }
  return { rows: runsFrom(isNewRow), columns: runsFrom(isNewColumn) };
}

export const firstsOf = (runs: readonly Run[]): number[] => runs.map(({ first }) => first);
