import fc from 'fast-check';
import { expect, test } from 'vitest';
import { treeLength } from '../../../src/mazer/race/food-distances';
import { FOOD, walkingDistances } from '../../../src/mazer/rules/map';
import { graphOf } from '../../../src/mazer/rules/move-graph';
import { draw, smallMaps } from '../par/small-maps';

test("the tree through the food is as long as Prim's", () => {
  const agrees = fc.property(smallMaps, (map) => {
    const [first, ...outside] = map.positionsOf(FOOD);
    const inside = [walkingDistances(map, first)];
    const gap = (piece) => Math.min(...inside.map((distances) => distances[piece]));
    let length = 0;
    while (outside.length > 0) {
      const piece = outside.sort((a, b) => gap(b) - gap(a)).pop();
      length += gap(piece);
      inside.push(walkingDistances(map, piece));
    }
    expect(treeLength(map, map.positionsOf(FOOD))).toBe(length);
  });
  fc.assert(agrees, { seed: 8, numRuns: 300 });
});

test('boards with the same cells share one graph, and no others do', () => {
  const [one, same, reshaped] = ['ob b+', 'ob b+', 'obb+'].map((picture) => graphOf(draw(picture)));
  expect([one === same, one === reshaped]).toEqual([true, false]);
});
