import type { Course } from '../rules/course';
import { FOOD } from '../rules/map';
import { type Rules, scoreAt } from '../rules/rules';

/** Best first. Platinum is for matching or beating par, and bronze for any cleared run. */
export const MEDALS = ['platinum', 'gold', 'silver', 'bronze'] as const;
export type Medal = (typeof MEDALS)[number];

/** Par turns on the exact cell every time and never hesitates, so a medal allows a share of its ticks, and a start. */
const ALLOWANCE = { gold: 1.15, silver: 1.5 };
const TICKS_TO_GET_GOING = 10;

type MapAndRules = Pick<Course, 'board' | 'rules'>;

const allowedTicks = (medal: 'gold' | 'silver', parTicks: number): number =>
  Math.ceil(parTicks * ALLOWANCE[medal]) + TICKS_TO_GET_GOING;

/** The least score that earns gold or silver. */
function medalScore(medal: 'gold' | 'silver', parTicks: number, food: number, rules: Rules): number {
  return scoreAt(rules, allowedTicks(medal, parTicks), food);
}

/** The last tick on which a cleared run still has a score. */
function lastTickWith(score: number, food: number, rules: Rules): number {
  if (score <= 0 || rules.decay === 0) return Infinity;
  const spare = scoreAt(rules, 0, food) - score;
  return Math.ceil(((spare + 1) * 100) / Math.round(rules.decay * 100)) - 1;
}

/** The most ticks that earn each medal. It is `Infinity` where any cleared run does. */
export function medalTimes({ board, rules }: MapAndRules, parTicks: number): Record<Medal, number> {
  const food = board.positionsOf(FOOD).length;
  const timeFor = (medal: 'gold' | 'silver') => lastTickWith(medalScore(medal, parTicks, food, rules), food, rules);
  return { platinum: parTicks, gold: timeFor('gold'), silver: timeFor('silver'), bronze: Infinity };
}

export const medalAt = (ticks: number, times: Record<Medal, number>): Medal =>
  MEDALS.find((medal) => ticks <= times[medal]) ?? 'bronze';

/** The medal for a cleared run. A row of a table has only a score, and is taken to be the slowest run with it. */
export function medalOf(
  run: { score: number; ticks?: number; fewestTicks?: number },
  course: MapAndRules,
  parTicks: number,
): Medal {
  const ticks =
    run.fewestTicks ?? run.ticks ?? lastTickWith(run.score, course.board.positionsOf(FOOD).length, course.rules);
  return medalAt(ticks, medalTimes(course, parTicks));
}
