import { Board } from '../../../../core/board';
import { COLUMN_STEP, DIRECTIONS, DOWN, LEFT, RIGHT, ROW_STEP, UP } from '../../../../core/direction';
import { sum } from '../../../../core/numbers';
import { BLANK, WALL } from '../../../rules/map';
import { frameShare, range } from '../grid';
import { characterOf } from './tables';

/*
 * Many programs keep a cell as a number from 0 to 15, with a bit for each of its sides. They differ on which bit is
 * which side, and on whether it means a wall or a way. But a wall is written in both the cells that it parts, so only
 * the true order of the bits makes all neighbours agree; and the true meaning is the one that gives an outer wall.
 */

const BITS = [1, 2, 4, 8];
const LEAST_CELLS = 9;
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

/** A cell's four bits: in binary, in hexadecimal, at the end of a larger number, or as a letter for each that is set. */
function bitsReader(tokens: readonly string[]): (token: string) => number {
  const letters = [...new Set(tokens.join('').replace(/[\W_]/g, ''))];
  if (tokens.every((token) => /^[01]{4}$/.test(token))) return (token) => Number.parseInt(token, 2);
  if (tokens.every((token) => /^[\da-f]$/i.test(token))) return (token) => Number.parseInt(token, 16);
  if (tokens.every((token) => Number.isInteger(Number(token)))) return (token) => Number(token) & 15;
  return (token) => (letters.length === 4 ? sum(BITS.filter((_, at) => token.includes(letters[at]))) : 0);
}

/** The maze of rows that list each cell's walls, or else `undefined`. `key` has the cells that are longer in the file. */
export function wallBitsBoard(lines: readonly string[], key?: ReadonlyMap<string, string>): Board | undefined {
  const rows = lines.map((line) => line.replaceAll(' ', ''));
  const glyphs = [...new Set(rows.join(''))];
  if (rows.some((row) => row.length !== rows[0].length) || rows.join('').length < LEAST_CELLS) return undefined;
  const tokens = glyphs.map((glyph) => key?.get(glyph) ?? glyph);
  const values = tokens.map(bitsReader(tokens));
  if (new Set(values).size < LEAST_VALUES) return undefined;
  const cells = rows.map((row) => Array.from(row, (glyph) => values[glyphs.indexOf(glyph)]));
  return ORDERS.filter((bits) => agrees(cells, bits))
    .flatMap((bits) => [true, false].map((bitIsWall) => drawn(cells, bits, bitIsWall)))
    .find((board) => frameShare(board) >= LEAST_FRAME);
}

// Some files list a maze's cells one by one. They are set out in rows, with a hexadecimal digit for each cell's walls.

/** A micromouse maze has 16 cells a side, or 32 at half size. */
const MICROMOUSE_SIDES = [16, 32];
/** The names that programs give to a cell's four walls, in the order of `DIRECTIONS`. */
export const SIDES = ['top|up|north|n', 'bottom|down|south|s', 'left|west|w', 'right|east|e'].map(
  (names) => new RegExp(`^(has_?)?(wall_?)?(${names})(_?wall)?$`, 'i'),
);
/** What a cell's two numbers may be. A micromouse simulator has the first way, and a pair in brackets the second. */
const LAYOUTS = [
  (x: number, y: number) => ({ row: -y, column: x }),
  (row: number, column: number) => ({ row, column }),
  (x: number, y: number) => ({ row: y, column: x }),
  (y: number, x: number) => ({ row: -y, column: x }),
];

export type CellPlace = { readonly row: number; readonly column: number };

/** Cells in their rows. `undefined` unless they fill a rectangle. */
export function inRows<Value>(cells: readonly (CellPlace & { value: Value })[]): Value[][] | undefined {
  const linesOf = (lines: number[]) => [...new Set(lines)].sort((a, b) => a - b);
  const [rows, columns] = [linesOf(cells.map(({ row }) => row)), linesOf(cells.map(({ column }) => column))];
  const values = new Map(cells.map(({ row, column, value }) => [`${row},${column}`, value]));
  if (values.size !== cells.length || values.size !== rows.length * columns.length) return undefined;
  return rows.map((row) => columns.map((column) => values.get(`${row},${column}`) as Value));
}

const inDigits = (cells: readonly number[][]): string[] =>
  cells.map((row) => row.map((bits) => bits.toString(16).toUpperCase()).join(''));

/** A micromouse's own table: a byte a cell, up each column from the bottom left. The high bits are the mouse's notes. */
export function rowsOfMicromouseTable(bytes: readonly number[]): string | undefined {
  const side = Math.sqrt(bytes.length);
  if (!MICROMOUSE_SIDES.includes(side)) return undefined;
  const rows = inDigits(
    range(side).map((row) => range(side).map((column) => bytes[side * (column + 1) - row - 1] & 15)),
  );
  return wallBitsBoard(rows) && rows.join('\n');
}

/** The same table, in a program's source. */
export function rowsOfMicromouseText(text: string): string | undefined {
  const isFlat = !/\}\s*,\s*\{|\]\s*,\s*\[/.test(text);
  return isFlat ? rowsOfMicromouseTable((text.match(/\b0x[\da-f]{1,2}\b/gi) ?? []).map(Number)) : undefined;
}

/** A line for each cell: its place, and then its sides by name or as four flags. Names tell which way is up. */
export function gridOfCellList(text: string) {
  const lines = text.split('\n').map((line): string[] => (line.length < 100 && line.match(/\w+/g)) || []);
  const numbered = lines.filter((words) => words.length > 2 && /^\d+$/.test(words[0] + words[1]));
  const flagged = numbered.filter((words) => words.length === 6 && /^[01]{4}$/.test(words.slice(2).join('')));
  const isFlags = flagged.length > numbered.length / 2;
  const [heading, rooms] = [lines[0], isFlags ? flagged : numbered];
  const isHeaded = SIDES.every((side) => heading.some((word) => side.test(word))) && !/\d/.test(heading[0]);
  // One heading may stand over both numbers, so the columns are counted from the right.
  const headed = SIDES.map((side) => heading.findIndex((word) => side.test(word)) - heading.length);
  const hasSide = (words: string[], way: number) =>
    isHeaded || isFlags
      ? /^(1|true|yes|wall)$/i.test(`${words.at(isHeaded ? headed[way] : way - 4)}`)
      : words.some((word) => SIDES[way].test(word));
  const bitsOf = (row: string[][]) => row.map((words) => sum(BITS.filter((_, way) => hasSide(words, way))));
  const layouts = LAYOUTS.map((at) => inRows(rooms.map((value) => ({ ...at(+value[0], +value[1]), value }))) ?? []);
  const asNamed = isHeaded || !isFlags ? layouts.find((rows) => agrees(rows.map(bitsOf), BITS)) : undefined;
  const rows = asNamed ?? layouts[Number(/^"?\(/m.test(text))];
  const digits = inDigits(rows.map(bitsOf));
  if (rows.length === 0 || !wallBitsBoard(digits)) return undefined;
  const [start, goal] = [...'SE'].map((end) => {
    const isEnd = (words: string[]) => isHeaded && words.slice(6).some((word) => characterOf(word) === end);
    const row = rows.findIndex((some) => some.some(isEnd));
    return rows[row] && { row, column: rows[row].findIndex(isEnd) };
  });
  return [{ name: '', rows: digits.map((row) => [...row]), owner: { start, goal } }];
}
