import { type Distances, NEVER, type Network, type Order } from './network';

/** For each stop, the `count` others that are nearest to it, nearest first. */
export function nearestStops(distances: Distances, count: number): number[][] {
  return distances.map((row, stop) => {
    const nearest: number[] = [];
    let limit = Infinity;
    // Counting down to the first stop and then up from here meets near stops early, which saves most insertions.
    for (let turn = 1; turn < row.length; turn++) {
      const other = turn <= stop ? stop - turn : turn;
      if (row[other] >= limit) continue;
      let place = Math.min(nearest.length, count - 1);
      for (; place > 0 && row[nearest[place - 1]] > row[other]; place--) nearest[place] = nearest[place - 1];
      nearest[place] = other;
      if (nearest.length === count) limit = row[nearest[count - 1]];
    }
    return nearest;
  });
}

/** For each stop, how much food is out of reach from it. Food must be eaten in rising order of this. */
export function depthsOf({ distances, food, isOneWay }: Network): Int32Array {
  const depths = new Int32Array(food + 1);
  if (!isOneWay) return depths;
  distances.forEach((row, stop) => {
    for (let other = 1; other <= food; other++) if (row[other] === NEVER) depths[stop]++;
  });
  return depths;
}

/** Always on to the nearest food that is left, of that which shuts no other food out. */
export function greedyOrder(network: Network): Order {
  const { distances, food } = network;
  const depths = depthsOf(network);
  const order = Array.from({ length: food + 1 }, (_, stop) => stop);
  for (let eaten = 1; eaten < food; eaten++) {
    const row = distances[order[eaten - 1]];
    let best = eaten;
    for (let place = eaten + 1; place <= food; place++) {
      if ((depths[order[place]] - depths[order[best]] || row[order[place]] - row[order[best]]) < 0) best = place;
    }
    [order[eaten], order[best]] = [order[best], order[eaten]];
  }
  return order;
}
