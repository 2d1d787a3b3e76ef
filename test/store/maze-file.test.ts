import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Random } from '../../src/core/random';
import { listShippedMaps } from '../../src/store/library';
import { recogniseMaze } from '../../src/store/maze-file';
import { dug } from '../mazer/map/import/mazes.js';
import { scratch } from '../support/cli';

const kindOf = (text) => recogniseMaze('file', text)?.kind;

test('no shipped map with a slip in it is taken for a foreign maze', () => {
  const slips = [
    (rows) => rows.with(4, `${rows[4].slice(0, 29)}x${rows[4].slice(30)}`),
    (rows) => rows.with(7, rows[7].slice(3)),
    (rows) => rows.toSpliced(5, 1),
    (rows) => rows.toSpliced(5, 0, rows[5], ''),
    (rows) => ['My map', ...rows.with(9, `${rows[9].slice(0, 20)}hello${rows[9].slice(25)}`)],
    (rows) => rows.map((row) => row.replaceAll('b', ' ').replace('o', '0')),
  ];
  for (const { path, name } of listShippedMaps()) {
    const rows = readFileSync(path, 'utf8').trimEnd().split('\n');
    expect(
      slips.map((slip) => kindOf(slip(rows).join('\n'))),
      name,
    ).toEqual(slips.map(() => undefined));
  }
});

test('a map of the right size in other characters is foreign, and so is ours at another size', () => {
  const map = readFileSync(listShippedMaps()[0].path, 'utf8');
  expect(kindOf(map.replaceAll('b', '.').replace('o', 'S').replaceAll('+', 'E'))).toBe('a maze with # walls');
  expect(kindOf(map.replace(/.{40}$/gm, ''))).toBe('a Mazer map of another size');
});

test('a tall maze of hashes is foreign, and not a map with rows to spare', () => {
  const random = new Random('tall');
  expect(kindOf(dug(50, 50, (bound) => random.below(bound)).join('\n'))).toBe('a maze with # walls');
});

test('a file that is no maze, or cannot be read, is nothing', () => {
  const folder = scratch({ 'diary.txt': 'Dear diary', 'zeros.bin': Buffer.alloc(99) });
  for (const name of ['diary.txt', 'zeros.bin', 'missing', '.'])
    expect(recogniseMaze(join(folder, name))).toBeUndefined();
});
