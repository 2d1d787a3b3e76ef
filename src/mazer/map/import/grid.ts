import { Board } from '../../../core/board';
import { BLANK, WALL } from '../../rules/map';

// Boards here can have millions of cells, so these are plain loops over typed arrays.

export interface Bounds {
  readonly top: number;
  readonly left: number;
  readonly height: number;
  readonly width: number;
}

export function range(length: number, from = 0): number[] {
  const numbers: number[] = [];
  for (let index = 0; index < length; index++) numbers.push(from + index);
  return numbers;
}

export const inRowsOf = <Cell>(cells: readonly Cell[], width: number): Cell[][] =>
  range(cells.length / width).map((row) => cells.slice(row * width, (row + 1) * width));

export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The index of the item with the highest score: of equals, the first. */
export const indexOfBest = <Item>(items: readonly Item[], scoreOf: (item: Item) => number): number =>
  items.reduce((best, item, index) => (scoreOf(item) > scoreOf(items[best]) ? index : best), 0);

export const nearestIn = (lines: readonly number[], line: number): number =>
  indexOfBest(lines, (one) => -Math.abs(one - line));

/** A board of the given rows and columns of another. */
export function picked(board: Board, rows: readonly number[], columns: readonly number[]): Board {
  const part = new Board(rows.length, columns.length);
  const { cells, width } = board;
  const copy = part.cells;
  let to = 0;
  for (const row of rows) {
    for (let column = 0; column < columns.length; column++) copy[to++] = cells[row * width + columns[column]];
  }
  return part;
}

export function cut(board: Board, { top, left, height, width }: Bounds): Board {
  const isWhole = height === board.height && width === board.width;
  return isWhole ? board : picked(board, range(height, top), range(width, left));
}

/** Rows for columns, so that what is written for rows serves both. */
export function transposed({ height, width, cells }: Board): Board {
  const other = new Board(width, height);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) other.cells[column * height + row] = cells[row * width + column];
  }
  return other;
}

/** A quarter turn to the left, so that a maze entered from the top is entered from the left. */
export const turned = (board: Board): Board =>
  picked(transposed(board), range(board.width).reverse(), range(board.height));

/** Each cell looked up in a table. */
export function translated({ height, width, cells }: Board, table: Uint8Array): Board {
  const board = new Board(height, width);
  const copy = board.cells;
  for (let position = 0; position < cells.length; position++) copy[position] = table[cells[position]];
  return board;
}

/** With some values as wall, and all others as floor. */
export function masked(board: Board, isWall: (cell: number) => boolean): Board {
  const table = new Uint8Array(256).map((_, cell) => (isWall(cell) ? WALL : BLANK));
  return translated(board, table);
}

/** The least box round all cells of one value. */
export function boxOf(board: Board, cell: number): Bounds | undefined {
  let [top, bottom, left, right] = [-1, -1, board.width, -1];
  for (const [index, row] of board.rows.entries()) {
    const first = row.indexOf(cell);
    if (first < 0) continue;
    if (top < 0) top = index;
    [bottom, left, right] = [index, Math.min(left, first), Math.max(right, row.lastIndexOf(cell))];
  }
  return top < 0 ? undefined : { top, left, height: bottom - top + 1, width: right - left + 1 };
}

/** The positions round the edge of a box, clockwise from its top left. */
export function rimOf(board: Board, { top, left, height, width }: Bounds = wholeOf(board)): number[] {
  const [bottom, right] = [top + height - 1, left + width - 1];
  const rim: number[] = [];
  for (let column = left; column < right; column++) rim.push(board.position(top, column));
  for (let row = top; row < bottom; row++) rim.push(board.position(row, right));
  for (let column = right; column > left; column--) rim.push(board.position(bottom, column));
  for (let row = bottom; row > top; row--) rim.push(board.position(row, left));
  return rim;
}

export const wholeOf = ({ height, width }: Board): Bounds => ({ top: 0, left: 0, height, width });

/** How much of the edge of a box is wall, from 0 to 1. */
export function frameShare(board: Board, box = wholeOf(board)): number {
  const rim = rimOf(board, box);
  return rim.filter((position) => board.cells[position] === WALL).length / Math.max(1, rim.length);
}

export function wallShare({ cells }: Board): number {
  let walls = 0;
  for (let at = 0; at < cells.length; at++) if (cells[at] === WALL) walls++;
  return walls / cells.length;
}

export interface Regions {
  /** The number of each position's region, from 1. Walls have 0. */
  readonly labels: Int32Array;
  /** By number. */
  readonly sizes: readonly number[];
}

/** The parts of a board that are joined within and walled off from each other. With `wraps`, opposite edges touch. */
export function regionsOf({ cells, width }: Board, wraps = false): Regions {
  // A picture may have thousands of parts, so instead of a search for each, every cell joins the sets beside it.
  const labels = new Int32Array(cells.length);
  const parents = [0];
  const rootOf = (set: number) => {
    let root = set;
    for (; parents[root] !== root; root = parents[root]) parents[root] = parents[parents[root]];
    return root;
  };
  const join = (one: number, other: number) => {
    const a = rootOf(one);
    const b = rootOf(other);
    if (a > 0 && b > 0) parents[Math.max(a, b)] = Math.min(a, b);
  };
  for (let first = 0; first < cells.length; first += width) {
    for (let at = first, set = 0; at < first + width; at++) {
      if (cells[at] === WALL) set = 0;
      else {
        const above = first > 0 ? labels[at - width] : 0;
        set ||= above || parents.push(parents.length) - 1;
        if (above !== set && above !== 0) join(above, set);
        labels[at] = set;
      }
    }
    if (wraps) join(labels[first], labels[first + width - 1]);
  }
  for (let column = 0; wraps && column < width; column++) join(labels[column], labels[cells.length - width + column]);

  const [sizes, numbers] = [[0], [0]];
  for (let set = 1; set < parents.length; set++)
    numbers.push(parents[set] === set ? sizes.push(0) - 1 : numbers[rootOf(set)]);
  for (let at = 0; at < labels.length; at++) {
    if (labels[at] === 0) continue;
    labels[at] = numbers[labels[at]];
    sizes[labels[at]]++;
  }
  return { labels, sizes };
}

/** How many loops the floor has, by Euler's formula: one round each wall that stands clear of the rest. */
export function loopsIn(board: Board): number {
  const { cells, width } = board;
  let euler = 0;
  for (let at = 0; at < cells.length; at++) {
    if (cells[at] === WALL) continue;
    const right = (at + 1) % width !== 0 && cells[at + 1] !== WALL;
    const below = at + width < cells.length && cells[at + width] !== WALL;
    euler += 1 - Number(right) - Number(below) + Number(right && below && cells[at + width + 1] !== WALL);
  }
  return regionsOf(board).sizes.length - 1 - euler;
}

/** The stretches of a line in which `isIn` holds, each from its first index to the one after its last. */
export function stretchesOf(length: number, isIn: (index: number) => boolean): [from: number, to: number][] {
  const stretches: [number, number][] = [];
  for (let from = 0, to = 0; from < length; from = to + 1) {
    for (to = from; to < length && isIn(to); ) to++;
    if (to > from) stretches.push([from, to]);
  }
  return stretches;
}
