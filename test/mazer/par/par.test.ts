import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Board } from '../../../src/core/board';
import { DOWN, LEFT, RIGHT } from '../../../src/core/direction';
import { parseMap } from '../../../src/mazer/map/check';
import { generateMap, MAP_STYLES } from '../../../src/mazer/map/generate/generate';
import { Network } from '../../../src/mazer/par/network';
import { findPar, searchedPar } from '../../../src/mazer/par/par';
import { BLANK, FOOD, START } from '../../../src/mazer/rules/map';
import { STANDARD_RULES } from '../../../src/mazer/rules/rules';
import { bruteForce, draw, play, scoring, smallMaps, tightRules } from './small-maps';

const { normal } = STANDARD_RULES;
const defaultMap = () => parseMap(readFileSync(new URL('../../../maps/map.txt', import.meta.url), 'utf8'), 'map.txt');

function expectToClear(map, rules, par) {
  expect(par.route).toHaveLength(par.ticks);
  const expected = { ending: 'cleared', ticks: par.ticks, score: par.score, lives: rules.lives };
  expect(play(map, rules, par.route)).toMatchObject(expected);
}

function expectBruteForceToAgree(map, rules) {
  const best = bruteForce(map, rules);
  const par = findPar(map, rules);
  expect(par).toMatchObject(best ? { exact: true, ticks: best.ticks, score: best.score } : { verdict: 'impossible' });
  if (best) expectToClear(map, rules, par);
}

describe('up to 18 food', () => {
  test('the default map takes 172 ticks for 1228 points', () => {
    expect(findPar(defaultMap(), normal)).toMatchObject({ verdict: 'clearable', exact: true, ticks: 172, score: 1228 });
  });

  test('food counts on the tick that would have ended the game, and not one later', () => {
    expect(findPar(draw('obb+'), scoring(3, 10))).toMatchObject({ ticks: 3, score: 10 });
    expect(findPar(draw('obb+'), scoring(2, 10))).toEqual({ verdict: 'impossible' });
  });

  test('the last piece clears the map even with no score left, but an earlier one does not save it', () => {
    expect(findPar(draw('ob+'), scoring(2, 0))).toMatchObject({ verdict: 'clearable', score: 0 });
    expect(findPar(draw('ob++'), scoring(2, 0))).toEqual({ verdict: 'impossible' });
  });

  test('a low score forces a longer way round', () => {
    const map = draw('+bbob+bbbbbb+');
    expect(findPar(map, normal)).toMatchObject({ ticks: 15, route: expect.arrayContaining([LEFT]) });
    const forced = findPar(map, scoring(2, 20));
    expect([forced.ticks, forced.route[0]]).toEqual([19, RIGHT]);
  });

  test('the route keeps straight where it can', () => {
    expect(findPar(draw('o+bb #bbb #bb+'), normal).route).toEqual([RIGHT, RIGHT, RIGHT, DOWN, DOWN]);
  });

  test('agrees with brute force through the real rules', () => {
    fc.assert(fc.property(smallMaps, tightRules, expectBruteForceToAgree), { seed: 1, numRuns: 300 });
  });

  test('agrees with brute force on both sides of the least score that is enough', () => {
    let detours = 0;
    const agrees = fc.property(smallMaps, fc.integer({ min: 2, max: 9 }), (map, bonus) => {
      let least = 1;
      while (findPar(map, scoring(least, bonus)).verdict === 'impossible') least++;
      for (const score of [least - 1, least]) expectBruteForceToAgree(map, scoring(score, bonus));
      if (findPar(map, scoring(least, bonus)).ticks > findPar(map, normal).ticks) detours++;
    });
    fc.assert(agrees, { seed: 1, numRuns: 500, unbiased: true });
    expect(detours).toBeGreaterThan(10);
  });
});

describe('the local search', () => {
  test('claims nothing that the exact search denies', () => {
    const isHonest = fc.property(smallMaps, tightRules, (map, rules) => {
      const truth = findPar(map, rules);
      const par = searchedPar(new Network(map), rules);
      if (truth.verdict === 'impossible') expect(par.verdict).not.toBe('clearable');
      else expect(par.ticks).toBe(truth.ticks);
    });
    fc.assert(isHonest, { seed: 2, numRuns: 300 });
  });

  test.each(MAP_STYLES)('finds the optimum of %s with 16 food', (style) => {
    for (const seed of ['a', 'b', 'c']) {
      const map = generateMap({ seed, style, food: 16 });
      expect(searchedPar(new Network(map), normal).ticks).toBe(findPar(map, normal).ticks);
    }
  });

  test('takes the longer way when the shortest starves, and does not call that exact', () => {
    const map = draw(`+bbbbo${'+'.repeat(20)}`);
    expect(findPar(map, normal)).toMatchObject({ ticks: 30, exact: true });
    // It takes six meals on the right to pay for the trip to the left and back.
    expect(findPar(map, scoring(1, 4))).toMatchObject({ ticks: 42, exact: false });
  });

  test.each([
    ['the first food is too far', `obbbb${'+'.repeat(20)}`, scoring(4, 100)],
    ['a gap on the way is too wide', `o+++bbbbbbbbbb${'+'.repeat(20)}`, scoring(2, 2)],
    ['the whole walk is too long', `${'+'.repeat(10)}o${'+'.repeat(10)}`, scoring(25, 0)],
  ])('proves a map impossible when %s', (_, picture, rules) => {
    expect(findPar(draw(picture), rules)).toEqual({ verdict: 'impossible' });
  });

  test('says unknown when it has neither a route nor a proof', () => {
    const map = draw(`${'+'.repeat(10)}bbbbbbbbob+bbbbbbbb${'+'.repeat(10)}`);
    expect(findPar(map, scoring(2, 7))).toEqual({ verdict: 'unknown' });
  });

  test('clears an open map full of food within 1% of one piece a tick', () => {
    const map = new Board(24, 80, FOOD);
    map.rows[10][30] = START;
    const par = findPar(map, normal);
    expectToClear(map, normal, par);
    expect(par.ticks).toBeLessThan(1919 * 1.01);
  });

  test('gives the same par every time, and leaves the map as it was', () => {
    const map = defaultMap();
    for (const position of map.positionsOf(BLANK)) map.cells[position] = FOOD;
    const before = map.clone();
    expect(findPar(map, normal)).toEqual(findPar(before, normal));
    expect(map.equals(before)).toBe(true);
  });
});
