import { Random } from '../../core/random';
import { type Distances, depthsOf, type Network, nearestStops, type Order } from './network';
import { shorten } from './shorten';

const NEIGHBOURS = 8;
const LONGEST_KICKED_STRETCH = 30;
const KICKS_A_STOP = 60;
/** Kicks without a gain, for each stop, after which one is kept whatever it costs. */
const PATIENCE = 3;
const MOST_WORK = 24_000_000;
/** The effort of weighing a change, where adding up one leg is 1. */
const WORK_A_CHANGE = 6;

/**
 * A short order where gates make a leg longer one way than the other, with no regard for deadlines.
 *
 * Lin and Kernighan's search turns stretches round for free, which here they are not. So its order, which is good
 * where gates are few, is only one of two beginnings. From the better, an iterated local search cuts two or three
 * legs at a time, and prices a turned stretch by running totals of the order walked forwards and backwards.
 */
export function shortenOneWay(network: Network, greedy: Order): Order {
  const depths = depthsOf(network);
  const ungated = shorten(network, greedy).toSorted((a, b) => depths[a] - depths[b]);
  const search = new StretchSearch(network);
  const random = new Random('one way');
  const [first] = [ungated, greedy].map((order) => search.settle(order)).sort((a, b) => a.ticks - b.ticks);
  let [best, current, idle] = [first, first, 0];
  for (let kicks = KICKS_A_STOP * network.food; kicks > 0 && best.ticks > network.food && search.hasWorkLeft; kicks--) {
    const isStuck = idle >= PATIENCE * network.food;
    const next = search.kick(isStuck ? best.order : current.order, isStuck ? 4 : 1, random);
    idle = isStuck || next.ticks < current.ticks ? 0 : idle + 1;
    if (isStuck || next.ticks <= current.ticks) current = next;
    if (next.ticks < best.ticks) best = next;
  }
  return best.order;
}

interface Tour {
  readonly order: Order;
  readonly ticks: number;
}

/** A cut is named by the place after it. The place after the last stop is the finish, no distance from anywhere. */
class StretchSearch {
  private readonly distances: Distances;
  private readonly nearest: number[][];
  private readonly places: Int32Array;
  /** The ticks from the start to each place, and from each place back to the start through the same stops. */
  private readonly forwards: Float64Array;
  private readonly backwards: Float64Array;
  /** Stops whose legs have changed since a change was last sought from them. */
  private readonly unsettled = new Set<number>();
  private order: number[] = [];
  private work = 0;

  constructor({ distances }: Network) {
    this.distances = distances;
    this.nearest = nearestStops(distances, NEIGHBOURS);
    this.places = new Int32Array(distances.length);
    this.forwards = new Float64Array(distances.length);
    this.backwards = new Float64Array(distances.length);
  }

  get hasWorkLeft(): boolean {
    return this.work < MOST_WORK;
  }

  /** An order with every change made that shortens it. */
  settle(order: Order): Tour {
    this.take(order);
    for (const stop of order) this.unsettled.add(stop);
    return this.descend();
  }

  /** Swaps neighbouring stretches so many times, and mends the damage. */
  kick(order: Order, times: number, random: Random): Tour {
    this.take(order);
    for (let left = times; left > 0; left--) {
      const beyond = (cut: number, last: number) =>
        cut + 1 + random.below(Math.min(LONGEST_KICKED_STRETCH, last - cut));
      const first = 1 + random.below(Math.max(0, order.length - 2));
      if (first + 2 > order.length) break;
      const second = beyond(first, order.length - 1);
      this.swap(first, second, beyond(second, order.length), false, random.below(4) === 0);
    }
    return this.descend();
  }

  private descend(): Tour {
    for (const stop of this.unsettled) {
      this.unsettled.delete(stop);
      if (this.hasWorkLeft && this.improveFrom(stop)) this.unsettled.add(stop);
    }
    return { order: this.order.slice(), ticks: this.forwards[this.order.length - 1] };
  }

  /** Seeks a change that joins a stop to one near it. */
  private improveFrom(stop: number): boolean {
    const { places, order } = this;
    const here = places[stop] + 1;
    for (const near of this.nearest[stop]) {
      const there = places[near];
      if (there === here) continue;
      if (this.tryCuts(here, there + 1, there + 1) || this.tryCuts(here - 1, there, there)) return true;
      if (there === 0 || (here < order.length && this.distances[stop][near] > this.leg(here - 1, here))) continue;
      if (this.tryCuts(here, there, order.length) || this.tryCuts(here, there, there + 1)) return true;
      for (const third of this.nearest[order[there - 1]]) if (this.tryCuts(here, there, places[third])) return true;
    }
    return this.tryCuts(here, order.length, order.length);
  }

  /** Swaps the two stretches between three cuts, and may turn one round, if that saves ticks. Two equal cuts only turn. */
  private tryCuts(one: number, two: number, three: number): boolean {
    const a = Math.min(one, two, three);
    const c = Math.max(one, two, three);
    const b = one + two + three - a - c;
    if (a < 1 || a === c) return false;
    this.work += WORK_A_CHANGE;
    const ends = this.leg(a - 1, a) + this.leg(c - 1, c);
    if (a === b || b === c) {
      const turned = this.leg(a - 1, c - 1) + this.costOfTurning(a, c) + this.leg(a, c);
      if (turned < ends) this.swap(a, a, c, false, true);
      return turned < ends;
    }
    const plain = this.leg(a - 1, b) + this.leg(c - 1, a) + this.leg(b - 1, c);
    const firstTurned = this.leg(a - 1, b) + this.leg(c - 1, b - 1) + this.costOfTurning(a, b) + this.leg(a, c);
    const secondTurned = this.leg(a - 1, c - 1) + this.costOfTurning(b, c) + this.leg(b, a) + this.leg(b - 1, c);
    const least = Math.min(plain, firstTurned, secondTurned);
    if (least >= ends + this.leg(b - 1, b)) return false;
    this.swap(a, b, c, least < plain && least === firstTurned, least < plain && least < firstTurned);
    return true;
  }

  private leg(from: number, to: number): number {
    return to === this.order.length ? 0 : this.distances[this.order[from]][this.order[to]];
  }

  private costOfTurning(from: number, end: number): number {
    return this.backwards[end - 1] - this.backwards[from] - (this.forwards[end - 1] - this.forwards[from]);
  }

  private swap(a: number, b: number, c: number, turnsFirst: boolean, turnsSecond: boolean): void {
    const { order } = this;
    for (const place of [a - 1, a, b - 1, b, c - 1, c]) if (place < order.length) this.unsettled.add(order[place]);
    const [first, second] = [order.slice(a, b), order.slice(b, c)];
    order.splice(a, c - a, ...(turnsSecond ? second.reverse() : second), ...(turnsFirst ? first.reverse() : first));
    this.addUp(a);
  }

  private take(order: Order): void {
    this.order = order.slice();
    this.addUp(1);
  }

  private addUp(from: number): void {
    const { order, places, forwards, backwards, distances } = this;
    for (let place = from; place < order.length; place++) {
      const before = order[place - 1];
      const stop = order[place];
      places[stop] = place;
      forwards[place] = forwards[place - 1] + distances[before][stop];
      backwards[place] = backwards[place - 1] + distances[stop][before];
    }
    this.work += order.length - from;
  }
}
