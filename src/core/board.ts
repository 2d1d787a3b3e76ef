import { COLUMN_STEP, type Direction, ROW_STEP } from './direction';

export const OFF_BOARD = -1;

/** The cell value that stands for a character. */
export const cellOf = (character: string): number => character.charCodeAt(0);

/**
 * A 2D array of characters, indexed row first and from 0: `board.rows[row][column]`.
 * The rows are views over `cells`, so a hot loop can index flat. A flat index is called a position.
 */
export class Board {
  readonly cells: Uint8Array;
  private rowViews: Uint8Array[] | undefined;

  constructor(
    readonly height: number,
    readonly width: number,
    fill = 0,
  ) {
    this.cells = new Uint8Array(height * width).fill(fill);
  }

  /** From rows of equal length. */
  static fromLines(lines: readonly string[]): Board {
    const board = new Board(lines.length, lines[0].length);
    board.cells.set(Array.from(lines.join(''), cellOf));
    return board;
  }

  get rows(): readonly Uint8Array[] {
    this.rowViews ??= Array.from({ length: this.height }, (_, row) =>
      this.cells.subarray(row * this.width, (row + 1) * this.width),
    );
    return this.rowViews;
  }

  position(row: number, column: number): number {
    return row * this.width + column;
  }

  rowOf(position: number): number {
    return Math.floor(position / this.width);
  }

  columnOf(position: number): number {
    return position % this.width;
  }

  contains(row: number, column: number): boolean {
    return row >= 0 && row < this.height && column >= 0 && column < this.width;
  }

  /** The next position in a direction, or `OFF_BOARD`. */
  neighbour(position: number, direction: Direction): number {
    const row = this.rowOf(position) + ROW_STEP[direction];
    const column = this.columnOf(position) + COLUMN_STEP[direction];
    return this.contains(row, column) ? this.position(row, column) : OFF_BOARD;
  }

  /** The next position in a direction when opposite edges are joined. */
  neighbourOnTorus(position: number, direction: Direction): number {
    const row = (this.rowOf(position) + ROW_STEP[direction] + this.height) % this.height;
    const column = (this.columnOf(position) + COLUMN_STEP[direction] + this.width) % this.width;
    return this.position(row, column);
  }

  positionsOf(cell: number): number[] {
    const positions: number[] = [];
    for (let at = this.cells.indexOf(cell); at >= 0; at = this.cells.indexOf(cell, at + 1)) positions.push(at);
    return positions;
  }

  clone(): Board {
    const copy = new Board(this.height, this.width);
    copy.cells.set(this.cells);
    return copy;
  }

  equals(other: Board): boolean {
    return this.width === other.width && Buffer.compare(this.cells, other.cells) === 0;
  }

  toLines(): string[] {
    // Spreading a typed array is several times slower, and the map picker does this for every map.
    return this.rows.map((row) => Reflect.apply(String.fromCharCode, undefined, row));
  }
}
