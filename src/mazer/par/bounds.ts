import { clamp } from '../../core/numbers';
import { hasTile } from '../rules/tiles';
import type { Deadlines, Network } from './network';

const MOST_ROUNDS = 300;
/** Pairs of stops to look at over all rounds, so that a crowded map gets few. */
const MOST_PAIRS = 6_000_000;
/** Penalties are whole numbers of this fraction of a tick, so that no rounding error can spoil a proof. */
const PARTS = 256;

interface Tree {
  /** For each stop but the start, the stop that it hangs from. */
  readonly parents: Int32Array;
  readonly weight: number;
}

/** Prim's lightest spanning tree, where a leg weighs its span and the penalties at both its ends. */
function lightestTree({ spans, food }: Network, penalties: Float64Array): Tree {
  const parents = new Int32Array(food + 1);
  const outside = Int32Array.from({ length: food }, (_, index) => index + 1);
  const lightest = new Float64Array(food + 1).fill(Infinity);
  let weight = 0;
  for (let left = food, added = 0; left > 0; left--) {
    const row = spans[added];
    const penalty = penalties[added];
    let next = 0;
    let least = Infinity;
    for (let index = 0; index < left; index++) {
      const stop = outside[index];
      const leg = row[stop] * PARTS + penalty + penalties[stop];
      if (leg < lightest[stop]) {
        lightest[stop] = leg;
        parents[stop] = added;
      }
      if (lightest[stop] < least) {
        least = lightest[stop];
        next = index;
      }
    }
    weight += least;
    added = outside[next];
    outside[next] = outside[left - 1];
  }
  return { parents, weight };
}

/**
 * Held and Karp's bound. A route is a spanning tree with one leg at each end and two at every other stop. Charge a
 * penalty for each leg at a stop: all routes pay much the same, so the lightest tree, less the most that a route pays,
 * is a lower bound whatever the penalties. Each round raises the penalty where the tree has too many legs and lowers it
 * where it has too few, which bends the tree towards a route and lifts the bound towards `known`, the ticks of a real
 * one.
 */
function treeBound(network: Network, known: number): number {
  const rounds = clamp(Math.floor(MOST_PAIRS / network.food ** 2), 1, MOST_ROUNDS);
  const penalties = new Float64Array(network.food + 1);
  const drift = new Float64Array(network.food + 1);
  let bound = 0;
  for (let round = 0; round < rounds && bound < known; round++) {
    const { parents, weight } = lightestTree(network, penalties);
    const surplus = new Int32Array(network.food + 1).fill(-1);
    let finish = 1;
    for (let stop = 1; stop <= network.food; stop++) {
      surplus[parents[stop]]++;
      if (penalties[stop] < penalties[finish]) finish = stop;
    }
    surplus[finish]++;
    const parts = weight + penalties[0] + penalties[finish] - 2 * penalties.reduce((total, penalty) => total + penalty);
    bound = Math.max(bound, Math.ceil(parts / PARTS));

    // Some of the last round's push is kept, or the penalties would swing between trees of equal weight.
    let spread = 0;
    for (let stop = 0; stop <= network.food; stop++) {
      drift[stop] = surplus[stop] + 0.6 * drift[stop];
      spread += drift[stop] * drift[stop];
    }
    const stride = ((1 - round / rounds) * 1.5 * (known - bound) * PARTS) / Math.max(1, spread);
    for (let stop = 0; stop <= network.food; stop++) penalties[stop] += Math.round(stride * drift[stop]);
  }
  return bound;
}

/** On a chessboard every step changes colour, so food of one colour can be eaten only on every second tick. */
function colourBound({ map, distances, food }: Network): number {
  // A warp can land on the colour that the head came from.
  if (hasTile(map, 'jump')) return food;
  const onOddTicks = distances[0].filter((distance) => distance % 2 === 1).length;
  return Math.max(2 * onOddTicks - 1, 2 * (food - onOddTicks));
}

/** Ticks that no route can beat. `known` is the ticks of some route: the effort ends if the bound gets there. */
export function lowerBound(network: Network, known: number): number {
  const byColour = colourBound(network);
  return byColour < known ? Math.max(byColour, treeBound(network, known)) : byColour;
}

/**
 * True only if the score must run out on the way. The k-th meal can come no sooner than the walk to the k-th nearest
 * food, nor than the k shortest legs of the lightest tree, which are the least that any k legs without a loop add up to.
 */
export function mustStarve(network: Network, deadlines: Deadlines): boolean {
  const { parents } = lightestTree(network, new Float64Array(network.food + 1));
  const legs = parents.map((parent, stop) => network.spans[parent][stop]).sort();
  const fromStart = network.distances[0].toSorted();
  let ticks = 0;
  return legs.some((leg, eaten) => {
    ticks += leg;
    return Math.max(ticks, fromStart[eaten]) > deadlines[eaten];
  });
}
