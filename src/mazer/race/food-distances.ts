import type { Board } from '../../core/board';
import { MOST_LINKS } from '../../core/flood';
import { graphOf } from '../rules/move-graph';
import { FOOD } from '../rules/tiles';

// Each of these searches afresh. Tables of distances would take 160 MB on the largest map.

/** The fewest ticks from a cell to each of some food, or `Infinity`. */
export function ticksToEach(map: Board, from: number, food: readonly number[]): number[] {
  const ticksTo = food.map(() => Infinity);
  let left = food.length;
  graphOf(map).search(from, (position, ticks) => {
    const index = map.cells[position] === FOOD ? food.indexOf(position) : -1;
    if (index < 0) return false;
    ticksTo[index] = ticks;
    return --left === 0;
  });
  return ticksTo;
}

export const ticksToFood = (map: Board, from: number, food: number): number => ticksToEach(map, from, [food])[0];

/** The least sum of the ticks from a cell to a food and the ticks that `ticksAfter` gives for that food. */
export function leastTicksVia(map: Board, from: number, ticksAfter: ReadonlyMap<number, number>): number {
  const leastAfter = Math.min(...ticksAfter.values());
  let least = Infinity;
  graphOf(map).search(from, (position, ticks) => {
    if (map.cells[position] === FOOD) least = Math.min(least, ticks + (ticksAfter.get(position) ?? Infinity));
    return ticks + leastAfter >= least;
  });
  return least;
}

/**
 * The length of the shortest tree that joins some food, were every move allowed both ways. No walk through it all is
 * shorter. One search spreads from all the food at once, and joins two parts where they first meet (Mehlhorn's method).
 */
export function treeLength(map: Board, food: readonly number[]): number {
  const { exits, entrances, size } = graphOf(map);
  const linked = new Int32Array(MOST_LINKS);
  /** For each cell, 1 more than the index of the nearest food. */
  const nearest = new Uint16Array(size);
  const parents = Uint16Array.from({ length: food.length + 1 }, (_, piece) => piece);
  const partOf = (piece: number): number => {
    let part = piece;
    while (parents[part] !== part) part = parents[part] = parents[parents[part]];
    return part;
  };
  let [length, parts] = [0, food.length];
  /** Calls `meet` with every move into or out of some cells. */
  const eachLink = (cells: readonly number[], meet: (from: number, to: number) => void) => {
    for (const links of [exits, entrances]) {
      for (const from of cells)
        for (let link = links.list(from, linked) - 1; link >= 0; link--) meet(from, linked[link]);
    }
  };
  const join = (from: number, to: number, ticks: number) => {
    if (nearest[to] === 0 || nearest[to] === nearest[from] || partOf(nearest[to]) === partOf(nearest[from])) return;
    parents[partOf(nearest[to])] = partOf(nearest[from]);
    length += ticks;
    parts--;
  };
  for (const [index, position] of food.entries()) nearest[position] = index + 1;
  for (let ticks = 0, edge = food; parts > 1 && edge.length > 0; ticks++) {
    const next: number[] = [];
    eachLink(edge, (from, to) => join(from, to, 2 * ticks + 1));
    eachLink(edge, (from, to) => {
      if (nearest[to] !== 0) return join(from, to, 2 * ticks + 2);
      nearest[to] = nearest[from];
      next.push(to);
    });
    edge = next;
  }
  return length;
}
