import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateMap, MAP_STYLES } from '../../../src/mazer/map/generate/generate';
import { lowerBound, mustStarve } from '../../../src/mazer/par/bounds';
import { deadlinesFor, Network } from '../../../src/mazer/par/network';
import { findPar } from '../../../src/mazer/par/par';
import { STANDARD_RULES } from '../../../src/mazer/rules/rules';
import { draw, smallMaps, tightRules, tiledMaps } from './small-maps';

const KINDS = [
  ['walls', smallMaps],
  ['warps and gates', tiledMaps],
];
const optimum = (map) => findPar(map, STANDARD_RULES.normal).ticks;

test.each(KINDS)('with %s, the lower bound never passes the optimum, however poor the known route', (_, maps) => {
  const isSound = fc.property(maps, fc.nat(50), (map, excess) => {
    expect(lowerBound(new Network(map), optimum(map) + excess)).toBeLessThanOrEqual(optimum(map));
  });
  fc.assert(isSound, { seed: 3, numRuns: 300 });
});

test.each(MAP_STYLES)('the lower bound is close under the optimum in %s', (style) => {
  const map = generateMap({ seed: 'bound', style, food: 14 });
  const share = lowerBound(new Network(map), optimum(map) + 1) / optimum(map);
  expect(share).toBeGreaterThan(0.95);
  expect(share).toBeLessThanOrEqual(1);
});

test('a full board of odd size costs a tick more from the rarer colour', () => {
  expect(lowerBound(new Network(draw('+o+ +++ +++')), 9)).toBe(9);
});

test.each(KINDS)('with %s, a map that can be cleared is never said to starve', (_, maps) => {
  const isSound = fc.property(maps, tightRules, (map, rules) => {
    const network = new Network(map);
    fc.pre(mustStarve(network, deadlinesFor(rules, network.food)));
    expect(findPar(map, rules).verdict).toBe('impossible');
  });
  fc.assert(isSound, { seed: 4, numRuns: 500 });
});
