import { Board } from '../../../core/board';
import { WALL } from '../../rules/map';

// Boards here can have millions of cells, so these are plain loops over typed arrays.

export interface Bounds {
  readonly top: number;
  readonly left: number;
  readonly height: number;
  readonly width: number;
}

export const range = (length: number, from = 0): number[] => Array.from({ length }, (_, index) => from + index);

export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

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
  return [
    ...range(width - 1).map((step) => board.position(top, left + step)),
    ...range(height - 1).map((step) => board.position(top + step, right)),
    ...range(width - 1).map((step) => board.position(bottom, right - step)),
    ...range(height - 1).map((step) => board.position(bottom - step, left)),
  ];
}

export const wholeOf = ({ height, width }: Board): Bounds => ({ top: 0, left: 0, height, width });

/** How much of the edge of a box is wall, from 0 to 1. */
export function frameShare(board: Board, box = wholeOf(board)): number {
  const rim = rimOf(board, box);
  return rim.filter((position) => board.cells[position] === WALL).length / Math.max(1, rim.length);
}

export interface Regions {
  /** The number of each position's region, from 1. Walls have 0. */
  readonly labels: Int32Array;
  /** By number. */
  readonly sizes: readonly number[];
}

/** The parts of a board that are joined within and walled off from each other. With `wraps`, opposite edges touch. */
export function regionsOf({ cells, width }: Board, wraps = false): Regions {
  const { length } = cells;
  const labels = new Int32Array(length);
  const queue = new Int32Array(length);
  const sizes = [0];
  let queued = 0;
  const reach = (position: number) => {
    if (labels[position] !== 0 || cells[position] === WALL) return;
    labels[position] = sizes.length;
    queue[queued++] = position;
  };
  for (let seed = 0; seed < length; seed++) {
    queued = 0;
    reach(seed);
    for (let taken = 0; taken < queued; taken++) {
      const at = queue[taken];
      const column = at % width;
      if (column > 0 || wraps) reach(column > 0 ? at - 1 : at + width - 1);
      if (column < width - 1 || wraps) reach(column < width - 1 ? at + 1 : at - width + 1);
      if (at >= width || wraps) reach((at - width + length) % length);
      if (at + width < length || wraps) reach((at + width) % length);
    }
    if (queued > 0) sizes.push(queued);
  }
  return { labels, sizes };
}

/** How like a maze a board is: a maze has an outer wall and one joined floor, and its inverse has neither. */
export interface Likeness {
  /** The share of the floor that is in its largest region. */
  readonly joined: number;
  readonly frame: number;
  readonly wallShare: number;
  readonly score: number;
}

/** `knownFrame` is for a picture, whose outer wall may not be straight. */
export function likenessOf(board: Board, knownFrame?: number): Likeness {
  const box = boxOf(board, WALL);
  if (!box || box.height < 3 || box.width < 3) return { joined: 0, frame: 0, wallShare: 0, score: 0 };
  const { sizes } = regionsOf(cut(board, box));
  const floor = sizes.reduce((total, size) => total + size);
  const joined = sizes.reduce((most, size) => Math.max(most, size)) / Math.max(1, floor);
  const frame = knownFrame ?? frameShare(board, box);
  const area = box.height * box.width;
  // A small solid thing inside the maze, such as its goal, has a perfect frame.
  const extent = Math.min(1, (4 * area) / board.cells.length);
  return { joined, frame, wallShare: 1 - floor / area, score: floor === 0 ? 0 : (joined + 0.7 * frame) * extent };
}

/**
 * Whether a reading is ahead of its inverse only by an outer wall that may be none. The way round a maze that has no
 * outer wall looks like one with gaps, and so does open ground round some obstacles; but they leave a floor in pieces.
 */
export const restsOnFrame = (best: Likeness, inverse: Likeness): boolean =>
  best.frame < 1
    ? best.joined < 0.98 && inverse.joined > best.joined
    : best.joined < 0.75 && inverse.joined > best.joined + 0.15 && best.wallShare > 0.6;

/** The stretches of a line in which `isIn` holds, each from its first index to the one after its last. */
export function stretchesOf(length: number, isIn: (index: number) => boolean): [from: number, to: number][] {
  const stretches: [number, number][] = [];
  for (let from = 0, to = 0; from < length; from = to + 1) {
    for (to = from; to < length && isIn(to); ) to++;
    if (to > from) stretches.push([from, to]);
  }
  return stretches;
}
