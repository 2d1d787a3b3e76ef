import { Random } from '../../core/random';
import { type Deadlines, lateness, type Network, nearestStops, type Order } from './network';

const NEIGHBOURS = 12;
const MOST_TRIES = 150_000;
/** Stops to add up over all tries, so that a crowded map gets fewer. */
const MOST_WORK = 15_000_000;
const COOLINGS = 10;
/** How often the price of lateness is looked at again, in tries. */
const PRICING_PERIOD = 100;

/**
 * The quickest order found that meets every deadline, for when the shortest one starves: threshold annealing.
 *
 * Each try brings two nearby stops together, and is kept unless it costs more than a threshold that falls to nothing.
 * The cost is ticks plus lateness at a price, which rises while the order is late and falls while it is not, so that
 * the search works along the edge of what the score allows. It cools several times, from each first order in turn.
 */
export function reschedule(network: Network, deadlines: Deadlines, firstOrders: readonly Order[]): Order | undefined {
  const random = new Random('reschedule');
  const nearest = nearestStops(network.spans, NEIGHBOURS);
  const tries = Math.min(MOST_TRIES, MOST_WORK / network.food) / COOLINGS;
  let best = firstOrders.find((order) => lateness(network, order, deadlines) === 0);
  let bestTicks = best ? network.ticksFor(best) : Infinity;

  for (let cooling = 0; cooling < COOLINGS; cooling++) {
    let order = firstOrders[cooling] ?? best ?? firstOrders[cooling % firstOrders.length];
    let ticks = network.ticksFor(order);
    let late = lateness(network, order, deadlines);
    let price = 1;
    const heat = (1.5 * ticks) / network.food;
    for (let tried = 0; tried < tries; tried++) {
      if (tried % PRICING_PERIOD === 0) price = late > 0 ? Math.min(price * 1.1, 100) : Math.max(price / 1.1, 0.01);
      const changed = vary(order, nearest, random);
      const changedTicks = network.ticksFor(changed);
      const allowed = ticks + price * late + (heat * (1 - tried / tries) * random.below(100)) / 100;
      if (changedTicks > allowed) continue;
      const changedLate = lateness(network, changed, deadlines);
      if (changedLate === 0 && changedTicks < bestTicks) [best, bestTicks] = [changed, changedTicks];
      if (changedTicks + price * changedLate <= allowed) [order, ticks, late] = [changed, changedTicks, changedLate];
    }
  }
  return best;
}

/** A copy in which a stop and one near it are visited together: a stretch is reversed, or two stretches swap places. */
function vary(order: Order, nearest: readonly number[][], random: Random): Order {
  const here = random.below(order.length);
  const near = nearest[order[here]];
  const there = order.indexOf(near[random.below(near.length)]);
  const side = Math.min(here, there) === 0 ? 1 : random.below(2);
  const from = Math.min(here, there) + side;
  const to = Math.max(here, there) + side;
  const changed = order.slice();
  const reverse = (first: number, end: number) => {
    for (let left = first, right = end - 1; left < right; left++, right--) {
      const stop = changed[left];
      changed[left] = changed[right];
      changed[right] = stop;
    }
  };

  reverse(from, to);
  if (random.below(3) === 0) return changed;
  // Reversing the two parts again leaves them swapped. One is often short, and may stay reversed.
  const length = random.below(random.below(2) === 0 ? Math.min(4, to - from) : to - from);
  const split = random.below(2) === 0 ? from + length : to - length;
  const choice = random.below(3);
  if (choice !== 0) reverse(from, split);
  if (choice !== 1) reverse(split, to);
  return changed;
}
