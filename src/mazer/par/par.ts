import type { Board } from '../../core/board';
import type { Direction } from '../../core/direction';
import { MazerGame } from '../rules/game';
import type { Rules } from '../rules/rules';
import { lowerBound, mustStarve } from './bounds';
import { Course, type Order } from './course';
import { deadlinesFor, lateness } from './deadlines';
import { exactOrder, MOST_FOOD_FOR_EXACT } from './exact';
import { greedyOrder } from './nearest';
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
 * The best run of a map that has one start and all its food within reach.
 * Effort is counted, never timed, so the same map and rules always give the same par.
 */
export function findPar(map: Board, rules: Rules): Par {
  const course = new Course(map);
  if (course.food > MOST_FOOD_FOR_EXACT) return searchedPar(course, rules);
  const order = exactOrder(course, deadlinesFor(rules, course.food));
  return order ? played(course, rules, order) : { verdict: 'impossible' };
}

/** Par by local search, for more food than the exact search can take. Only a lower bound proves anything here. */
export function searchedPar(course: Course, rules: Rules): Par {
  const deadlines = deadlinesFor(rules, course.food);
  const greedy = greedyOrder(course);
  if (lateness(course, greedy, deadlines) > 0 && mustStarve(course, deadlines)) return { verdict: 'impossible' };

  const shortest = course.walk(shorten(course, greedy)).eaten;
  const bound = lowerBound(course, course.ticksFor(shortest));
  if (bound > deadlines[course.food]) return { verdict: 'impossible' };

  const order =
    lateness(course, shortest, deadlines) === 0 ? shortest : reschedule(course, deadlines, [shortest, greedy]);
  return order ? played(course, rules, order, bound) : { verdict: 'unknown' };
}

/** What the real rules make of an order. It is exact if it meets the bound, or has none to meet. */
function played(course: Course, rules: Rules, order: Order, bound = Infinity): Par {
  const { route } = course.walk(order);
  const game = new MazerGame(course.map, rules);
  for (const direction of route) game.step(direction);
  if (game.ending !== 'cleared') throw new Error('the par route does not clear the map');
  return { verdict: 'clearable', exact: game.ticks <= bound, ticks: game.ticks, score: game.score, route };
}
