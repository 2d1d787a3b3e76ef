import type { NumberRange } from '../../core/numbers';

/** Everything that decides a score. Speed and snake length do not. */
export interface Rules {
  readonly lives: number;
  readonly startingScore: number;
  readonly foodBonus: number;
  /** Points lost a tick, to two decimal places: 0.5 is one point every second tick. */
  readonly decay: number;
}

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

const SCORING = { startingScore: 1000, foodBonus: 100 };

export const STANDARD_RULES: Readonly<Record<Difficulty, Rules>> = {
  easy: { lives: 5, ...SCORING, decay: 0.5 },
  normal: { lives: 3, ...SCORING, decay: 1 },
  hard: { lives: 1, ...SCORING, decay: 2 },
};

export const SPEEDS = ['slow', 'normal', 'fast'] as const;
export type Speed = (typeof SPEEDS)[number];

export const TICK_MILLISECONDS: Readonly<Record<Speed, number>> = { slow: 300, normal: 200, fast: 100 };

/** How fast the score falls, to two decimal places. */
export const pointsASecond = (decay: number, speed: Speed): number =>
  Math.round((100_000 * decay) / TICK_MILLISECONDS[speed]) / 100;

/** The score after so many ticks, a dashed one counting half, provided that it has not touched 0 on the way. */
export function scoreAt(rules: Rules, ticks: number, eaten: number): number {
  const decayed = Math.floor((ticks * Math.round(rules.decay * 100)) / 100);
  return Math.max(0, rules.startingScore + eaten * rules.foodBonus - decayed);
}

/** What a config or a replay may set each rule to. */
export const RULE_RANGES: Readonly<Record<keyof Rules, NumberRange>> = {
  lives: { least: 1, most: 99 },
  startingScore: { least: 1, most: 1_000_000 },
  foodBonus: { least: 0, most: 10_000 },
  decay: { least: 0, most: 100, decimals: 2 },
};
