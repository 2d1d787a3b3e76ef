import { Board } from '../../../core/board';
import { DOWN, LEFT, RIGHT, UP } from '../../../core/direction';
import { type MapSize, WALL } from '../../rules/map';
import { BLANK, GATES, START, WARPS } from '../../rules/tiles';

export const MIRRORS = ['off', 'left-right', 'top-bottom', 'both'] as const;
export type Mirror = (typeof MIRRORS)[number];

/** One reflection: `both` is in the two axes at once. */
export type Flip = Exclude<Mirror, 'off'>;

/** The reflections that each mirror adds to what is drawn. */
export const FLIPS_OF: Readonly<Record<Mirror, readonly Flip[]>> = {
  off: [],
  'left-right': ['left-right'],
  'top-bottom': ['top-bottom'],
  both: ['left-right', 'top-bottom', 'both'],
};

export function flippedPosition(board: Board, position: number, flip: Flip): number {
  const [row, column] = [board.rowOf(position), board.columnOf(position)];
  return board.position(
    flip === 'left-right' ? row : board.height - 1 - row,
    flip === 'top-bottom' ? column : board.width - 1 - column,
  );
}

/** A gate turns round if it points along the way that it is flipped. Any other tile stays as it is. */
function flippedCell(cell: number, flip: Flip): number {
  if (flip !== 'top-bottom' && cell === GATES[LEFT]) return GATES[RIGHT];
  if (flip !== 'top-bottom' && cell === GATES[RIGHT]) return GATES[LEFT];
  if (flip !== 'left-right' && cell === GATES[UP]) return GATES[DOWN];
  if (flip !== 'left-right' && cell === GATES[DOWN]) return GATES[UP];
  return cell;
}

export function flipped(board: Board, flip: Flip): Board {
  const copy = board.clone();
  for (const [position, cell] of board.cells.entries())
    copy.cells[flippedPosition(board, position, flip)] = flippedCell(cell, flip);
  return copy;
}

export const isWarp = (cell: number): boolean => WARPS.includes(cell);

/** These are placed one cell at a time, whatever the tool. */
export const isStartOrWarp = (cell: number): boolean => cell === START || isWarp(cell);

export const unusedWarps = (board: Board): number[] => WARPS.filter((warp) => !board.cells.includes(warp));

const loneWarp = (board: Board): number | undefined => WARPS.find((warp) => board.positionsOf(warp).length === 1);

/** The next warp's digit: that of one that lacks its twin, or else a new one. None if all nine pairs are used. */
export const nextWarp = (board: Board): number | undefined => loneWarp(board) ?? unusedWarps(board)[0];

/** Blanks each warp whose twin an edit has covered. */
export function dropUnpairedWarps(before: Board, after: Board): void {
  for (const warp of WARPS) {
    const left = after.positionsOf(warp);
    if (left.length === 1 && before.positionsOf(warp).length === 2) after.cells[left[0]] = BLANK;
  }
}

/** In a mirror, a warp's reflection is its twin. */
function withWarp(board: Board, position: number, mirror: Mirror): Board {
  const copy = board.clone();
  const warp = nextWarp(board);
  if (isWarp(board.cells[position]) || warp === undefined) return board;
  copy.cells[position] = warp;
  if (warp === loneWarp(board)) return copy;
  const [twin, ...otherPair] = FLIPS_OF[mirror].map((flip) => flippedPosition(board, position, flip));
  const isFree = (place: number) => !isStartOrWarp(copy.cells[place]);
  if (twin === undefined || !isFree(twin)) return copy;
  copy.cells[twin] = warp;
  const [another] = unusedWarps(copy);
  if (another !== undefined && otherPair.every(isFree)) for (const place of otherPair) copy.cells[place] = another;
  return copy;
}

/**
 * A copy of the board with paint on it, and on its reflections. There is one start, so painting it moves it. A
 * reflection falls where the player is not looking, so it covers neither the start nor just one end of a warp.
 */
export function painted(board: Board, positions: readonly number[], cell: number, mirror: Mirror = 'off'): Board {
  const last = positions[positions.length - 1];
  if (isWarp(cell)) return withWarp(board, last, mirror);
  const copy = board.clone();
  if (cell === START) {
    for (const position of board.positionsOf(START)) copy.cells[position] = BLANK;
    copy.cells[last] = START;
    return copy;
  }
  const images = FLIPS_OF[mirror].flatMap((flip) =>
    positions.map((position) => [flippedPosition(board, position, flip), flippedCell(cell, flip)]),
  );
  const covered = new Uint8Array(board.cells.length);
  for (const position of positions) covered[position] = 1;
  for (const [position] of images) covered[position] = 1;
  for (const [position, image] of images) {
    const beneath = board.cells[position];
    const isKept = beneath === START || (isWarp(beneath) && !board.positionsOf(beneath).every((end) => covered[end]));
    if (!isKept) copy.cells[position] = image;
  }
  for (const position of positions) copy.cells[position] = cell;
  return copy;
}

/** A map grown with blanks, or cut, at the right and the bottom. An edge that is all wall stays all wall. */
export function resized(board: Board, { height, width }: MapSize): Board {
  const isWall = (cell: number) => cell === WALL;
  const [top, bottom] = [0, board.height - 1].map((row) => board.rows[row].every(isWall));
  const [left, right] = [0, board.width - 1].map((column) => board.rows.every((row) => isWall(row[column])));
  const next = new Board(height, width, BLANK);
  for (const [index, row] of next.rows.entries()) {
    if (index < board.height - Number(bottom))
      row.set(board.rows[index].subarray(0, Math.min(width, board.width - Number(right))));
    if (left) row[0] = WALL;
    if (right) row[width - 1] = WALL;
  }
  if (top) next.rows[0].fill(WALL);
  if (bottom) next.rows[height - 1].fill(WALL);
  dropUnpairedWarps(board, next);
  return next;
}
