import { inRowsOf, range } from '../grid';
import { type CellPlace, inRows, SIDES } from './cell-walls';
import { characterOf } from './tables';

const PLAYER = /^(player|pac_?man|hero|agent|robot|mouse|spawn)_?(start|spawn|pos(ition)?)?$/i;
const DEEPEST = 8;
const LEAST_WALLS_LISTED = 4;
const LONGEST_SIDE = 1000;

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

const isFlag = (value: unknown): boolean => value === 0 || value === 1 || typeof value === 'boolean';

/** An object whose keys count from 0 is a list. */
const asList = (value: unknown): unknown =>
  isObject(value) && Object.keys(value).every((key, at) => key === `${at}`) ? Object.values(value) : value;

const fieldOf = (value: object, name: RegExp): unknown => Object.entries(value).find(([key]) => name.test(key))?.[1];

/** The field that gives the start, or the goal. A player may be one in a group of characters. */
function endIn(owner: object, glyph: 'S' | 'E'): unknown {
  const isEnd = (key: string) => characterOf(key.replace(/_?(pos(ition)?|cell|1)$/i, '')) === glyph && key.length > 1;
  const player = (group: unknown) => (isObject(group) ? fieldOf(group, PLAYER) : undefined);
  const named = Object.entries(owner).find(([key]) => isEnd(key))?.[1];
  return named ?? (glyph === 'S' ? [owner, ...Object.values(owner)].map(player).find(isObject) : undefined);
}

/** A cell that lists its own walls, as a number with a bit for each. */
function wallBitsOf(cell: Record<string, unknown>): number | undefined {
  const walls = isObject(cell.walls) ? cell.walls : cell;
  const sides: unknown[] = Array.isArray(walls) ? walls : SIDES.map((side) => fieldOf(walls, side));
  if (sides.length !== 4 || !sides.every(isFlag)) return undefined;
  return sides.reduce<number>((bits, side, index) => bits | (Number(side) << index), 0);
}

/** A cell that says what it is: `{ "type": "wall" }`, or `{ "isWall": true }`. */
function namedCellOf(cell: Record<string, unknown>): string | undefined {
  const kind = fieldOf(cell, /^(type|kind|state|tile|value)$/i);
  if (typeof kind === 'string' || typeof kind === 'number') return String(kind);
  const isOpen = fieldOf(cell, /^(is_?)?(walk|pass)able$/i);
  const flags = Object.entries({ wall: isFlag(isOpen) ? !isOpen : undefined, ...cell }).filter(([, on]) => isFlag(on));
  const meaningOf = ([key]: [string, unknown]) => characterOf(key.replace(/^is_?/i, ''));
  if (!flags.some((flag) => meaningOf(flag) === '#')) return undefined;
  const meanings = flags.filter(([, on]) => on).map(meaningOf);
  return [...'SE#'].find((glyph) => meanings.includes(glyph)) ?? '.';
}

/** The place that a cell, a start or a goal gives by name. */
function placeOf(value: unknown): CellPlace | undefined {
  const [row, column] = [/^(row|(pos_?)?y)$/i, /^(col(umn)?|(pos_?)?x)$/i].map(
    (name) => isObject(value) && fieldOf(value, name),
  );
  return typeof row === 'number' && typeof column === 'number' ? { row, column } : undefined;
}

/** Cells that each give their own place, in rows. Anything else is left as it is. */
function placedInRows(cells: readonly unknown[]): readonly unknown[] {
  const placed = cells.flatMap((value) => [placeOf(value) ?? []].flat().map((place) => ({ ...place, value })));
  return (placed.length === cells.length && inRows(placed)) || cells;
}

function cellOf(value: unknown): string | undefined {
  if (!isObject(value)) return value === null ? ' ' : String(value);
  return wallBitsOf(value)?.toString() ?? namedCellOf(value);
}

