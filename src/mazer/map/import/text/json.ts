import { range } from '../grid';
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

function cellOf(value: unknown): string | undefined {
  if (!isObject(value)) return value === null ? ' ' : characterOf(String(value));
  return wallBitsOf(value)?.toString(16).toUpperCase();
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
  const rows = Array.isArray(value) ? value.map(rowOf) : [];
  if (rows.length >= 3 && rows.every((row): row is string => row !== undefined && row.length >= 3)) return [rows];
  return (Array.isArray(value) ? value : unflattened(value)).flatMap((part) => gridsIn(part, depth + 1));
}

/** Every array of rows in a JSON text, with a character for each cell. `undefined` if the text is not JSON. */
export function jsonGrids(text: string): string[][] | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  try {
    return gridsIn(JSON.parse(text), 0);
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}
