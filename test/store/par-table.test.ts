import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseMap } from '../../src/mazer/map/check';
import { findPar } from '../../src/mazer/par/par';
import { STANDARD_RULES } from '../../src/mazer/rules/rules';
import { BLANK, FOOD } from '../../src/mazer/rules/tiles';
import { parNow, shippedPar } from '../../src/store/par-table';
import { ParFinder } from '../../src/workers/par-finder';
import { ThreadPool } from '../../src/workers/thread-pool';
import { ROOT } from '../support/cli';

const { normal } = STANDARD_RULES;
const rocket = () => parseMap(readFileSync(join(ROOT, 'maps', '28-rocket.txt'), 'utf8'), 'rocket');

test.each(Object.entries(STANDARD_RULES))('the build has worked out a shipped map at %s', (_, rules) => {
  expect(shippedPar(rocket(), rules)).toEqual(findPar(rocket(), rules));
});

test('the finder gives it on the first asking', () => {
  expect(new ParFinder(new ThreadPool('par', 1)).parOf(rocket(), normal)).toEqual(findPar(rocket(), normal));
});

test.each(Object.keys(normal))('a changed %s is not looked up, but worked out', (rule) => {
  const rules = { ...normal, [rule]: normal[rule] + 1 };
  expect([shippedPar(rocket(), rules), parNow(rocket(), rules)]).toEqual([undefined, findPar(rocket(), rules)]);
});

test('nor is a map that differs in one cell', () => {
  const board = rocket();
  board.cells[board.cells.indexOf(FOOD)] = BLANK;
  expect(shippedPar(board, normal)).toBeUndefined();
});
