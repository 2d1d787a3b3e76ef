import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkMap } from '../../src/mazer/map/check';
import { isFair } from '../../src/mazer/map/generate/scatter';
import { MOST_FOOD_FOR_EXACT } from '../../src/mazer/par/exact';
import { findPar } from '../../src/mazer/par/par';
import { formatMap } from '../../src/mazer/rules/map';
import { DIFFICULTIES, STANDARD_RULES } from '../../src/mazer/rules/rules';
import { hasTile } from '../../src/mazer/rules/tiles';

const FOLDER = new URL('../../maps/', import.meta.url);

const maps = readdirSync(FOLDER)
  .sort()
  .map((file) => ({ file, text: readFileSync(new URL(file, FOLDER), 'utf8') }))
  .map((map) => ({ ...map, ...checkMap(map.text) }));
const numbered = maps.filter(({ file }) => file !== 'map.txt');

describe.each(maps)('$file', ({ text, board, problems, food }) => {
  test('is a faultless map in the plain format', () => {
    expect(problems).toEqual([]);
    expect(formatMap(board)).toBe(text);
  });

  test('has only wall and floor under the score and the messages', () => {
    const lines = board.toLines();
    expect(lines[0] + lines.at(-1)).toMatch(/^[#b]+$/);
  });

  test.each(DIFFICULTIES)('can be cleared at %s', (level) => {
    const proved = food <= MOST_FOOD_FOR_EXACT ? { exact: true } : {};
    expect(findPar(board, STANDARD_RULES[level])).toMatchObject({ verdict: 'clearable', ...proved });
  });

  test.skipIf(hasTile(board, 'gate'))('leaves time for a player who dawdles and plans nothing', () => {
    expect(isFair(board)).toBe(true);
  });
});

test('the maps after the default one are numbered from 02 and have short names', () => {
  expect(numbered).toHaveLength(31);
  numbered.forEach(({ file }, index) => {
    expect(file).toMatch(new RegExp(`^${String(index + 2).padStart(2, '0')}-[a-z]{1,12}\\.txt$`));
  });
});

test('the first sixteen, to which records belong, keep their names and their content', () => {
  const first = maps.filter(({ file }) => !(Number.parseInt(file, 10) > 16)).map(({ file, text }) => file + text);
  expect(createHash('sha1').update(first.join('')).digest('hex')).toBe('f7cfcfeba544d70a64561fe8c5f2cb5965a87bef');
});
