import { COLUMN_STEP, DIRECTIONS, type Direction, ROW_STEP } from '../../../core/direction';
import { wrapped } from '../../../core/numbers';
import { LARGEST_SIZE } from '../../world/world';
import { Field, type Move, STAY } from '../record';
import type { Layout } from './layout';

/** A cell as the grids show it: from the top left, and from 0. */
export interface Spot {
  readonly row: number;
  readonly column: number;
}

export const isSame = (a: Spot | undefined, b: Spot | undefined): boolean =>
  a !== undefined && a.row === b?.row && a.column === b.column;

export const isWalk = (direction: number | undefined): direction is Direction =>
  direction !== undefined && direction < STAY;

/** A level's geometry, and the translation between it and the log's numbers. */
export class Torus {
  private farthest = 0;

  /** Without grids or a world file `size` is unknown, until Mario first goes over an edge. */
  constructor(
    private readonly layout: Layout,
    public size: number | undefined,
  ) {}

  spotOf({ values }: Move): Spot | undefined {
    const first = values[Field.Row];
    const second = values[Field.Column];
    if (first === undefined || second === undefined) return undefined;
    const { firstIndex, columnFirst } = this.layout;
    const row = (columnFirst ? second : first) - firstIndex;
    return { row: this.flipped(row), column: (columnFirst ? first : second) - firstIndex };
  }

  /** A spot as the log would write it. */
  name({ row, column }: Spot): string {
    const pair = [this.flipped(row), column].map((index) => index + this.layout.firstIndex);
    return `(${(this.layout.columnFirst ? pair.reverse() : pair).join(',')})`;
  }

  contains({ row, column }: Spot): boolean {
    return Math.min(row, column) >= 0 && Math.max(row, column) < (this.size ?? LARGEST_SIZE);
  }

  /** Where a direction leads. `STAY` and its like lead nowhere. */
  step(from: Spot, direction: number | undefined, distance = 1): Spot {
    if (!isWalk(direction)) return from;
    const row = from.row + ROW_STEP[direction] * distance;
    const column = from.column + COLUMN_STEP[direction] * distance;
    const { size } = this;
    return size === undefined ? { row, column } : { row: wrapped(row, size), column: wrapped(column, size) };
  }

  /** The direction that leads from one spot to another, `STAY` included. */
  wayBetween(from: Spot, to: Spot): number | undefined {
    return [STAY, ...DIRECTIONS].find((direction) => isSame(this.step(from, direction), to));
  }

  /** Learns the size from a step that can only have gone over an edge. */
  watchStep(from: Spot, direction: number | undefined, to: Spot): void {
    if (this.size !== undefined || !isWalk(direction) || !this.contains(to)) return;
    const reach = Math.max(from.row, from.column, to.row, to.column);
    this.farthest = Math.max(this.farthest, from.row, from.column);
    if (reach < this.farthest || isSame(this.step(from, direction), to)) return;
    this.size = reach + 1;
    if (!isSame(this.step(from, direction), to)) this.size = undefined;
  }

  private flipped(row: number): number {
    return this.layout.rowsUpward && this.size !== undefined ? this.size - 1 - row : row;
  }
}