/** A row is a string, an array of cells, or an object that holds one such thing. */
function rowOf(written: unknown): string[] | undefined {
  const value = asList(written);
  if (typeof value === 'string')
    return value.includes('\n') ? undefined : value.split(/^.(,.)+$/.test(value) ? ',' : /(?:)/u);
  if (!isObject(value) || 'width' in value) return undefined;
  if (!Array.isArray(value)) {
    const lists = Object.values(value).filter(Array.isArray);
    const [only, other] = lists.length > 0 ? lists : Object.values(value).filter((one) => typeof one === 'string');
    return other === undefined ? rowOf(only) : undefined;
  }
  const cells = value.map(cellOf);
  return cells.every((cell) => cell !== undefined) ? cells : undefined;
}

export interface JsonGrid {
  /** The field that holds it. */
  readonly name: string;
  readonly rows: readonly string[][];
  /** The object that it is a field of, which may give its start and goal. */
  readonly owner: object;
}

/** A tile map keeps all its rows in one array, beside their width. */
function unflattened(cells: unknown, owner: object): unknown {
  const width = Number(fieldOf(owner, /^(width|cols|columns)$/i));
  if (!(width >= 3) || !Array.isArray(cells) || cells.length % width > 0) return cells;
  return cells.some((cell) => cell?.length > 1 || placeOf(cell) || !cellOf(cell)) ? cells : inRowsOf(cells, width);
}

/** Rows of floor, with some cells set by `ROW,COLUMN`. */
const filled = (height: number, width: number, cells: ReadonlyMap<string, string>): string[][] =>
  range(height).map((row) => range(width).map((column) => cells.get(`${row},${column}`) ?? '.'));

/** The rows of a list of the places of walls. A bare pair is x and y, unless the file counts in rows. */
function ofWallList(walls: readonly unknown[], owner: object): string[][] | undefined {
  const [y, x] = fieldOf(owner, /^rows$/i) ? [0, 1] : [1, 0];
  const named = (value: unknown) => (Array.isArray(value) ? { y: value[y], x: value[x] } : value);
  const placed = (value: unknown) => (Object.keys(value ?? {}).length === 2 ? placeOf(named(value)) : undefined);
  const keyOf = (place?: CellPlace) => `${place?.row},${place?.column}`;
  const places = [endIn(owner, 'S'), endIn(owner, 'E'), ...walls].map(placed);
  if (!places.slice(2).every((place) => /^\d+,\d+$/.test(keyOf(place)))) return undefined;
  const sideOf = (line: 'row' | 'column', name: RegExp) =>
    Number(fieldOf(owner, name)) || places.reduce((most, place) => Math.max(most, (place?.[line] ?? 0) + 1), 0);
  const [height, width] = [sideOf('row', /^(height|rows|size)$/i), sideOf('column', /^(width|col(umn)?s|size)$/i)];
  const isOutside = (place?: CellPlace) => place && (place.row >= height || place.column >= width);
  if (Math.max(height, width) > LONGEST_SIDE || places.some(isOutside)) return undefined;
  return filled(height, width, new Map(places.map((place, at) => [keyOf(place), 'SE'[at] ?? '#'])));
}

/** A text with a line for each thing and its x and y, from 0 or from 1: `wall: 3 4`. */
export function ofPlaceList(text: string): JsonGrid[] | undefined {
  const things = Array.from(text.matchAll(/^(\p{L}{2,20})[:=, (]+(\d{1,3})[, ]+(\d{1,3})\)? *$/gmu));
  if (things.filter(([, name]) => characterOf(name) === '#').length < LEAST_WALLS_LISTED) return undefined;
  const first = Number(things.every(([, , x, y]) => +x > 0 && +y > 0));
  const [width, height] = [2, 3].map((at) => things.reduce((most, one) => Math.max(most, +one[at] + 1 - first), 0));
  const cells = new Map(things.map(([, name, x, y]) => [`${+y - first},${+x - first}`, name]));
  return [{ name: '', rows: filled(height, width, cells), owner: {} }];
}

