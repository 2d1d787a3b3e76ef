import type { Board } from '../../../core/board';
import { DOWN, LEFT, RIGHT, UP } from '../../../core/direction';
import { GATES } from '../../rules/tiles';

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
export function flippedCell(cell: number, flip: Flip): number {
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
