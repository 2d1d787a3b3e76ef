import type { Board } from '../../../core/board';
import { WALL } from '../../rules/map';
import { cut, frameShare } from './grid';
import { merged } from './stretch';

// Signs that what was read is not the maze that was drawn.

const LEAST_DOTS = 8;

/** Without its outer wall, and with each thing in it one cell thick. */
function insideOf(board: Board): Board {
  const bare = merged(board);
  return cut(bare, { top: 1, left: 1, height: Math.max(0, bare.height - 2), width: Math.max(0, bare.width - 2) });
}

/** An outer wall, and no other. */
export const isBare = (board: Board): boolean => frameShare(board) >= 0.6 && !insideOf(board).cells.includes(WALL);

/** Nearly all its inner walls stand alone, as the crossings of a grid do when its lines are missed. */
export function isFieldOfDots(board: Board, share = 0.8): boolean {
  const inside = insideOf(board);
  const { cells, width } = inside;
  const walls = inside.positionsOf(WALL);
  const isAlone = (at: number) => [-width, -1, 1, width].every((step) => cells[at + step] !== WALL);
  const dots = walls.filter(isAlone).length;
  return dots >= LEAST_DOTS && dots >= share * walls.length;
}
