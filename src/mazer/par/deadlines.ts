import { type Rules, scoreAt } from '../rules/rules';
import { NEVER, type Network, type Order } from './network';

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
