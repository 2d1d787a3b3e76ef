import type { Board } from '../../../core/board';
import { clamp } from '../../../core/numbers';
import { WALL } from '../../../mazer/rules/tiles';

/** The rows that stay in view beyond the head. */
const MARGIN = 3;

export const isSolidWall = (map: Board, row: number): boolean => map.rows[row].every((cell) => cell === WALL);

/** Whether the status line over a view of so many rows takes the place of a top row that is all wall. */
export const standsInForWall = (map: Board, rows: number): boolean => map.height - rows === 1 && isSolidWall(map, 0);

/**
 * Which rows of a map are in view. At 80x24 the status line leaves one row too few: it stands in for a top row that
 * is all wall, and otherwise the view moves by that row when the head comes near it.
 */
export class Camera {
  private firstRow = 0;

  constructor(private readonly map: Board) {}

  /** The first row to show, in a view so many rows high. */
  follow(head: number, rows: number): number {
    const { map } = this;
    const hidden = Math.max(0, map.height - rows);
    const row = map.rowOf(head);
    const wanted = clamp(this.firstRow, row + MARGIN + 1 - rows, row - MARGIN);
    this.firstRow = standsInForWall(map, rows) ? 1 : clamp(wanted, 0, hidden);
    return this.firstRow;
  }
}
