import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Board } from '../../../src/core/board';
import { boardProblems } from '../../../src/mazer/map/check';
import { generateMap, MAP_STYLES } from '../../../src/mazer/map/generate/generate';
import { lowerBound } from '../../../src/mazer/par/bounds';
import { Network } from '../../../src/mazer/par/network';
import { findPar, searchedPar } from '../../../src/mazer/par/par';
import { STANDARD_RULES } from '../../../src/mazer/rules/rules';
import { FOOD, GATES, START, WARPS } from '../../../src/mazer/rules/tiles';
import { bruteForce, draw, play, scoring, strewn, tightRules, tiledMaps } from './small-maps';

const { normal } = STANDARD_RULES;
const looseOrTightRules = fc.oneof(tightRules, fc.constant(normal));

test.each([
  ['a warp is a short cut', 'o1bbbbbb1+', 2],
  ['a warp in the way is walked round', 'o1+#1 bbb##', 4],
  ['the food before a gate comes first, though it is further', '+bbbbo>+', 12],
  ['a ring is walked the way that its gate allows', 'o<+ b#b bbb', 6],
])('%s', (_, picture, ticks) => {
  expect(findPar(draw(picture), normal)).toMatchObject({ ticks, exact: true });
});

test('par agrees with brute force through the real rules', () => {
  const agrees = fc.property(tiledMaps, looseOrTightRules, (map, rules) => {
    const best = bruteForce(map, rules);
    const par = findPar(map, rules);
    expect(par).toMatchObject(best ? { exact: true, ticks: best.ticks, score: best.score } : { verdict: 'impossible' });
    if (best) expect(play(map, rules, par.route)).toMatchObject({ ending: 'cleared', lives: rules.lives });
  });
  fc.assert(agrees, { seed: 8, numRuns: 500, unbiased: true });
});

test('the local search finds what the exact search does, and proves nothing false', () => {
  const isHonest = fc.property(tiledMaps, looseOrTightRules, (map, rules) => {
    const truth = findPar(map, rules);
    const par = searchedPar(new Network(map), rules);
    if (truth.verdict === 'impossible') expect(par.verdict).not.toBe('clearable');
    else expect(par.ticks).toBe(truth.ticks);
  });
  fc.assert(isHonest, { seed: 9, numRuns: 300, unbiased: true });
});

test('a searched par is called exact only where it meets the bound', () => {
  const gaps = new Set();
  const isModest = fc.property(tiledMaps, (map) => {
    const { ticks, exact } = searchedPar(new Network(map), normal);
    const gap = ticks - lowerBound(new Network(map), ticks);
    gaps.add(gap);
    expect(exact).toBe(gap === 0);
  });
  fc.assert(isModest, { seed: 10, numRuns: 100, unbiased: true });
  expect([...gaps]).toEqual(expect.arrayContaining([0, 1]));
});

test('the chessboard bound, which a warp breaks, does not call a map impossible', () => {
  // All the food is an odd number of ticks from the start, yet the warp makes one piece follow another at once.
  const network = new Network(draw('o+1#b 1++bb'));
  expect(searchedPar(network, scoring(3, 0))).toMatchObject({ ticks: 3, exact: true });
});

test.each(MAP_STYLES)('the local search finds the optimum of %s with 15 food, thick with gates', (style) => {
  const tiles = [...WARPS.slice(0, 2), ...WARPS.slice(0, 2), ...Array(25).fill(GATES).flat()];
  const maps = [1, 2, 3, 4, 5, 6]
    .map((seed) => strewn(generateMap({ seed: `${seed}`, style, food: 15 }), tiles, seed))
    .filter((map) => boardProblems(map).length === 0);
  expect(maps.length).toBeGreaterThan(1);
  for (const map of maps) expect(searchedPar(new Network(map), normal).ticks).toBe(findPar(map, normal).ticks);
});

test('a full board of rooms with no way back is cleared within 3% of one cell a tick', () => {
  const map = new Board(24, 80, FOOD);
  for (const row of map.rows) for (const column of [20, 40, 60]) row[column] = '>'.charCodeAt(0);
  map.rows[10][5] = START;
  expect(findPar(map, normal).ticks).toBeLessThan(77 * 24 * 1.03);
});
