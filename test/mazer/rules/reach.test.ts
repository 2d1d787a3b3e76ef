import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS, LEFT, RIGHT } from '../../../src/core/direction';
import { boardProblems } from '../../../src/mazer/map/check';
import { MoveGraph } from '../../../src/mazer/rules/move-graph';
import { isShutOut } from '../../../src/mazer/rules/reach';
import { WALL } from '../../../src/mazer/rules/tiles';
import { anyTiledMaps, bruteForce, draw, play, tiledMaps } from '../par/small-maps';

const NO_LIMITS = { lives: 99, startingScore: 1, foodBonus: 0, decay: 0 };

test.each([
  ['at the start', '+o>b+', [], false],
  ['on a gate, which can still be left backwards', '+o>b+', [RIGHT], false],
  ['beyond a gate, with food left behind', '+o>b+', [RIGHT, RIGHT], true],
  ['beyond a gate, with none left behind', '+o>b+', [LEFT, RIGHT, RIGHT, RIGHT], false],
  ['on a warp that is walled in', '+o1#1#', [RIGHT], true],
])('shut out %s: %s', (_, picture, inputs, expected) => {
  expect(isShutOut(play(draw(picture), NO_LIMITS, inputs))).toBe(expected);
});

test('the check passes a map just when brute force can clear it', () => {
  const faults = new Set();
  const agrees = fc.property(anyTiledMaps, (map) => {
    const problems = boardProblems(map);
    for (const { message } of problems) faults.add(message.slice(0, 8));
    expect(problems.length === 0).toBe(bruteForce(map, NO_LIMITS) !== undefined);
  });
  fc.assert(agrees, { seed: 5, numRuns: 400, unbiased: true });
  expect([...faults].sort()).toEqual(['every wa', 'no order', 'this foo']);
});

test('a player is shut out just when brute force can no longer clear the map', () => {
  let shutOut = 0;
  const agrees = fc.property(tiledMaps, fc.array(fc.constantFrom(...DIRECTIONS), { minLength: 6 }), (map, inputs) => {
    const game = play(map, NO_LIMITS, inputs);
    shutOut += Number(isShutOut(game));
    expect(isShutOut(game)).toBe(bruteForce(map, NO_LIMITS, inputs) === undefined);
  });
  fc.assert(agrees, { seed: 6, numRuns: 300, unbiased: true });
  expect(shutOut).toBeGreaterThan(10);
});

test('the ticks to a cell are the ticks from everywhere else', () => {
  const agrees = fc.property(anyTiledMaps, (map) => {
    const graph = new MoveGraph(map);
    const open = [...map.cells.keys()].filter((position) => map.cells[position] !== WALL);
    const backwards = open.map((to) => open.map((from) => graph.to(to)[from]));
    expect(backwards).toEqual(open.map((to) => open.map((from) => graph.from(from)[to])));
  });
  fc.assert(agrees, { seed: 7, numRuns: 50 });
});
