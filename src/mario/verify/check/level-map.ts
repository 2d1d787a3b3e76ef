import { CELL_NAMES, type Grid } from '../record';
import type { Spot } from './torus';

export const UNKNOWN = '?';

const ALL_KNOWN = /^[xcmgkbw]+$/;

/** What is known of one level, as it stands now. */
export class LevelMap {
  /** Strings, shared with the grids that match them: comparing an unchanged row then costs nothing. */
  private readonly rows: (string | undefined)[];
  /** For each row, whether every cell is known. Worked out when first asked. */
  private readonly complete: (boolean | undefined)[] = [];

  constructor(opening?: Grid) {
    this.rows = opening ? [...opening.rows] : [];
  }

  row(index: number): string {
    return this.rows[index] ?? '';
  }

  isComplete(index: number, width: number): boolean {
    this.complete[index] ??= this.row(index).length === width && ALL_KNOWN.test(this.row(index));
    return this.complete[index];
  }

  /** Whether a row is wholly known and is exactly these cells. */
  matches(index: number, cells: string): boolean {
    if (this.rows[index] !== cells || !this.isComplete(index, cells.length)) return false;
    this.rows[index] = cells;
    return true;
  }

  replaceRow(index: number, cells: string): void {
    this.rows[index] = cells;
    this.complete[index] = undefined;
  }

  at({ row, column }: Spot): string {
    const cell = this.row(row).charAt(column);
    return cell in CELL_NAMES ? cell : UNKNOWN;
  }

  set({ row, column }: Spot, cell: string): void {
    const cells = this.row(row);
    if (cells.charAt(column) === cell) return;
    // Joined, because `+` would leave a chain that holds on to every earlier state of the row.
    this.replaceRow(row, [cells.slice(0, column).padEnd(column, UNKNOWN), cell, cells.slice(column + 1)].join(''));
  }

  has(cell: string): boolean {
    return this.rows.some((row) => row?.includes(cell));
  }
}
