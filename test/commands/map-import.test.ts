import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { PICTURE_STYLES } from '../mazer/map/import/picture-styles.js';
import { call, mazer, scratch } from '../support/cli';

const MAZE = ['+--+--+--+', '|S    |  |', '+--+  +  +', '|E       |', '+--+--+--+'].join('\n');

test('writes a map that passes the check, and says what it did', async () => {
  const folder = scratch({ 'maze.txt': MAZE });
  const refused = await call(['map', 'check', 'maze.txt'], { folder });
  expect([refused.status, refused.stdout + refused.stderr]).toEqual([
    1,
    expect.stringMatching(/^.*\+--\+ walls.*map import maze.txt.*\n$/),
  ]);
  const { status, stdout } = await call(['map', 'import', 'maze.txt', 'out.txt', '--food', '3'], { folder });
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(
      /^maze.txt: a maze with \+--\+ walls, 5×10\n {2}took S for the start\n[\s\S]*out.txt: 3 food/,
    ),
  ]);
  expect((await call(['map', 'check', 'out.txt'], { folder })).stdout).toContain(
    'ok, can be cleared at normal; 3 food',
  );
});

test('a guess is shown and not written, and each command line that is printed writes a map', async () => {
  const folder = scratch({ 'maze.txt': MAZE.replace('S', 'Q').replace('E', 'K') });
  const { status, stderr } = await call(['map', 'import', 'maze.txt', 'out.txt', '--food', '1', '--force'], { folder });
  expect([status, readdirSync(folder), stderr]).toEqual([
    1,
    ['maze.txt'],
    expect.stringMatching(/\n\n([# +o]{80}\n){24}\nmaze.txt: take Q for the start; K for the goal\?\n/),
  ]);
  const [accept, swap] = stderr.match(/(?<=^ {2}mazer ).*/gm);
  expect(stderr).toContain(`\nIf the start is K and the goal is Q:\n  mazer ${swap}\n`);
  expect(accept).toBe('map import maze.txt out.txt --food 1 --force --accept');
  expect((await call(accept.split(' '), { folder })).stdout).toContain('took Q for the start');
  expect(stderr).toContain(readFileSync(join(folder, 'out.txt'), 'utf8').replaceAll('b', ' '));
  expect((await call(swap.split(' '), { folder })).stdout).toContain('took K for the start');
});

test('replaces a file only with --force, and the maze itself never', async () => {
  const folder = scratch({ 'maze.txt': MAZE, 'out.txt': 'mine' });
  const run = (...words) => call(['map', 'import', 'maze.txt', ...words], { folder });
  expect([(await run('out.txt')).stderr, (await run('./maze.txt', '--force')).stderr]).toEqual([
    expect.stringContaining('add --force'),
    expect.stringContaining('never changed'),
  ]);
  expect(['maze.txt', 'out.txt'].map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual([MAZE, 'mine']);
  expect((await run('out.txt', '--force')).status).toBe(0);
});

test('works in a pipe, and reads a PNG under any name', async () => {
  const picture = PICTURE_STYLES['thin lines'](['#######', '#   # #', '### # #', '#     #', '#######']);
  const folder = scratch({ maze: PNG.sync.write({ ...picture, data: Buffer.from(picture.data) }) });
  const aMap = expect.stringMatching(/^([#b+o]{80}\n){24}$/);
  expect(mazer(['map', 'import', '-', '-'], { input: MAZE }).stdout).toEqual(aMap);
  expect((await call(['map', 'import', 'maze', '-'], { folder })).stdout).toEqual(aMap);
});

test('a Mazer map with rows missing gets its error, and only then the offer to import it', async () => {
  const rows = ['#'.repeat(80), `#o${'b'.repeat(76)}+#`, ...Array(9).fill(`#${'b'.repeat(78)}#`), '#'.repeat(80)];
  const folder = scratch({ 'short.txt': rows.join('\n') });
  for (const command of [['play'], ['map', 'check']]) {
    const { status, stdout, stderr } = await call([...command, 'short.txt'], { folder });
    expect([status, stdout + stderr]).toEqual([
      1,
      expect.stringMatching(/short.txt:12:1: the map has 12 rows, not 24[\s\S]*mazer map import short.txt/),
    ]);
  }
});

test.each([
  ['Dear diary', 'in: this is not a maze'],
  [Buffer.from([0xff, 0xd8, 0xff, 0xe0, 0, 0]), 'in: this picture is damaged'],
  [
    '<?xml version="1.0"?>\n<svg width="9">\n<line/>\n</svg>',
    'an SVG drawing, which Mazer does not read; save it as a PNG',
  ],
  [Buffer.from('%PDF-1.4\n\0'), 'in: this is a PDF, which Mazer does not read; save it as a PNG'],
  ['{"edges": [[0, 1], [1, 2]]}', 'in: this is JSON with no array of rows that makes a maze'],
])('refuses what is no maze in one line, and writes nothing', async (content, message) => {
  const folder = scratch({ in: content });
  const { status, stderr } = await call(['map', 'import', 'in', 'out.txt'], { folder });
  expect([status, stderr.split('\n'), readdirSync(folder)]).toEqual([
    1,
    [expect.stringContaining(message), ''],
    ['in'],
  ]);
});
