import type { Board } from '../../core/board';
import { UNREACHED } from '../../core/flood';
import { FOOD, hasTile } from './tiles';
import { Ways } from './ways';

/** What stands between a head and eating all the food, however much time it has. */
export interface Reach {
  /** Food to which no way leads. */
  readonly unreachable: number[];
  /** Two pieces of the rest that exclude each other: no way leads from either one to the other. */
  readonly rivals: readonly [number, number] | undefined;
}

/**
 * Gates divide the food into regions, within each of which a head can come and go. All can be eaten only if the
 * regions form one chain. A region reaches more food than any that comes after it, which gives the order to try.
 */
export function reachFrom(board: Board, head: number, ways = new Ways(board)): Reach {
  const food = board.positionsOf(FOOD);
  const fromHead = ways.from(head);
  const regions: { piece: number; onward: Int32Array; reached: number }[] = [];
  for (let left = food.filter((piece) => fromHead[piece] !== UNREACHED); left.length > 0; ) {
    const [piece] = left;
    const [onward, back] = [ways.from(piece), ways.to(piece)];
    regions.push({ piece, onward, reached: food.filter((other) => onward[other] !== UNREACHED).length });
    left = left.filter((other) => onward[other] === UNREACHED || back[other] === UNREACHED);
  }
  regions.sort((a, b) => b.reached - a.reached);
  const broken = regions.findIndex(({ piece }, index) => index > 0 && regions[index - 1].onward[piece] === UNREACHED);
  return {
    unreachable: food.filter((piece) => fromHead[piece] === UNREACHED),
    rivals: broken < 0 ? undefined : [regions[broken - 1].piece, regions[broken].piece],
  };
}

/** Whether a game of a playable map can no longer be cleared, because of where the head has gone. Quick enough for every tick. */
export function isShutOut({ board, head }: { readonly board: Board; readonly head: number }): boolean {
  if (!hasTile(board, 'gate') && !hasTile(board, 'warp')) return false;
  const { unreachable, rivals } = reachFrom(board, head);
  return unreachable.length > 0 || rivals !== undefined;
}
