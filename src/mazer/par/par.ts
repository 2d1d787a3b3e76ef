import type { Board } from '../../core/board';
import type { Direction } from '../../core/direction';
import { counted } from '../../core/text';
import { clockText } from '../race/time';
import { MazerGame } from '../rules/game';
import type { Difficulty, Rules, Speed } from '../rules/rules';
import { lowerBound, mustStarve } from './bounds';
import { exactOrder, MOST_FOOD_FOR_EXACT } from './exact';
import { deadlinesFor, greedyOrder, lateness, Network, type Order } from './network';
import { shortenOneWay } from './one-way';
import { reschedule } from './reschedule';
import { shorten } from './shorten';

export type Par =
  | {
      readonly verdict: 'clearable';
      /** Proved to be the best possible run, and not just the best found. */
      readonly exact: boolean;
      readonly ticks: number;
      readonly score: number;
      /** One direction a tick. */
      readonly route: readonly Direction[];
    }
  /** Proved: the score runs out on every route. */
  | { readonly verdict: 'impossible' }
  /** No route was found, and none ruled out. */
  | { readonly verdict: 'unknown' };

/**
 * The best run of a map that has one start, and some order of eating that reaches all its food.
 * Effort is counted, never timed, so the same map and rules always give the same par.
 */
export function findPar(map: Board, rules: Rules): Par {
  const network = new Network(map);
  if (network.food > MOST_FOOD_FOR_EXACT) return searchedPar(network, rules);
  const order = exactOrder(network, deadlinesFor(rules, network.food));
  return order ? played(network, rules, order) : { verdict: 'impossible' };
}

/** Par by local search, for more food than the exact search can take. Only a lower bound proves anything here. */
export function searchedPar(network: Network, rules: Rules): Par {
  const deadlines = deadlinesFor(rules, network.food);
  const greedy = greedyOrder(network);
  if (lateness(network, greedy, deadlines) > 0 && mustStarve(network, deadlines)) return { verdict: 'impossible' };

  const shortest = network.walk((network.isOneWay ? shortenOneWay : shorten)(network, greedy)).eaten;
  const bound = lowerBound(network, network.ticksFor(shortest));
  if (bound > deadlines[network.food]) return { verdict: 'impossible' };

  const order =
    lateness(network, shortest, deadlines) === 0 ? shortest : reschedule(network, deadlines, [shortest, greedy]);
  return order ? played(network, rules, order, bound) : { verdict: 'unknown' };
}

/** What the real rules make of an order. It is exact if it meets the bound, or has none to meet. */
function played(network: Network, rules: Rules, order: Order, bound = Infinity): Par {
  const { route } = network.walk(order);
  const game = new MazerGame(network.map, rules);
  for (const direction of route) game.step(direction);
  if (game.ending !== 'cleared') throw new Error('the par route does not clear the map');
  return { verdict: 'clearable', exact: game.ticks <= bound, ticks: game.ticks, score: game.score, route };
}

/** A par in a few words. A screen gives its `speed`, and par is then a time. */
export function describePar(par: Par, difficulty: Difficulty, speed?: Speed): string {
  if (par.verdict === 'impossible') return `cannot be cleared at ${difficulty} before the score runs out`;
  if (par.verdict === 'unknown') return `may not be clearable at ${difficulty}: no route found in time`;
  const figures = speed ? clockText(2 * par.ticks, speed) : `${counted(par.ticks, 'tick')}, ${par.score} points`;
  return `par ${figures}${par.exact ? '' : ' (best found)'}`;
}
