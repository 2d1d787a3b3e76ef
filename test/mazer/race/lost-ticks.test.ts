import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findPar } from '../../../src/mazer/par/par';
import { lostTicks } from '../../../src/mazer/race/lost-ticks';
import { parRun } from '../../../src/mazer/race/rivals';
import { tiledMaps } from '../par/small-maps';
import { courseOn, steered } from './support';

const parOn = (course) => parRun(course, findPar(course.board, course.rules));

function lostOn(picture, keys, rules) {
  const course = courseOn(picture, rules);
  const { legs, steering, order, worst } = lostTicks(steered(course, keys).replay, parOn(course));
  return {
    legs: legs.map(({ lost }) => lost),
    steering,
    order,
    worst: worst && [worst.cause, worst.leg.meal, worst.ticks, worst.spot],
  };
}

test.each([
  ['a perfect run', 'ob+b+', 'rrrr', { legs: [0, 0], worst: undefined }],
  ['standing still', 'ob+bbb+', '.rrrr...rr', { legs: [1, 3], steering: 4, order: 0, worst: ['steering', 2, 3, 4] }],
  ['the larger of two slips', `o${'b'.repeat(12)}+`, 'r.rrrrrrrrr...rrr', { worst: ['steering', 1, 4, 10] }],
  ['overshooting a turn', 'obbbbb ##+###', 'rrrrlld', { worst: ['steering', 1, 4, 2] }],
  ['the wrong order', '+obbb+', '.rrrrlllll', { steering: 1, order: 3, worst: ['order', 1, 3, 1] }],
  ['missing a warp', 'o1bbbb1+ bbbbbbbb', 'drrrrrrru', { legs: [7], worst: ['steering', 1, 7, 0] }],
])('%s', (_, picture, keys, lost) => {
  expect(lostOn(picture, keys)).toMatchObject(lost);
});

test('a lost game is judged only on the food that it reached', () => {
  const rules = { lives: 1, startingScore: 1000, foodBonus: 100, decay: 1 };
  expect(lostOn('+obb+#', '..rrrr', rules)).toMatchObject({ legs: [2], order: 0, worst: ['steering', 1, 2, 1] });
});

test('no share is negative, and the shares add up to the ticks over par', () => {
  const rules = { lives: 999, startingScore: 5000, foodBonus: 100, decay: 1 };
  let cleared = 0;
  const holds = (map, keys) => {
    const course = courseOn(map, rules);
    const { replay } = steered(course, keys);
    if (!replay) return;
    cleared++;
    const { legs, steering, order } = lostTicks(replay, parOn(course));
    expect([steering + order, Math.min(0, order, ...legs.map(({ lost }) => lost))]).toEqual([
      replay.ticks - parOn(course).ticks,
      0,
    ]);
  };
  fc.assert(fc.property(tiledMaps, fc.array(fc.nat(4), { minLength: 400, maxLength: 400 }), holds), { seed: 5 });
  expect(cleared).toBeGreaterThan(30);
});
