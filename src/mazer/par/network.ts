import type { Board } from '../../core/board';
import { DIRECTIONS, type Direction } from '../../core/direction';
import { UNREACHED } from '../../core/flood';
import { FOOD, startOf } from '../rules/map';
import { MoveGraph } from '../rules/move-graph';
import { type Rules, scoreAt } from '../rules/rules';
import { hasTile } from '../rules/tiles';

/** The stops of a network in the order that they are visited. It begins with stop 0, the start. */
export type Order = readonly number[];

/** A row for each stop, of its ticks to every stop. */
export type Distances = readonly Int32Array[];

/** The length of a leg that cannot be walked. It is later than any deadline, yet two of it fit in 32 bits. */
export const NEVER = 2 ** 29;

/** A map reduced to its stops (the start, then each piece of food) and the walking distances between them. */
export class Network {
  /** The position of each stop. */
  readonly stops: readonly number[];
  readonly food: number;
  /** `distances[a][b]` is the fewest ticks from stop a to stop b, or `NEVER`. */
  readonly distances: Distances;
  /** The quicker of the two ways between stops: the same from both ends, and never more than a route pays. */
  readonly spans: Distances;
  /** Whether a leg may take longer one way than the other. */
  readonly isOneWay: boolean;

  private readonly graph: MoveGraph;
  private readonly steps: Int32Array;

  constructor(readonly map: Board) {
    this.stops = [startOf(map), ...map.positionsOf(FOOD)];
    this.food = this.stops.length - 1;
    this.graph = new MoveGraph(map);
    this.steps = new Int32Array(map.cells.length);
    this.distances = squareTable(this.stops.length, (row, stop) => this.measure(row, stop));
    this.isOneWay = hasTile(map, 'one-way');
    this.spans = this.isOneWay ? spansOf(this.distances) : this.distances;
  }

  ticksFor(order: Order, distances = this.distances): number {
    let ticks = 0;
    for (let leg = 1; leg < order.length; leg++) ticks += distances[order[leg - 1]][order[leg]];
    return ticks;
  }

  /**
   * The moves that visit the stops in an order, and the order in which they really eat the food: what lies on the
   * way is eaten in passing and not visited again. The walk keeps straight where it can, as a player would.
   */
  walk(order: Order): { route: Direction[]; eaten: Order } {
    const uneaten = new Map(this.stops.map((position, stop) => [position, stop]));
    const route: Direction[] = [];
    const eaten = [0];
    let [head] = this.stops;
    let heading = DIRECTIONS[0];
    uneaten.delete(head);
    for (const target of order.map((stop) => this.stops[stop])) {
      if (!uneaten.has(target)) continue;
      const steps = this.graph.to(target, head, this.steps);
      const leadsNearer = (direction: Direction) => steps[this.graph.after(head, direction)] === steps[head] - 1;
      while (head !== target) {
        if (!leadsNearer(heading)) [heading] = DIRECTIONS.filter(leadsNearer);
        route.push(heading);
        head = this.graph.after(head, heading);
        const stop = uneaten.get(head);
        if (stop !== undefined) eaten.push(stop);
        uneaten.delete(head);
      }
    }
    return { route, eaten };
  }

  private measure(row: Int32Array, stop: number): void {
    const { stops } = this;
    const steps = this.graph.from(stops[stop], this.steps);
    for (let other = 0; other < stops.length; other++) {
      const ticks = steps[stops[other]];
      row[other] = ticks === UNREACHED ? NEVER : ticks;
    }
  }
}

function squareTable(count: number, fill: (row: Int32Array, stop: number) => void): Distances {
  const table = new Int32Array(count * count);
  const rows = Array.from({ length: count }, (_, stop) => table.subarray(stop * count, (stop + 1) * count));
  rows.forEach(fill);
  return rows;
}

function spansOf(distances: Distances): Distances {
  return squareTable(distances.length, (row, stop) => {
    const outward = distances[stop];
    for (let other = 0; other < row.length; other++) row[other] = Math.min(outward[other], distances[other][stop]);
  });
}

/** `deadlines[k]` is the last tick on which the k-th piece of food can be eaten, whichever piece it is. */
export type Deadlines = Int32Array;

/**
 * A tick eats before it looks at the score, so food still counts on the very tick that would have ended the game.
 * That tick is found by bisecting `scoreAt`, so that the rounding of the decay is written in one place.
 */
export function deadlinesFor(rules: Rules, food: number): Deadlines {
  const deadlines = new Int32Array(food + 1);
  for (let eaten = 0; eaten < food; eaten++) {
    let early = 1;
    let late = NEVER - 1;
    while (early < late) {
      const middle = (early + late) >> 1;
      if (scoreAt(rules, middle, eaten) === 0) late = middle;
      else early = middle + 1;
    }
    deadlines[eaten + 1] = early;
  }
  return deadlines;
}

/** The ticks by which an order misses its deadlines, added up. At 0 the score lasts to the end. */
export function lateness({ distances }: Network, order: Order, deadlines: Deadlines): number {
  let ticks = 0;
  let late = 0;
  for (let eaten = 1; eaten < order.length; eaten++) {
    ticks += distances[order[eaten - 1]][order[eaten]];
    if (ticks > deadlines[eaten]) late += ticks - deadlines[eaten];
  }
  return late;
}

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
