import { expect, test } from 'vitest';
import { rulesOf } from '../../../src/mazer/rules/course';
import { STANDARD_RULES } from '../../../src/mazer/rules/rules';

const SETTINGS = { difficulty: 'hard', starting_score: 1000, food_bonus: 100 };

test('the difficulty gives the lives and the decay', () => {
  expect([rulesOf(SETTINGS), rulesOf(SETTINGS, 'easy')]).toEqual([STANDARD_RULES.hard, STANDARD_RULES.easy]);
});

test('a setting wins over the difficulty, even when it is 0', () => {
  const settings = { ...SETTINGS, lives: 7, decay: 0, starting_score: 50, food_bonus: 0 };
  expect(rulesOf(settings)).toEqual({ lives: 7, decay: 0, startingScore: 50, foodBonus: 0 });
});
