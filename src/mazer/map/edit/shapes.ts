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
  const across = line(board, from, board.position(board.rowOf(from), board.columnOf(to)));
  const positions: number[] = [];
  for (const start of line(board, from, board.position(board.rowOf(to), board.columnOf(from)))) {
    for (const position of across) positions.push(position + start - from);
  }
  return positions;
};

export const rectangle: Shape = (board, from, to) => {
  const corners = [
    board.position(board.rowOf(from), board.columnOf(to)),
    board.position(board.rowOf(to), board.columnOf(from)),
  ];
  return [...new Set(corners.flatMap((corner) => [...line(board, from, corner), ...line(board, corner, to)]))];
};

/** All the cells of one kind that touch `to`. */
export const region: Shape = (board, _from, to) => {
  const steps = flood(board, to, (cell) => cell === board.cells[to]);
  return [...steps.keys()].filter((position) => steps[position] !== UNREACHED);
};
