import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { call } from '../support/cli';
import { mapText } from '../support/maps.js';
import { called, objectsIn, workplace } from '../support/workplace';

test('every name in map list checks that very map, whatever is in the current folder', async () => {
  const { folder } = workplace({ castle: mapText('o+'), pit: mapText('o+') });
  mkdirSync(join(folder, 'maps'));
  for (const [index, name] of [
    'spiral.txt',
    'cave.txt',
    'cave.txt.txt',
    'cafe\u0301.txt',
    'pit.txt',
    '-x.txt',
  ].entries()) {
    writeFileSync(join(folder, 'maps', name), mapText(`o${'+'.repeat(index + 2)}`));
  }
  const rows = [...(await call(['map', 'list'], { folder })).stdout.matchAll(/^(?:shipped|yours) +(\d+) +(.+)/gm)];
  const checked = objectsIn(await call(['map', 'check', '--json', ...rows.map(([, , name]) => name)], { folder }));
  expect(checked.map(({ food }) => food)).toEqual(rows.map(([, food]) => Number(food)));
  expect(rows.map(([, , name]) => name)).toEqual(
    expect.arrayContaining(['spiral', 'shipped/spiral', 'shipped/castle', 'yours/pit']),
  );
});

test('a maps folder that cannot be read is reported, and the shipped maps still open', async () => {
  const place = workplace({ maps: 'a file in its place' });
  expect(await place.call('map list')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('orchard'),
    stderr: expect.stringContaining('maps: cannot read'),
  });
  expect((await place.call('map check mine')).stderr).toContain('your maps were not searched');
  expect((await place.call('map check orchard')).status).toBe(0);
});

test('a name stands for the maze that map new writes', async () => {
  const place = workplace();
  await call(['map', 'new', 'm.txt', '--style', 'rooms', '--food', '7', '--seed', 'a b'], place);
  const [file, named] = objectsIn(await place.call('map check --json m.txt rooms7_a%20b'));
  expect(named).toEqual({ ...file, file: 'rooms7_a%20b' });
});

test.each(['map check daily-2027-01-01', 'scores --map corridors-910776'])('%s works', async (line) => {
  expect(await called(line)).toMatchObject({ status: 0, stderr: '' });
});

test("the config's map may be a generated maze", async () => {
  expect((await called('scores --difficulty easy', { 'config.toml': 'map = "caves3-1"' })).stdout).toContain(
    'caves3-1',
  );
});

test('a file beside the config comes before a maze of its name', async () => {
  const files = { 'config.toml': 'map = "caves-old"', 'caves-old': 'not a map' };
  expect((await called('scores --difficulty easy', files)).stderr).toContain('caves-old:1:1: this is not a map');
});

test.each([
  ['daily --date 2027-02-29', 2, 'YYYY-MM-DD'],
  ['versus nowhere', 1, 'nowhere: cannot read'],
  ['play caves900-1', 1, '1 to 500 food'],
])('%s is refused', async (line, status, cause) => {
  expect(await called(line)).toMatchObject({ status, stderr: expect.stringContaining(cause) });
});
