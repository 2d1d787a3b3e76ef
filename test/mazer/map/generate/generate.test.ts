import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Board } from '../../../../src/core/board';
import { InputError } from '../../../../src/core/input-error';
import { checkMap } from '../../../../src/mazer/map/check';
import { DEFAULT_FOOD, generateMap, MAP_STYLES, STYLE_NOTES } from '../../../../src/mazer/map/generate/generate';
import { isFair } from '../../../../src/mazer/map/generate/scatter';
import { findPar } from '../../../../src/mazer/par/par';
import { FOOD, formatMap, MOST_FOOD, walkingDistances } from '../../../../src/mazer/rules/map';
import { STANDARD_RULES } from '../../../../src/mazer/rules/rules';

const seeds = fc.string({ unit: 'grapheme' });

describe.each(MAP_STYLES)('%s', (style) => {
  const forSeeds = (check) =>
    fc.assert(
      fc.property(seeds, (seed) => check(generateMap({ seed, style }))),
      { seed: 5, numRuns: 25 },
    );

  test('makes a faultless, walled map with just the food asked for', () => {
    const isSound = fc.property(seeds, fc.integer({ min: 1, max: MOST_FOOD }), (seed, food) => {
      const text = formatMap(generateMap({ seed, style, food }));
      expect(checkMap(text)).toMatchObject({ problems: [], food });
      expect(text).toMatch(/^#{80}\n(#.{78}#\n){22}#{80}\n$/);
    });
    const examples = [1, MOST_FOOD].map((food) => ['', food]);
    fc.assert(isSound, { seed: 6, numRuns: 25, examples });
  });

  test('can be cleared even at twice the normal decay', () => {
    forSeeds((map) => {
      expect(findPar(map, STANDARD_RULES.hard).verdict).toBe('clearable');
    });
  });

  test('keeps the food apart, with room to run through it', () => {
    forSeeds((map) => {
      const food = map.positionsOf(FOOD);
      expect(food).toHaveLength(DEFAULT_FOOD);
      for (const position of food) {
        const distances = walkingDistances(map, position);
        expect(food.filter((other) => distances[other] < 4)).toEqual([position]);
        const along = (stride) =>
          String.fromCharCode(...[-2, -1, 1, 2].map((step) => map.cells[position + step * stride]));
        expect([along(1), along(map.width)]).toContain('bbbb');
      }
    });
  });

  test('gives each seed a map of its own', () => {
    const maps = ['1', '2', '01', 'a', 'A'].map((seed) => formatMap(generateMap({ seed, style })));
    expect(new Set(maps).size).toBe(maps.length);
  });

  test('has a note that fits the menu', () => {
    expect(STYLE_NOTES[style].length).toBeLessThanOrEqual(40);
  });
});

test('what a seed gives never changes', () => {
  const digest = (style) => {
    const maps = [1, 12, 60, 250, 500].map((food) => formatMap(generateMap({ seed: `promise ${food}`, style, food })));
    return createHash('sha256').update(maps.join('')).digest('hex').slice(0, 16);
  };
  expect(MAP_STYLES.map((style) => `${style} ${digest(style)}`)).toMatchInlineSnapshot(`
    [
      "corridors 54cdf39c1c20aeba",
      "rooms 8d62b1d186bad64b",
      "caves 3afe9cdc60e7f699",
    ]
  `);
});

test.each([0, -1, 1.5, Number.NaN, MOST_FOOD + 1])('refuses %s food', (food) => {
  expect(() => generateMap({ seed: '', style: 'rooms', food })).toThrow(InputError);
});

test('refuses an unknown style, and names the real ones', () => {
  expect(() => generateMap({ seed: '', style: 'swamp' })).toThrow(/"swamp"; use corridors, rooms, caves/);
});

test('a map is fair only if the score lasts at half pace', () => {
  const corridor = (...gaps) => Board.fromLines([`o${gaps.map((steps) => '+'.padStart(steps, 'b')).join('')}`]);
  expect([corridor(499), corridor(500)].map(isFair)).toEqual([true, false]);
  expect([corridor(499, 50), corridor(499, 51)].map(isFair)).toEqual([true, false]);
});