function gridsIn(written: unknown, name: string, owner: object, depth: number): JsonGrid[] {
  const value = asList(written);
  const whole = typeof value === 'string' ? value.split('\n') : unflattened(value, owner);
  if (!isObject(whole) || depth > DEEPEST) return [];
  if (!Array.isArray(whole))
    return Object.entries(whole).flatMap(([key, part]) => gridsIn(part, key, { ...owner, ...whole }, depth + 1));
  // A tile map's layers are told apart by their names. One that is all the same tile is only the ground.
  const layer = name === 'data' ? fieldOf(owner, /^name$/)?.toString() : undefined;
  const listed = /^(walls|obstacles|blocked|paredes)$/i.test(name) && whole.length > 0 && ofWallList(whole, owner);
  const rows = listed || placedInRows(whole).map(rowOf);
  if (rows.length >= 3 && rows.every((row): row is string[] => row !== undefined && row.length >= 3))
    return new Set(rows.flat()).size > 1 ? [{ name: layer ?? name, rows, owner }] : [];
  return whole === value ? whole.flatMap((part) => gridsIn(part, name, owner, depth + 1)) : [];
}

/** One array has the upright walls and another the level ones. Either may leave out the outer wall. */
function ofTwoArrays(grids: readonly JsonGrid[]): JsonGrid[] | undefined {
  const [upright, level] = [/^v(ert|_?wall|$)/i, /^h(or|_?wall|$)/i].map((name) =>
    grids.find((grid) => name.test(grid.name)),
  );
  if (!upright || !level) return undefined;
  const [height, width] = [upright.rows.length, level.rows[0].length];
  const [firstRow, firstColumn] = [level.rows.length > height, upright.rows[0].length > width].map((hasEdge) =>
    hasEdge ? 0 : 1,
  );
  const cellAt = (y: number, x: number) =>
    y % 2 === x % 2
      ? `${1 - (y % 2)}`
      : y % 2 === 1
        ? upright.rows[y >> 1][(x >> 1) - firstColumn]
        : level.rows[(y >> 1) - firstRow]?.[x >> 1];
  const rows = range(2 * height + 1).map((y) => range(2 * width + 1).map((x) => cellAt(y, x) ?? '1'));
  return [{ ...upright, rows }];
}

/** In a text, such arrays are known by their outer walls: one on the right and one at the bottom, and no more. */
export function ofTwoMatrices(text: string): JsonGrid[] | undefined {
  const matrices = text.replace(/^\d+ \d+ *$|[ ,]/gm, '').match(/(^[01]{3,}$\n?){3,}/gm) ?? [];
  const upright = matrices.find((matrix) => !/0$/m.test(matrix) && /^0[\s\S]*^0/m.test(matrix));
  const level = matrices.find((matrix) => /\n1+\n?$/.test(matrix) && /0$/m.test(matrix));
  if (matrices.length !== 2 || !upright || upright.trim().length !== level?.trim().length) return undefined;
  const rowsOf = (matrix: string) => Array.from(matrix.trim().split('\n'), (row) => [...row]);
  return ofTwoArrays([upright, level].map((matrix, at) => ({ name: 'vh'[at], rows: rowsOf(matrix), owner: {} })));
}

/** The start or the goal that the fields beside a grid give. A bare pair does not say which of it is the row. */
export function statedEnd({ owner }: JsonGrid, glyph: 'S' | 'E'): (CellPlace & { isNamed: boolean }) | undefined {
  const value = endIn(owner, glyph);
  const [row, column] = Array.isArray(value) ? value.map((line) => Math.floor(line ?? Number.NaN)) : [];
  const place = placeOf(value);
  if (place) return { ...place, isNamed: true };
  return Number.isInteger(row) && Number.isInteger(column) ? { row, column, isNamed: row === column } : undefined;
}

/** Every array of rows in a JSON text. `undefined` if the text is not JSON. */
export function jsonGrids(written: string): JsonGrid[] | undefined {
  // As it is pasted or typed: in a fence, with comments, and with a comma after the last row.
  const text = written.replace(/^ *(```|\/\/ ).*$/gm, '').replace(/(?<=["\d\]}]),(?=[ ]*\n\s*[\]}])/g, '');
  if (!/^\s*[[{]/.test(text)) return undefined;
  try {
    const grids = gridsIn(JSON.parse(text), '', {}, 0);
    return ofTwoArrays(grids) ?? grids;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}
