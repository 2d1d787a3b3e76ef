import { Board } from '../../../core/board';
import { BLANK, type MapSize, WALL } from '../../rules/map';
import { dropUnpairedWarps } from './paint';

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
