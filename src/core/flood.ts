import { type Board, OFF_BOARD } from './board';
import { DIRECTIONS } from './direction';

export const UNREACHED = -1;
/** Four steps, and as many again through warps. */
export const MOST_LINKS = 8;

export interface Graph {
  /** Puts the positions that one leads to at the start of `found`, and gives their number. */
  list(from: number, found: Int32Array): number;
}

/** Told each position that a search comes to, nearest first. The search spreads on from it only if this says so. */
export type Visitor = (position: number, steps: number) => boolean;

/** Room to work in, which all searches share: none of them begins inside another. */
let queue = new Int32Array(0);
const linked = new Int32Array(MOST_LINKS);

/** Fills `steps` with the fewest steps from `origin` to each position, or `UNREACHED`. */
export function breadthFirst(graph: Graph, origin: number, steps: Int32Array, visit?: Visitor): Int32Array {
  if (queue.length < steps.length) queue = new Int32Array(steps.length);
  const waiting = queue;
  steps.fill(UNREACHED);
  steps[origin] = 0;
  waiting[0] = origin;
  for (let taken = 0, queued = 1; taken < queued; taken++) {
    const position = waiting[taken];
    if (visit && !visit(position, steps[position])) continue;
    for (let link = 0, count = graph.list(position, linked); link < count; link++) {
      const next = linked[link];
      if (steps[next] !== UNREACHED) continue;
      steps[next] = steps[position] + 1;
      waiting[queued++] = next;
    }
  }
  return steps;
}

/** The number of steps from `start` to every position, through cells that pass `isOpen`, or `UNREACHED`. */
export function flood(board: Board, start: number, isOpen: (cell: number) => boolean): Int32Array {
  const list = (from: number, found: Int32Array) => {
    let count = 0;
    for (const direction of DIRECTIONS) {
      const next = board.neighbour(from, direction);
      if (next !== OFF_BOARD && isOpen(board.cells[next])) found[count++] = next;
    }
    return count;
  };
  return breadthFirst({ list }, start, new Int32Array(board.cells.length));
}
