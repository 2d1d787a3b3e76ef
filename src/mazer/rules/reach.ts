import type { Board } from '../../core/board';
import { MOST_LINKS } from '../../core/flood';
import { graphOf, MoveGraph } from './move-graph';
import { oncePerMap } from './once-per-map';
import { FOOD, START } from './tiles';

/** What stands between a head and eating all the food, however much time it has. */
export interface Reach {
  /** Food to which no way leads. */
  readonly unreachable: number[];
  /** Two pieces of the rest that exclude each other: no way leads from either one to the other. */
  readonly conflict: readonly [number, number] | undefined;
  /** For each cell, the first of the regions with food that can be reached from it. They are numbered in order of eating. */
  readonly firstRegion: Uint16Array;
}

const NO_REGION = 0xffff;
const linked = new Int32Array(MOST_LINKS);

/** The cells that can be reached from one, in the order in which a depth-first search is done with them. */
function finishingOrder({ exits, size }: MoveGraph, head: number): number[] {
  const [order, path] = [[] as number[], [head]];
  const isSeen = new Uint8Array(size);
  isSeen[head] = 1;
  while (path.length > 0) {
    const position = path[path.length - 1];
    let link = exits.list(position, linked) - 1;
    while (link >= 0 && isSeen[linked[link]]) link--;
    if (link < 0) {
      order.push(position);
      path.pop();
    } else {
      isSeen[linked[link]] = 1;
      path.push(linked[link]);
    }
  }
  return order;
}

/** Spreads against the way of the moves, onto each cell that `claim` takes. */
function spreadBack({ entrances }: MoveGraph, origin: number, claim: (position: number) => boolean): void {
  const waiting = claim(origin) ? [origin] : [];
  for (let position = waiting.pop(); position !== undefined; position = waiting.pop()) {
    for (let link = entrances.list(position, linked) - 1; link >= 0; link--) {
      if (claim(linked[link])) waiting.push(linked[link]);
    }
  }
}

/**
 * Gates divide a map into regions, within each of which a head can come and go (Kosaraju's algorithm). They are
 * numbered from 1, so that no way leads to a lower number. A cell that cannot be reached has 0.
 */
function regionsOf(graph: MoveGraph, head: number): Int32Array {
  const regions = new Int32Array(graph.size);
  const order = finishingOrder(graph, head);
  for (const position of order) regions[position] = -1;
  let count = 0;
  const claim = (position: number) => {
    if (regions[position] >= 0) return false;
    regions[position] = count;
    return true;
  };
  for (const position of order.reverse()) {
    if (regions[position] >= 0) continue;
    count++;
    spreadBack(graph, position, claim);
  }
  return regions;
}

/** All the food can be eaten only if its regions form one chain, each leading to the next. */
export function reachFrom(board: Board, head: number, graph = new MoveGraph(board)): Reach {
  const food = board.positionsOf(FOOD);
  const regions = regionsOf(graph, head);
  /** The first piece of each region. */
  const chain = food
    .filter((piece) => regions[piece] > 0)
    .sort((a, b) => regions[a] - regions[b])
    .filter((piece, index, all) => index === 0 || regions[piece] !== regions[all[index - 1]]);
  const firstRegion = new Uint16Array(graph.size).fill(NO_REGION);
  let conflict: Reach['conflict'];
  chain.forEach((piece, index) => {
    const before = chain[index - 1];
    let isLinked = index === 0;
    spreadBack(graph, piece, (position) => {
      isLinked ||= regions[position] === regions[before];
      if (firstRegion[position] !== NO_REGION) return false;
      firstRegion[position] = index;
      return true;
    });
    if (!isLinked) conflict ??= [Math.min(before, piece), Math.max(before, piece)];
  });
  return { unreachable: food.filter((piece) => regions[piece] === 0), conflict, firstRegion };
}

const firstRegionsOf = oncePerMap((map) => reachFrom(map, map.cells.indexOf(START), graphOf(map)).firstRegion);

/** Whether the head has gone where it can no longer reach all the food that is left on `board`. The map must be playable. */
export function isShutOut(game: { readonly map: Board; readonly board: Board; readonly head: number }): boolean {
  const firstRegion = firstRegionsOf(game.map);
  return game.board.positionsOf(FOOD).some((piece) => firstRegion[piece] < firstRegion[game.head]);
}
