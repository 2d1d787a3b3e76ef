import type { Course } from '../rules/course';
import { type Rules, STANDARD_RULES } from '../rules/rules';

const RULE_NAMES: Readonly<Record<keyof Rules, string>> = {
  startingScore: 'starting score',
  foodBonus: 'food bonus',
  decay: 'decay',
  lives: 'lives',
};

/** The rules that are not the difficulty's own, such as `food bonus 500`. */
export const changedRules = ({ difficulty, rules }: Pick<Course, 'difficulty' | 'rules'>): string[] =>
  (Object.keys(RULE_NAMES) as (keyof Rules)[])
    .filter((rule) => rules[rule] !== STANDARD_RULES[difficulty][rule])
    .map((rule) => `${RULE_NAMES[rule]} ${rules[rule]}`);
