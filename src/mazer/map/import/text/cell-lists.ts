import { range } from '../grid';
import { wallBitsBoard } from './wall-bits';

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
  return written(
    range(bytes.length).map((at) => ({ row: -(at % side), column: Math.floor(at / side), value: bytes[at] & 15 })),
  );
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
    written(cellsLike(/^(\d+) (\d+)((?: [01]){4}) *$/gm, (x, y) => ({ row: -y, column: x }))) ??
    written(
      cellsLike(/^"?\((\d+), ?(\d+)\)"?((?:[,;\t] ?"?[01]"?){4})[,; ]*$/gm, (row, column) => ({ row, column })),
    ) ??
    (isFlatTable ? rowsOfMicromouseTable((text.match(/\b0x[\da-f]{1,2}\b/gi) ?? []).map(Number)) : undefined)
  );
}
