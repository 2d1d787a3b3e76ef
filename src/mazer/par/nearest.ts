import type { Course, Order } from './course';

/** For each stop, the `count` others that are nearest to it, nearest first. */
export function nearestStops({ distances }: Course, count: number): number[][] {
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

/** Always on to the nearest food that is left. */
export function greedyOrder({ distances, food }: Course): Order {
  const order = Array.from({ length: food + 1 }, (_, stop) => stop);
  for (let eaten = 1; eaten < food; eaten++) {
    const row = distances[order[eaten - 1]];
    let best = eaten;
    for (let place = eaten + 1; place <= food; place++) if (row[order[place]] < row[order[best]]) best = place;
    [order[eaten], order[best]] = [order[best], order[eaten]];
  }
  return order;
}
