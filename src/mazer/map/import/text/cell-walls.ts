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

// Some files list a maze's cells one by one. They are set out in rows, with a hexadecimal digit for each cell's walls.

/** A micromouse maze has 16 cells a side, or 32 at half size. */
const MICROMOUSE_SIDES = [16, 32];

export interface PlacedCell<Value> {
  readonly row: number;
  readonly column: number;
  readonly value: Value;
}

/** Cells in their rows. `undefined` unless they fill a rectangle. */
export function inRows<Value>(cells: readonly PlacedCell<Value>[]): Value[][] | undefined {
  const linesOf = (lines: number[]) => [...new Set(lines)].sort((a, b) => a - b);
  const [rows, columns] = [linesOf(cells.map(({ row }) => row)), linesOf(cells.map(({ column }) => column))];
  const values = new Map(cells.map(({ row, column, value }) => [`${row},${column}`, value]));
  if (values.size !== cells.length || values.size !== rows.length * columns.length) return undefined;
  return rows.map((row) => columns.map((column) => values.get(`${row},${column}`) as Value));
}

function written(cells: readonly PlacedCell<number>[]): string | undefined {
  const rows = inRows(cells)?.map((row) => row.map((bits) => bits.toString(16).toUpperCase()).join(''));
  return rows?.length && wallBitsBoard(rows) ? rows.join('\n') : undefined;
}

/** A micromouse's own table: a byte a cell, up each column from the bottom left. The high bits are the mouse's notes. */
export function rowsOfMicromouseTable(bytes: readonly number[]): string | undefined {
  const side = Math.sqrt(bytes.length);
  if (!MICROMOUSE_SIDES.includes(side)) return undefined;
  return written(bytes.map((byte, at) => ({ row: -(at % side), column: Math.floor(at / side), value: byte & 15 })));
}

/** The rows of a list of cells, each with its place and its four sides. `undefined` if the text is no such list. */
export function rowsOfCellList(text: string): string | undefined {
  const cellsLike = (line: RegExp, placeOf: (one: number, other: number) => { row: number; column: number }) =>
    Array.from(text.matchAll(line), ([, one, other, sides]) => ({
      ...placeOf(Number(one), Number(other)),
      value: Number.parseInt(sides.replace(/\D/g, ''), 2),
    }));
  const isFlatTable = !/\}\s*,\s*\{|\]\s*,\s*\[/.test(text);
  return (
    // A micromouse simulator counts x and y from the bottom left.
    written(cellsLike(/^(\d+)[ ,;](\d+)((?:[ ,;][01]){4}) *$/gm, (x, y) => ({ row: -y, column: x }))) ??
    written(
      cellsLike(/^"?\((\d+), ?(\d+)\)"?((?:[,;\t] ?"?[01]"?){4})[,; ]*$/gm, (row, column) => ({ row, column })),
    ) ??
    (isFlatTable ? rowsOfMicromouseTable((text.match(/\b0x[\da-f]{1,2}\b/gi) ?? []).map(Number)) : undefined)
  );
}
