import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ticksLeftAfter } from '../../../src/mazer/race/food-distances';
import { graphOf } from '../../../src/mazer/rules/move-graph';
import { bruteForce, draw, play, tiledMaps } from '../par/small-maps';
import { courseOn, steered } from './support';

const RULES = { lives: 99, startingScore: 5000, foodBonus: 100, decay: 1 };

test('after a meal, the way that is left is what trying everything finds', () => {
  let compared = 0;
  const holds = (map, keys) => {
    const { meals } = steered(courseOn(map, RULES), keys).trace;
    if (meals.length === 0) return;
    const { ticks } = meals.at(-1);
    const game = play(map, RULES, keys.slice(0, ticks));
    const quickest = game.ending ? game : bruteForce(map, RULES, keys.slice(0, ticks));
    const left = ticksLeftAfter(map, meals, meals.length);
    expect(quickest ? ticks + left : left > 1000).toBe(quickest?.ticks ?? true);
    compared++;
  };
  fc.assert(fc.property(tiledMaps, fc.array(fc.nat(3), { minLength: 8, maxLength: 8 }), holds), { seed: 4 });
  expect(compared).toBeGreaterThan(20);
});

test('a retry that eats other food first is judged on the food that it has left', () => {
  const course = courseOn(`${'+'.repeat(7)}bo${'+'.repeat(8)}`);
  const leftAfter = (inputs) => ticksLeftAfter(course.board, steered(course, inputs).trace.meals, 1);
  expect(['r', 'll', 'r'].map(leftAfter)).toEqual([23, 22, 23]);
});

test('boards with the same cells share one graph, and no others do', () => {
  const [one, same, reshaped] = ['ob b+', 'ob b+', 'obb+'].map((picture) => graphOf(draw(picture)));
  expect([one === same, one === reshaped]).toEqual([true, false]);
});
