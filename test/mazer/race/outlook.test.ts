import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Board } from '../../../src/core/board';
import { LEFT, RIGHT } from '../../../src/core/direction';
import { boardProblems } from '../../../src/mazer/map/check';
import { findPar } from '../../../src/mazer/par/par';
import { Outlook } from '../../../src/mazer/race/outlook';
import { MazerGame } from '../../../src/mazer/rules/game';
import { BLANK, FOOD, START } from '../../../src/mazer/rules/map';
import { GATES, WARPS } from '../../../src/mazer/rules/tiles';
import { bruteForce, draw, play, strewn, tiledMaps } from '../par/small-maps';

const RULES = { lives: 99, startingScore: 5000, foodBonus: 100, decay: 1 };

test('with little food, the earliest finish is what trying everything finds', () => {
  const holds = (map, keys) => {
    const game = new MazerGame(map, RULES);
    const outlook = new Outlook(game);
    for (const key of keys) {
      outlook.earliestFinish();
      game.step(key);
    }
    const quickest = game.ending ? game : bruteForce(map, RULES, keys);
    expect(outlook.earliestFinish()).toBe(quickest?.ticks ?? Infinity);
  };
  fc.assert(fc.property(tiledMaps, fc.array(fc.nat(4), { maxLength: 8 }), holds), { seed: 4, numRuns: 60 });
});

test.each([
  [16, 1],
  [30, 2],
  [70, 3],
])("with %i food it never rules out par's own run, never goes back, and ends exact", (food, seed) => {
  const tiles = [START, ...Array(food).fill(FOOD), WARPS[0], WARPS[0], ...GATES];
  const map = strewn(new Board(12, 30, BLANK), tiles, seed);
  expect(boardProblems(map)).toEqual([]);
  const par = findPar(map, RULES);
  const game = new MazerGame(map, RULES);
  const outlook = new Outlook(game);
  const finishes = par.route.map((direction) => [outlook.earliestFinish(), game.step(direction)][0]);
  expect([finishes, finishes.at(-1)]).toEqual([finishes.toSorted((a, b) => a - b), par.ticks]);
  expect(finishes[0]).toBeGreaterThanOrEqual(0.6 * par.ticks);
});

test('a retry that eats other food first is judged on the food that it has left', () => {
  const map = draw(`${'+'.repeat(7)}bo${'+'.repeat(8)}`);
  const finishAfter = (inputs) => new Outlook(play(map, RULES, inputs)).earliestFinish();
  expect([finishAfter([RIGHT]), finishAfter([LEFT, LEFT]), finishAfter([RIGHT])]).toEqual([24, 24, 24]);
});

test('with much food, a way that is short in one direction only is not taken for long', () => {
  const maps = [`+<${'+'.repeat(15)}o`, `o${'+'.repeat(15)}>+`].map(draw);
  expect(maps.map((one) => new Outlook(new MazerGame(one, RULES)).earliestFinish())).toEqual([17, 17]);
});
