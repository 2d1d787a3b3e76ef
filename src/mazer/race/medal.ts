import type { Par } from '../par/par';
import type { Course } from '../rules/course';
import { type Rules, scoreAt } from '../rules/rules';
import { FOOD } from '../rules/tiles';
import { turnsOf } from './replay';
import { type Timed, timeOf } from './time';

/** Best first. */
export const MEDALS = ['ace', 'platinum', 'gold', 'silver', 'bronze'] as const;
export type Medal = (typeof MEDALS)[number];

/** The longest time that earns each medal, in half ticks. It is `Infinity` where any cleared run does. */
export type MedalTimes = Readonly<Record<Medal, number>>;

/** Par turns on the exact cell every time and never hesitates, so a medal allows a share of its time, and a start. */
const ALLOWANCE = { gold: 1.15, silver: 1.5 };
const TICKS_TO_GET_GOING = 10;

type MapAndRules = Pick<Course, 'board' | 'rules'>;

/** The time of the slowest run with no dash that clears a map with a score. */
function slowestWith(score: number, food: number, rules: Rules): number {
  if (score <= 0 || rules.decay === 0) return Infinity;
  const spare = scoreAt(rules, 0, food) - score;
  return 2 * (Math.ceil(((spare + 1) * 100) / Math.round(rules.decay * 100)) - 1);
}

/** A par is of one map and its rules. Every row of a table asks. */
const knownTimes = new WeakMap<Par, MedalTimes>();

/** A map has medals only if it has a par, and that is known. */
export function medalTimes({ board, rules }: MapAndRules, par: Par | undefined): MedalTimes | undefined {
  if (par?.verdict !== 'clearable') return undefined;
  if (knownTimes.has(par)) return knownTimes.get(par);
  const food = board.positionsOf(FOOD).length;
  const allowing = (share: number) =>
    slowestWith(scoreAt(rules, Math.ceil(par.ticks * share) + TICKS_TO_GET_GOING, food), food, rules);
  const times = {
    // Par's route, dashed but for one cell at each turn. So a winding map, where dashing is hard, allows more.
    ace: par.ticks + Math.min(turnsOf(par.route).length, par.ticks - 1),
    platinum: 2 * par.ticks,
    gold: allowing(ALLOWANCE.gold),
    silver: allowing(ALLOWANCE.silver),
    bronze: Infinity,
  };
  knownTimes.set(par, times);
  return times;
}

export const medalAt = (halfTicks: number, times: MedalTimes): Medal =>
  MEDALS.find((medal) => halfTicks <= times[medal]) ?? 'bronze';

/** The medal for a cleared run. A row of a table that has only a score is taken to be the slowest run with it. */
export function medalOf(
  run: Timed & { readonly score: number },
  course: MapAndRules,
  par: Par | undefined,
): Medal | undefined {
  const times = medalTimes(course, par);
  return (
    times && medalAt(timeOf(run) ?? slowestWith(run.score, course.board.positionsOf(FOOD).length, course.rules), times)
  );
}
