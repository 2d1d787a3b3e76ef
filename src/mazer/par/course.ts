import { type Board, OFF_BOARD } from '../../core/board';
import { DIRECTIONS, type Direction } from '../../core/direction';
import { UNREACHED } from '../../core/flood';
import { FOOD, isWalkable, startOf } from '../rules/map';

/** The stops of a course in the order that they are visited. It begins with stop 0, the start. */
export type Order = readonly number[];

/** A map reduced to its stops (the start, then each piece of food) and the walking distances between them. */
export class Course {
  /** The position of each stop. */
  readonly stops: readonly number[];
  readonly food: number;
  /** `distances[a][b]` is the fewest ticks from stop a to stop b. */
  readonly distances: readonly Int32Array[];

  /** Four entries a position, one for each direction: where a step leads, which is nowhere new if it is blocked. */
  private readonly exits: Int32Array;
  private readonly queue: Int32Array;
  private readonly steps: Int32Array;

  constructor(readonly map: Board) {
    this.stops = [startOf(map), ...map.positionsOf(FOOD)];
    this.food = this.stops.length - 1;
    this.exits = exitsOf(map);
    this.queue = new Int32Array(map.cells.length);
    this.steps = new Int32Array(map.cells.length);
    const count = this.stops.length;
    const table = new Int32Array(count * count);
    this.distances = this.stops.map((_, stop) => table.subarray(stop * count, (stop + 1) * count));
    for (let stop = 0; stop < count; stop++) this.measureFrom(stop);
  }

  ticksFor(order: Order): number {
    let ticks = 0;
    for (let leg = 1; leg < order.length; leg++) ticks += this.distances[order[leg - 1]][order[leg]];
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
      const steps = this.flood(target, head);
      const leadsNearer = (direction: Direction) => steps[this.exits[4 * head + direction]] === steps[head] - 1;
      while (head !== target) {
        if (!leadsNearer(heading)) [heading] = DIRECTIONS.filter(leadsNearer);
        route.push(heading);
        head = this.exits[4 * head + heading];
        const stop = uneaten.get(head);
        if (stop !== undefined) eaten.push(stop);
        uneaten.delete(head);
      }
    }
    return { route, eaten };
  }

  private measureFrom(stop: number): void {
    const { stops } = this;
    const steps = this.flood(stops[stop]);
    const row = this.distances[stop];
    for (let other = 0; other < stops.length; other++) row[other] = steps[stops[other]];
  }

  /** Like the core's `flood`, but on a table and with no allocation, because a full map needs thousands. */
  private flood(from: number, until = OFF_BOARD): Int32Array {
    const { exits, queue, steps } = this;
    steps.fill(UNREACHED);
    steps[from] = 0;
    queue[0] = from;
    for (let taken = 0, queued = 1; taken < queued && queue[taken] !== until; taken++) {
      const position = queue[taken];
      const further = steps[position] + 1;
      for (let exit = 4 * position; exit < 4 * position + 4; exit++) {
        const next = exits[exit];
        if (steps[next] !== UNREACHED) continue;
        steps[next] = further;
        queue[queued++] = next;
      }
    }
    return steps;
  }
}

function exitsOf(map: Board): Int32Array {
  const exits = new Int32Array(4 * map.cells.length);
  for (let position = 0; position < map.cells.length; position++) {
    for (const direction of DIRECTIONS) {
      const next = map.neighbour(position, direction);
      exits[4 * position + direction] = next !== OFF_BOARD && isWalkable(map.cells[next]) ? next : position;
    }
  }
  return exits;
}
