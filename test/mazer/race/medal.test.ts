import fc from 'fast-check';
import { expect, test } from 'vitest';
import { medalOf, medalTimes } from '../../../src/mazer/race/medal';
import { STANDARD_RULES, scoreAt } from '../../../src/mazer/rules/rules';
import { courseOn } from './support';

const FOUR_FOOD = 'o++++';
/** A par with one turn after its start. */
const parOf = (ticks) => ({ verdict: 'clearable', ticks, route: [0, ...Array(ticks - 1).fill(1)] });

test.each([
  [171, 'platinum'],
  [172, 'platinum'],
  [173, 'gold'],
  [208, 'gold'],
  [209, 'silver'],
  [268, 'silver'],
  [269, 'bronze'],
])('%i ticks against a par of 172 earn %s, and so does their score alone', (ticks, medal) => {
  const score = 1400 - ticks;
  expect([{ score, ticks }, { score }].map((run) => medalOf(run, courseOn(FOUR_FOOD), parOf(172)))).toEqual([
    medal,
    medal,
  ]);
});

test("platinum takes par's ticks, and not only its score", () => {
  const course = courseOn(FOUR_FOOD, STANDARD_RULES.easy);
  const runs = [{ ticks: 172 }, { ticks: 173 }, {}].map((run) => ({ ...run, score: 1314 }));
  expect(runs.map((run) => medalOf(run, course, parOf(172)))).toEqual(['platinum', 'gold', 'gold']);
});

test("gold's time is the last tick with the score of 115% of par and 10 more, under any decay", () => {
  const holds = (par, hundredths) => {
    const rules = { ...STANDARD_RULES.normal, decay: hundredths / 100 };
    const needed = scoreAt(rules, Math.ceil(par * 1.15) + 10, 4);
    const { gold } = medalTimes(courseOn(FOUR_FOOD, rules), parOf(par));
    if (needed === 0 || hundredths === 0) expect(gold).toBe(Infinity);
    else expect([gold / 2, gold / 2 + 1].map((ticks) => scoreAt(rules, ticks, 4) >= needed)).toEqual([true, false]);
  };
  fc.assert(fc.property(fc.integer({ min: 4, max: 900 }), fc.nat(400), holds), { seed: 3, numRuns: 500 });
});

test.each([
  [200, 55, 'gold'],
  [200, 56, 'platinum'],
  [172, 169, 'platinum'],
  [172, 170, 'ace'],
])('%i ticks, of which %i are dashed, earn %s against a par of 172', (ticks, dashed, medal) => {
  expect(medalOf({ score: 0, ticks, dashes: [[1, dashed]] }, courseOn(FOUR_FOOD), parOf(172))).toBe(medal);
});

test('a map with no par has no medals', () => {
  const medals = [undefined, { verdict: 'unknown' }].map((par) => medalOf({ score: 1 }, courseOn(FOUR_FOOD), par));
  expect(medals).toEqual([undefined, undefined]);
});
