import type { Board } from '../../../core/board';
import { flood, UNREACHED } from '../../../core/flood';

/** The positions that a tool covers when it is drawn from one position to another. */
export type Shape = (board: Board, from: number, to: number) => number[];

export const line: Shape = (board, from, to) => {
  const [row, column] = [board.rowOf(from), board.columnOf(from)];
  const [down, across] = [board.rowOf(to) - row, board.columnOf(to) - column];
  const steps = Math.max(Math.abs(down), Math.abs(across));
  if (steps === 0) return [from];
  return Array.from({ length: steps + 1 }, (_, step) =>
    board.position(row + Math.round((down * step) / steps), column + Math.round((across * step) / steps)),
  );
};

export const block: Shape = (board, from, to) => {
  const side = line(board, from, board.position(board.rowOf(to), board.columnOf(from)));
  return side.flatMap((start) => line(board, start, board.position(board.rowOf(start), board.columnOf(to))));
};

export const rectangle: Shape = (board, from, to) =>
  block(board, from, to).filter((position) =>
    [from, to].some(
      (corner) => board.rowOf(corner) === board.rowOf(position) || board.columnOf(corner) === board.columnOf(position),
    ),
  );

/** All the cells of one kind that touch `to`. */
export const region: Shape = (board, _from, to) => {
  const steps = flood(board, to, (cell) => cell === board.cells[to]);
  return [...steps.keys()].filter((position) => steps[position] !== UNREACHED);
};
