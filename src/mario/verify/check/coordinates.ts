import { COLUMN_STEP, DIRECTIONS, type Direction, ROW_STEP } from '../../../core/direction';
import type { Move } from '../read/move';
import { Field, isSame, type Position } from '../terms';

/** One way to number the cells of a level. `size` is unknown in a log without grids or world. */
export class Coordinates {
  constructor(
    readonly size: number | undefined,
    readonly firstIndex: number,
    readonly isColumnFirst: boolean,
    readonly isUpward: boolean,
  ) {}

  /** Every way that is accepted, the plainest first. */
  static all(size: number | undefined): Coordinates[] {
    const both = [false, true];
    return both.flatMap((isUpward) =>
      both.flatMap((isColumnFirst) => [0, 1].map((first) => new Coordinates(size, first, isColumnFirst, isUpward))),
    );
  }

  get description(): string {
    const order = this.isColumnFirst ? '(column, row)' : '(row, column)';
    return `positions are ${order} from ${this.firstIndex}${this.isUpward ? ', with rows counted upward' : ''}`;
  }

  positionOf({ values }: Move): Position | undefined {
    const first = values[this.isColumnFirst ? Field.Column : Field.Row];
    const second = values[this.isColumnFirst ? Field.Row : Field.Column];
    if (!first || !second) return undefined;
    return { row: this.flipped(first.value - this.firstIndex), column: second.value - this.firstIndex };
  }

  /** As the log would write it. */
  name({ row, column }: Position): string {
    const pair = [this.flipped(row), column].map((index) => index + this.firstIndex);
    return `(${this.isColumnFirst ? pair.reverse() : pair})`;
  }

  holds({ row, column }: Position): boolean {
    const { size = Infinity } = this;
    return row >= 0 && column >= 0 && row < size && column < size;
  }

  /** Without wrapping. */
  beyond({ row, column }: Position, direction: Direction): Position {
    const rowSign = this.isUpward && this.size === undefined ? -1 : 1;
    return { row: row + rowSign * ROW_STEP[direction], column: column + COLUMN_STEP[direction] };
  }

  step(from: Position, direction: Direction): Position {
    const { size } = this;
    const to = this.beyond(from, direction);
    return size === undefined ? to : { row: (to.row + size) % size, column: (to.column + size) % size };
  }

  isNear(from: Position, to: Position): boolean {
    return isSame(from, to) || DIRECTIONS.some((direction) => this.isStep(from, direction, to));
  }

  /** On a level of unknown size, any step to or from the first row or column may be a wrap. */
  isStep(from: Position, direction: Direction, to: Position): boolean {
    const due = this.step(from, direction);
    if (this.size !== undefined) return isSame(due, to);
    const fits = (start: number, next: number, end: number) =>
      next < 0 ? end > 0 : end === next || (next > start && start > 0 && end === 0);
    return fits(from.row, due.row, to.row) && fits(from.column, due.column, to.column);
  }

  private flipped(row: number): number {
    return this.isUpward && this.size !== undefined ? this.size - 1 - row : row;
  }
}
