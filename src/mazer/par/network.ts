import type { Board } from '../../core/board';
import { DIRECTIONS, type Direction } from '../../core/direction';
import { UNREACHED } from '../../core/flood';
import { FOOD, startOf } from '../rules/map';
import { MoveGraph } from '../rules/move-graph';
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
  /** Whether a leg may take longer one way than the other. Only a gate does that: a warp works both ways. */
  readonly isOneWay: boolean;

  private readonly graph: MoveGraph;
  private readonly steps: Int32Array;

  constructor(readonly map: Board) {
    this.stops = [startOf(map), ...map.positionsOf(FOOD)];
    this.food = this.stops.length - 1;
    this.graph = new MoveGraph(map);
    this.steps = new Int32Array(map.cells.length);
    this.distances = squareTable(this.stops.length, (row, stop) => this.measure(row, stop));
    this.isOneWay = hasTile(map, 'gate');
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
