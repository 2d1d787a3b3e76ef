import { type Deadlines, NEVER, type Network, type Order } from './network';

/** Each piece more doubles the time and the memory of the exact search. */
export const MOST_FOOD_FOR_EXACT = 18;

const lowestBit = (set: number): number => 31 - Math.clz32(set & -set);

/**
 * The quickest order that meets every deadline, or none if there is none (Held and Karp's dynamic programme).
 *
 * For each set of food and each piece in it, keep the earliest tick at which just that set is eaten, that piece last.
 * A deadline depends only on how much has been eaten, so earlier is never worse and one number a state is enough.
 * Food eaten in passing needs no case of its own: the order that names it on the way is just as quick, and is tried.
 */
export function exactOrder({ food, distances }: Network, deadlines: Deadlines): Order | undefined {
  // Piece p is bit p of a set and stop p + 1 of the network. `legs[p][q]` is the walk to p from q.
  const fromFood = distances.slice(1);
  const legs = fromFood.map((_, piece) => Int32Array.from(fromFood, (row) => row[piece + 1]));
  const all = 2 ** food - 1;
  const earliest = new Int32Array((all + 1) * food);
  /** For each set, the pieces that it can end on in time. */
  const endings = new Int32Array(all + 1);
  const sizes = new Uint8Array(all + 1);

  for (let set = 1; set <= all; set++) {
    sizes[set] = sizes[set >> 1] + (set & 1);
    endings[set] = settle(set, deadlines[sizes[set]]);
  }
  return endings[all] === 0 ? undefined : retrace();

  function settle(set: number, deadline: number): number {
    let inTime = 0;
    for (let pieces = set; pieces !== 0; pieces &= pieces - 1) {
      const last = lowestBit(pieces);
      const before = set ^ (1 << last);
      const ticks = before === 0 ? distances[0][last + 1] : arrival(before, legs[last]);
      earliest[set * food + last] = ticks;
      if (ticks <= deadline) inTime |= 1 << last;
    }
    return inTime;
  }

  /** The earliest tick at which a set is eaten and one more leg walked. */
  function arrival(set: number, leg: Int32Array): number {
    let best = NEVER;
    for (let pieces = endings[set]; pieces !== 0; pieces &= pieces - 1) {
      const last = lowestBit(pieces);
      // A minimum without a branch, which the processor would guess wrong too often in this, the hottest loop.
      const saving = (earliest[set * food + last] + leg[last] - best) | 0;
      best = (best + (saving & (saving >> 31))) | 0;
    }
    return best;
  }

  function retrace(): Order {
    const backwards: number[] = [];
    let leg: Int32Array = new Int32Array(food);
    for (let set = all; set !== 0; ) {
      const ticks = arrival(set, leg);
      const last = leg.findIndex(
        (rest, piece) => (endings[set] & (1 << piece)) !== 0 && earliest[set * food + piece] + rest === ticks,
      );
      backwards.push(last + 1);
      leg = legs[last];
      set ^= 1 << last;
    }
    return [0, ...backwards.reverse()];
  }
}
