import type { Board } from '../../../core/board';
import { DIRECTIONS } from '../../../core/direction';
import { move } from '../../rules/tiles';

/**
 * Visits open cells outwards from one, nearest first, and spreads on from those for which `visit` returns true.
 * Unlike a flood it costs only as much as it covers, so it can be run once for every piece of food.
 */
export function breadthFirst(board: Board, from: number, visit: (position: number, steps: number) => boolean): void {
  const reached = new Map([[from, 0]]);
  for (const [position, steps] of reached) {
    if (!visit(position, steps)) continue;
    for (const direction of DIRECTIONS) {
      const next = move(board, position, direction);
      if (next >= 0 && !reached.has(next)) reached.set(next, steps + 1);
    }
  }
}
