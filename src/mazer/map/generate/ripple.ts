import { type Board, OFF_BOARD } from '../../../core/board';
import { DIRECTIONS } from '../../../core/direction';
import { isWalkable } from '../../rules/map';

/**
 * Visits open cells outwards from one, nearest first, and spreads on from those for which `visit` returns true.
 * Unlike a flood it costs only as much as it covers, so it can be run once for every piece of food.
 */
export function ripple(board: Board, from: number, visit: (position: number, steps: number) => boolean): void {
  const reached = new Map([[from, 0]]);
  for (const [position, steps] of reached) {
    if (!visit(position, steps)) continue;
    for (const direction of DIRECTIONS) {
      const next = board.neighbour(position, direction);
      if (next !== OFF_BOARD && isWalkable(board.cells[next]) && !reached.has(next)) reached.set(next, steps + 1);
    }
  }
}
