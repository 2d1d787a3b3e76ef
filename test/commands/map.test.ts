import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../support/cli';
import { mapText, SHORT_MAP } from '../support/maps.js';
import { called, objectsIn, workplace } from '../support/workplace';

describe('map', () => {
  test('check passes every listed map, and gives the default one its par', async () => {
    const names = [...(await called('map list')).stdout.matchAll(/^shipped +\d+ +(\S+)/gm)].map(([, name]) => name);
    const results = objectsIn(await called(`map check --json ${names.join(' ')}`));
    expect(results.filter(({ ok }) => ok).length).toBe(readdirSync(join(ROOT, 'maps')).length);
    expect(results[0]).toMatchObject({
      file: 'map',
      problems: [],
      food: 4,
      par: { ticks: 172, score: 1228, exact: true },
    });
  });

  test('check shows every problem under its row, and goes on to the next map', async () => {
    const { status, stdout } = await called('map check bad.txt gone.txt ok.txt', {
      'bad.txt': mapText('oé+#+'),
      'ok.txt': SHORT_MAP,
    });
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /^bad.txt:3:3: "é".*\nbad.txt:3:6: this food is walled off.*\n#o\?\+#\+#+\n {2}\^ {2}\^\nbad.txt: 2 problems\nok.txt: ok/,
    );
  });

  test('check names the maze of another program in one line, with the command that imports it', async () => {
    const files = { 'box.xsb': '#######\n#@ $ .#\n# $ . #\n#     #\n#######\n' };
    const line = /^box.xsb: this is a Sokoban .* mazer map import box.xsb .*\n$/;
    expect(await called('map check box.xsb', files)).toMatchObject({ status: 1, stdout: expect.stringMatching(line) });
    expect(objectsIn(await called('map check box.xsb --json', files))).toMatchObject([
      { ok: false, par: null, problems: [{ line: 1, column: 1, message: expect.stringContaining('map import') }] },
    ]);
  });

  test('check gives a line and column for a fault of a warp or a gate', async () => {
    const { stdout } = await called('map check a.txt b.txt', { 'a.txt': mapText('o+3'), 'b.txt': mapText('+<o>+') });
    expect(stdout).toMatch(/^a.txt:3:4: warp 3 has no twin.*\nb.txt:3:6: no order of eating/s);
  });

  test('check takes the name of a generated maze', async () => {
    expect(objectsIn(await called('map check caves30-7 --json'))).toMatchObject([
      { file: 'caves30-7', ok: true, food: 30 },
    ]);
  });

  test('check judges by the difficulty', async () => {
    const lane = 'b'.repeat(78);
    const turns = (count) => (count % 2 ? 'b' : `${'#'.repeat(77)}b`);
    const rows = Array.from({ length: 8 }, (_, count) => [
      count === 0 ? `o${lane.slice(1)}` : lane,
      turns(count),
    ]).flat();
    const files = { 'far.txt': mapText(...rows, '+') };
    expect((await called('map check far.txt', files)).status).toBe(0);
    expect(await called('map check far.txt --difficulty Hard', files)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('cannot be cleared at hard'),
    });
  });

  test('new is fixed by its seed, passes check, and overwrites only with --force', async () => {
    const place = workplace({ 'm.txt': 'mine' });
    expect([(await place.call('map new m.txt')).status, place.read('m.txt')]).toEqual([1, 'mine']);
    expect((await place.call('map new m.txt --force --seed 5 --style caves --food 7')).status).toBe(0);
    expect((await place.call('map new - --seed 5 --style caves --food 7')).stdout).toBe(place.read('m.txt'));
    expect(objectsIn(place.run('map check - --json', place.read('m.txt')))).toMatchObject([{ ok: true, food: 7 }]);
  });
});
