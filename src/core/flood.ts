import { type Board, OFF_BOARD } from './board';
import { DIRECTIONS } from './direction';

export const UNREACHED = -1;

/** The number of steps from `start` to every position, through cells that pass `isOpen`, or `UNREACHED`. */
export function flood(board: Board, start: number, isOpen: (cell: number) => boolean): Int32Array {
  const steps = new Int32Array(board.cells.length).fill(UNREACHED);
  const queue = [start];
  steps[start] = 0;
  for (const position of queue) {
    for (const direction of DIRECTIONS) {
      const next = board.neighbour(position, direction);
      if (next === OFF_BOARD || steps[next] !== UNREACHED || !isOpen(board.cells[next])) continue;
      steps[next] = steps[position] + 1;
      queue.push(next);
    }
  }
  return steps;
}
