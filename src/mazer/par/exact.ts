import { type Deadlines, type Distances, NEVER, type Network, type Order } from './network';

/** Each piece more doubles the time and the memory of the exact search. */
export const MOST_FOOD_FOR_EXACT = 18;

const lowestBit = (set: number): number => 31 - Math.clz32(set & -set);

/**
 * Held and Karp's dynamic programme: for each set of food and each piece in it, the earliest tick at which just that set
 * is eaten, that piece last. Piece p is bit p of a set.
 *
 * A deadline depends only on how much has been eaten, so earlier is never worse and one number a state is enough.
 * Food eaten in passing needs no case of its own: the order that names it on the way is just as quick, and is tried.
 */
export class HeldKarp {
  private readonly food: number;
  private readonly earliest: Int32Array;
  /** For each set, the pieces that it can end on in time. */
  private readonly endings: Int32Array;

  /** `firstLegs[p]` is the walk to p from the start, and `legs[p][q]` the walk to p from q, or `NEVER`. */
  constructor(
    private readonly firstLegs: Int32Array,
    private readonly legs: Distances,
    deadlines?: Deadlines,
  ) {
    this.food = legs.length;
    this.earliest = new Int32Array(this.food << this.food);
    this.endings = new Int32Array(1 << this.food);
    const sizes = new Uint8Array(1 << this.food);
    for (let set = 1; set < sizes.length; set++) {
      sizes[set] = sizes[set >> 1] + (set & 1);
      this.endings[set] = this.settle(set, deadlines?.[sizes[set]] ?? NEVER - 1);
    }
  }

  ticksFor(set: number, last: number): number {
    return this.endings[set] & (1 << last) ? this.earliest[set * this.food + last] : Infinity;
  }

  /** The quickest order of all the pieces, if any meets every deadline. */
  order(): number[] | undefined {
    const all = this.endings.length - 1;
    if (this.endings[all] === 0) return undefined;
    const backwards: number[] = [];
    let leg: Int32Array = new Int32Array(this.food);
    for (let set = all; set !== 0; ) {
      const ticks = this.arrival(set, leg);
      const last = leg.findIndex((rest, piece) => this.ticksFor(set, piece) + rest === ticks);
      backwards.push(last);
      leg = this.legs[last];
      set ^= 1 << last;
    }
    return backwards.reverse();
  }

  private settle(set: number, deadline: number): number {
    let inTime = 0;
    for (let pieces = set; pieces !== 0; pieces &= pieces - 1) {
      const last = lowestBit(pieces);
      const before = set ^ (1 << last);
      const ticks = before === 0 ? this.firstLegs[last] : this.arrival(before, this.legs[last]);
      this.earliest[set * this.food + last] = ticks;
      if (ticks <= deadline) inTime |= 1 << last;
    }
    return inTime;
  }

  /** The earliest tick at which a set is eaten and one more leg walked. */
  private arrival(set: number, leg: Int32Array): number {
    const { earliest, food } = this;
    let best = NEVER;
    for (let pieces = this.endings[set]; pieces !== 0; pieces &= pieces - 1) {
      const last = lowestBit(pieces);
      // A minimum without a branch, which the processor would guess wrong too often in this, the hottest loop.
      const saving = (earliest[set * food + last] + leg[last] - best) | 0;
      best = (best + (saving & (saving >> 31))) | 0;
    }
    return best;
  }
}

/** The quickest order that meets every deadline, or none if there is none. Piece p is the network's stop p + 1. */
export function exactOrder({ distances: [fromStart, ...fromFood] }: Network, deadlines: Deadlines): Order | undefined {
  const legs = fromFood.map((_, piece) => Int32Array.from(fromFood, (row) => row[piece + 1]));
  const pieces = new HeldKarp(fromStart.subarray(1), legs, deadlines).order();
  return pieces && [0, ...pieces.map((piece) => piece + 1)];
}
