import { COLUMN_STEP, DIRECTIONS, type Direction, ROW_STEP } from '../../../core/direction';
import { LARGEST_SIZE } from '../../world/world';
import { isSame, type Spot, STAY } from '../record';
import type { Reading } from './reading';

export const isWalk = (direction: number | undefined): direction is Direction =>
  direction !== undefined && direction < STAY;

/** A level's geometry, and the translation between it and the log's numbers. */
export class Torus {
  /** The lowest row and column. A log without grids may turn out, at its first edge, to count from 1. */
  least = 0;
  private lowest = Infinity;
  private highest = 0;
  readonly isLearnt: boolean;

  /** Without grids `size` is unknown until Mario first goes over an edge, where a world's size must then fit. */
  constructor(
    private readonly reading: Reading,
    public size: number | undefined,
    private readonly worldSize?: number,
  ) {
    this.isLearnt = size === undefined;
  }

  spotOf(first: number, second: number): Spot {
    const { firstIndex, columnFirst } = this.reading;
    const row = (columnFirst ? second : first) - firstIndex;
    return { row: this.flipped(row), column: (columnFirst ? first : second) - firstIndex };
  }

  /** A spot as the log would write it. */
  name({ row, column }: Spot): string {
    const pair = [this.flipped(row), column].map((index) => index + this.reading.firstIndex);
    return `(${(this.reading.columnFirst ? pair.reverse() : pair).join(',')})`;
  }

  contains({ row, column }: Spot): boolean {
    const end = this.size === undefined ? (this.worldSize ?? LARGEST_SIZE) + 1 : this.size + this.least;
    return row >= this.least && column >= this.least && row < end && column < end;
  }

  /** Where a direction leads. `STAY` and its like lead nowhere. */
  step(from: Spot, direction: number | undefined, distance = 1): Spot {
    if (!isWalk(direction)) return from;
    const row = this.wrapped(from.row + ROW_STEP[direction] * distance);
    return { row, column: this.wrapped(from.column + COLUMN_STEP[direction] * distance) };
  }

  crossesEdge(from: Spot, direction: number | undefined): boolean {
    if (!isWalk(direction)) return false;
    const row = from.row + ROW_STEP[direction];
    const column = from.column + COLUMN_STEP[direction];
    // While the size is unknown, so are the edges: any cell as far out as he has been may be on one.
    if (this.size !== undefined) return !this.contains({ row, column });
    return Math.min(row, column) < Math.min(this.lowest, 1) || Math.max(row, column) > this.highest;
  }

  /** The direction that leads from one spot to another, `STAY` included. */
  wayBetween(from: Spot, to: Spot): number | undefined {
    if (isSame(from, to)) return STAY;
    for (const direction of DIRECTIONS) if (isSame(this.step(from, direction), to)) return direction;
    return undefined;
  }

  /** In steps. */
  distance(from: Spot, to: Spot): number {
    const along = (gap: number): number => Math.min(Math.abs(gap), (this.size ?? Infinity) - Math.abs(gap));
    return along(from.row - to.row) + along(from.column - to.column);
  }

  /** Learns the size from a step that can only have gone over an edge. */
  watchStep(from: Spot, direction: number | undefined, to: Spot): void {
    if (this.size !== undefined || !this.contains(to)) return;
    this.lowest = Math.min(this.lowest, from.row, from.column, to.row, to.column);
    this.highest = Math.max(this.highest, from.row, from.column, to.row, to.column);
    const leadsThere = (): boolean =>
      direction === undefined ? this.wayBetween(from, to) !== undefined : isSame(this.step(from, direction), to);
    const size = this.highest - this.lowest + 1;
    if (this.lowest > 1 || size !== (this.worldSize ?? size) || leadsThere()) return;
    this.size = size;
    this.least = this.lowest;
    if (!leadsThere()) this.forgetSize();
  }

  forgetSize(): void {
    this.size = undefined;
    this.least = 0;
  }

  private wrapped(index: number): number {
    const { size, least } = this;
    if (size === undefined) return index;
    return index < least ? index + size : index >= least + size ? index - size : index;
  }

  private flipped(row: number): number {
    return this.reading.rowsUpward && this.size !== undefined ? this.size - 1 - row : row;
  }
}
