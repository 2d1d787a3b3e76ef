import { type Rules, scoreAt } from '../rules/rules';

export type Medal = 'gold' | 'silver' | 'bronze';

/** Par turns on the exact cell every time and never hesitates, so a medal allows a share of its ticks, and a start. */
const ALLOWANCE = { gold: 1.15, silver: 1.5 };
const TICKS_TO_GET_GOING = 10;

/** The least score that earns a medal. Any cleared run earns bronze. */
export function medalScore(medal: 'gold' | 'silver', parTicks: number, food: number, rules: Rules): number {
  return scoreAt(rules, Math.ceil(parTicks * ALLOWANCE[medal]) + TICKS_TO_GET_GOING, food);
}

/** The medal for a cleared run. */
export function medalFor(score: number, parTicks: number, food: number, rules: Rules): Medal {
  return (['gold', 'silver'] as const).find((medal) => score >= medalScore(medal, parTicks, food, rules)) ?? 'bronze';
}
