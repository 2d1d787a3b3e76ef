import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAP_STYLES } from '../../../../src/mazer/map/generate/generate';
import { mazeNamed, mazeNames } from '../../../../src/mazer/map/generate/name';

test('every name of a maze gives it back, and needs no quoting', () => {
  const maze = fc.record({
    style: fc.constantFrom(...MAP_STYLES),
    seed: fc.oneof(fc.string({ unit: 'binary' }), fc.string(), fc.constantFrom('', '5-20', 'a.txt', '%41', '-')),
    food: fc.oneof(fc.constant(12), fc.integer({ min: 1, max: 500 })),
  });
  const holds = (options) => {
    for (const name of mazeNames(options)) {
      expect(mazeNamed(name)).toEqual({ ...options });
      expect(name).toMatch(/^[\w%-]+$/);
    }
  };
  fc.assert(fc.property(maze, holds), { seed: 1, numRuns: 500 });
});

test.each([
  [{ style: 'corridors', seed: '910776' }, 'corridors-910776'],
  [{ style: 'caves', seed: '7', food: 30 }, 'caves30-7'],
  [{ style: 'rooms', seed: 'my cat' }, 'rooms_my%20cat'],
])('%j is called %s', (options, name) => {
  expect(mazeNames(options)[0]).toBe(name);
});

test.each(['5-20', 'my cat', '100%25', 'Café', '1.5'])("the first release's name for the seed %j holds", (seed) => {
  expect(mazeNamed(`rooms-${seed}`)).toEqual({ style: 'rooms', seed, food: 12 });
});

test.each(['rooms', 'cave-7', 'rooms_old', 'rooms_%E0', 'daily-news'])('%s names no maze', (name) => {
  expect(mazeNamed(name)).toBeUndefined();
});

test.each([
  ['caves0-1', '1 to 500 food, not 0'],
  ['caves501-1', '1 to 500 food, not 501'],
  ['daily-2027-02-29', 'no such day'],
  ['daily-2027-1-1', 'YYYY-MM-DD'],
])('%s is refused', (name, cause) => {
  expect(() => mazeNamed(name)).toThrow(cause);
});
