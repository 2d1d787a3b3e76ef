import { range } from '../grid';
import { inRows } from './cell-lists';
import { characterOf } from './cell-words';

/** The names that programs give to a cell's four walls. */
const SIDES = [
  /^(top|up|north|n)(_?wall)?$/i,
  /^(right|east|e)(_?wall)?$/i,
  /^(bottom|down|south|s)(_?wall)?$/i,
  /^(left|west|w)(_?wall)?$/i,
];
const DEEPEST = 8;

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** A cell that lists its own walls, as a number with a bit for each. */
function wallBitsOf(cell: Record<string, unknown>): number | undefined {
  const walls = isObject(cell.walls) ? cell.walls : cell;
  const sides: unknown[] = Array.isArray(walls)
    ? walls
    : SIDES.map((side) => Object.entries(walls).find(([key]) => side.test(key))?.[1]);
  if (sides.length !== 4 || !sides.every((side) => side === 0 || side === 1 || typeof side === 'boolean'))
    return undefined;
  return sides.reduce<number>((bits, side, index) => bits | (Number(side) << index), 0);
}

/** A cell that says what it is: `{ "type": "wall" }`, or `{ "isWall": true }`. */
function namedCellOf(cell: Record<string, unknown>): string | undefined {
  const fields = Object.entries(cell);
  const kind = fields.find(([key]) => /^(type|kind|state|tile|value)$/i.test(key))?.[1];
  if (typeof kind === 'string' || typeof kind === 'number') return characterOf(String(kind));
  const flags = fields.filter(([, on]) => typeof on === 'boolean');
  const meaningOf = ([key]: [string, unknown]) => characterOf(key.replace(/^is_?/i, ''));
  if (!flags.some((flag) => meaningOf(flag) === '#')) return undefined;
  const meanings = flags.filter(([, on]) => on).map(meaningOf);
  return [...'SE#'].find((glyph) => meanings.includes(glyph)) ?? '.';
}

/** Cells that each give their own place, in rows. Anything else is left as it is. */
function placedInRows(cells: readonly unknown[]): readonly unknown[] {
  const placed = cells.filter(isObject).flatMap((value) => {
    const [row, column] = [value.row ?? value.y, value.col ?? value.column ?? value.x];
    return typeof row === 'number' && typeof column === 'number' ? [{ row, column, value }] : [];
  });
  return (placed.length === cells.length && inRows(placed)) || cells;
}

function cellOf(value: unknown): string | undefined {
  if (!isObject(value)) return value === null ? ' ' : characterOf(String(value));
  return wallBitsOf(value)?.toString(16).toUpperCase() ?? namedCellOf(value);
}

/** A row is a string, an array of cells, or an object that holds one such thing. */
function rowOf(value: unknown): string | undefined {
  if (typeof value === 'string') return value.includes('\n') ? undefined : value;
  if (!isObject(value)) return undefined;
  if (!Array.isArray(value)) {
    const lists = Object.values(value).filter(Array.isArray);
    const strings = Object.values(value).filter((one) => typeof one === 'string');
    const [only, other] = lists.length > 0 ? lists : strings;
    return other === undefined ? rowOf(only) : undefined;
  }
  const cells = value.map(cellOf);
  return cells.includes(undefined) ? undefined : cells.join('');
}

/** A tile map keeps all its rows in one array, beside their width. */
function unflattened(value: Record<string, unknown>): unknown[] {
  const width = value.width ?? value.cols ?? value.columns;
  return Object.values(value).map((cells) => {
    const isFlat =
      typeof width === 'number' &&
      width >= 3 &&
      Array.isArray(cells) &&
      cells.length >= 3 * width &&
      cells.length % width === 0;
    return isFlat && rowOf(cells)?.length === cells.length
      ? range(cells.length / width).map((row) => cells.slice(row * width, (row + 1) * width))
      : cells;
  });
}

function gridsIn(value: unknown, depth: number): string[][] {
  if (typeof value === 'string') return value.split('\n').length >= 3 ? [value.split('\n')] : [];
  if (!isObject(value) || depth > DEEPEST) return [];
  const rows = Array.isArray(value) ? placedInRows(value).map(rowOf) : [];
  if (rows.length >= 3 && rows.every((row): row is string => row !== undefined && row.length >= 3)) return [rows];
  return (Array.isArray(value) ? value : unflattened(value)).flatMap((part) => gridsIn(part, depth + 1));
}

/** Every array of rows in a JSON text, with a character for each cell. `undefined` if the text is not JSON. */
export function jsonGrids(written: string): string[][] | undefined {
  // As it is pasted or typed: in a fence, with comments, and with a comma after the last row.
  const text = written.replace(/^ *(```|\/\/ ).*$/gm, '').replace(/(?<=["\d\]}]),(?=[ ]*\n\s*[\]}])/g, '');
  if (!/^\s*[[{]/.test(text)) return undefined;
  try {
    return gridsIn(JSON.parse(text), 0);
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}
