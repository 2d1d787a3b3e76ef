import type { Board } from '../../core/board';
import { UNREACHED } from '../../core/flood';
import { MoveGraph } from './move-graph';
import { FOOD, hasTile } from './tiles';

/** What stands between a head and eating all the food, however much time it has. */
export interface Reach {
  /** Food to which no way leads. */
  readonly unreachable: number[];
  /** Two pieces of the rest that exclude each other: no way leads from either one to the other. */
  readonly conflict: readonly [number, number] | undefined;
}

/**
 * Gates divide the food into regions, within each of which a head can come and go. All can be eaten only if the
 * regions form one chain. A region reaches more food than any that comes after it, which gives the order to try.
 */
export function reachFrom(board: Board, head: number, graph = new MoveGraph(board)): Reach {
  const food = board.positionsOf(FOOD);
  const fromHead = graph.from(head);
  const regions: { piece: number; onward: Int32Array; reached: number }[] = [];
  for (let left = food.filter((piece) => fromHead[piece] !== UNREACHED); left.length > 0; ) {
    const [piece] = left;
    const [onward, back] = [graph.from(piece), graph.to(piece)];
    regions.push({ piece, onward, reached: food.filter((other) => onward[other] !== UNREACHED).length });
    left = left.filter((other) => onward[other] === UNREACHED || back[other] === UNREACHED);
  }
  regions.sort((a, b) => b.reached - a.reached);
  const broken = regions.findIndex(({ piece }, index) => index > 0 && regions[index - 1].onward[piece] === UNREACHED);
  return {
    unreachable: food.filter((piece) => fromHead[piece] === UNREACHED),
    conflict: broken < 0 ? undefined : [regions[broken - 1].piece, regions[broken].piece],
  };
}

/** Whether the head has gone where it can no longer reach all the food. Quick enough for every tick. */
export function isShutOut({ board, head }: { readonly board: Board; readonly head: number }): boolean {
  if (!hasTile(board, 'gate') && !hasTile(board, 'warp')) return false;
  const { unreachable, conflict } = reachFrom(board, head);
  return unreachable.length > 0 || conflict !== undefined;
}
