import { Board } from '../../../../core/board';
import { COLUMN_STEP, DIRECTIONS, DOWN, LEFT, RIGHT, ROW_STEP, UP } from '../../../../core/direction';
import { BLANK, WALL } from '../../../rules/map';
import { frameShare } from '../grid';

/*
 * Many programs keep a cell as a number from 0 to 15, with a bit for each of its sides. They differ on which bit is
 * which side, and on whether it means a wall or a way. But a wall is written in both the cells that it parts, so only
 * the true order of the bits makes all neighbours agree; and the true meaning is the one that gives an outer wall.
 */

const BITS = [1, 2, 4, 8];
const LEAST_CELLS = 12;
const LEAST_VALUES = 5;
const LEAST_FRAME = 0.75;

/** The bit for each direction, in every order. */
const ORDERS = BITS.flatMap((up) =>
  BITS.flatMap((down) => BITS.map((left) => [up, down, left, 15 - up - down - left])),
).filter((order) => BITS.every((bit) => order.includes(bit)));

function agrees(cells: readonly number[][], bits: readonly number[]): boolean {
  const isSame = (one: number, bit: number, other: number | undefined, facing: number) =>
    other === undefined || !(one & bit) === !(other & facing);
  return cells.every((row, y) =>
    row.every(
      (cell, x) =>
        isSame(cell, bits[RIGHT], row[x + 1], bits[LEFT]) && isSame(cell, bits[DOWN], cells[y + 1]?.[x], bits[UP]),
    ),
  );
}

function drawn(cells: readonly number[][], bits: readonly number[], bitIsWall: boolean): Board {
  const board = new Board(2 * cells.length + 1, 2 * cells[0].length + 1, WALL);
  for (const [y, row] of cells.entries()) {
    for (const [x, cell] of row.entries()) {
      board.rows[2 * y + 1][2 * x + 1] = BLANK;
      for (const way of DIRECTIONS) {
        if (!(cell & bits[way]) === bitIsWall)
          board.rows[2 * y + 1 + ROW_STEP[way]][2 * x + 1 + COLUMN_STEP[way]] = BLANK;
      }
    }
  }
  return board;
}

/** The maze of rows of hexadecimal digits that list each cell's walls. `undefined` if the rows are not that. */
export function wallBitsBoard(lines: readonly string[]): Board | undefined {
  const rows = lines.map((line) => line.replaceAll(' ', ''));
  if (!rows.every((row) => row.length === rows[0].length && /^[\da-f]+$/i.test(row))) return undefined;
  if (rows.length * rows[0].length < LEAST_CELLS || new Set(rows.join('')).size < LEAST_VALUES) return undefined;
  const cells = rows.map((row) => Array.from(row, (digit) => Number.parseInt(digit, 16)));
  return ORDERS.filter((bits) => agrees(cells, bits))
    .flatMap((bits) => [true, false].map((bitIsWall) => drawn(cells, bits, bitIsWall)))
    .find((board) => frameShare(board) >= LEAST_FRAME);
}
