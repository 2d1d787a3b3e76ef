import type { Board } from '../../../core/board';
import { BLANK, START, WARPS } from '../../rules/tiles';
import { FLIPS_OF, flippedCell, flippedPosition, type Mirror } from './mirror';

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
