import { appendFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseMap } from '../../src/mazer/map/check';
import { findHome } from '../../src/store/home';
import { clearing, file, firstReleaseFolder, putReplay, SHORT } from '../store/results/support';
import { call, scratch } from '../support/cli';
import { mapText } from '../support/maps.js';
import { called, objectsIn, workplace } from '../support/workplace';

describe('scores', () => {
  test('the starter table stands in, and nothing is written', async () => {
    const place = workplace();
    const entries = objectsIn(await place.call('scores --json'));
    expect([entries.length, entries[0], readdirSync(place.folder)]).toEqual([
      10,
      { rank: 1, score: 1200, name: 'Deborah Q. Public', changedRules: null },
      [],
    ]);
  });

  test('a line that cannot be read is reported, and names stay text', async () => {
    const { status, stdout, stderr } = await called('scores --scores own.txt', { 'own.txt': 'oops\n5 \x1b[2Jx\n' });
    expect([status, stdout, stderr]).toEqual([
      0,
      'Top ten\n\n#  Score  Name\n1      5  \\x1b[2Jx\n',
      expect.stringMatching(/^own\.txt:1: "oops"/),
    ]);
  });
});

test('changed rules are marked, in the table and in its JSON', async () => {
  const place = workplace();
  await file(findHome({}, place.folder), clearing(0, { rules: { ...SHORT.rules, foodBonus: 500 } }), 'Ann');
  expect((await place.call('scores')).stdout).toMatch(/\*1497 +Ann +0:00.6 +short[\s\S]*\* With food bonus 500/);
  expect(objectsIn(await place.call('scores --json'))[0].changedRules).toEqual(['food bonus 500']);
});

test.each(['scores', 'scores --map map', 'scores --everyone', 'standings', 'map list'])(
  '%s writes nothing, at home or in a club',
  async (command) => {
    const [place, club] = [workplace(), scratch()];
    await file(findHome({}, place.folder), clearing(0), 'Ann');
    const everything = () => [place.folder, club].map((folder) => readdirSync(folder, { recursive: true }));
    const before = everything();
    const { status } = await call([...command.split(' '), '--club', club], { folder: place.folder });
    expect([status, everything()]).toEqual([0, before]);
  },
);

describe('in a club', () => {
  function inClub() {
    const place = workplace({ 'config.toml': 'club = "club"' });
    const put = (name, ...run) => putReplay(join(place.folder, 'club'), name, clearing(...run));
    put('a.json', 5, { player: 'Ann' });
    put('b.json', 9, { player: 'ann' });
    put('c.json', 5, { player: 'Bob', date: '2027-01-01' });
    return { place, put };
  }

  test("--everyone prints each player's best, and plain scores is still your own", async () => {
    const { place } = inClub();
    expect(objectsIn(await place.call('scores --everyone --json'))).toMatchObject([
      { rank: 1, score: 1092, name: 'Bob', map: 'short', milliseconds: 1600 },
      { rank: 2, score: 1092, name: 'Ann' },
    ]);
    expect((await place.call('scores')).stdout).toContain('Deborah');
    expect((await called('scores --everyone')).stderr).toContain('you are in no club');
  });

  test("a friend's map is a MAP, and two of one name are never guessed between", async () => {
    const { place, put } = inClub();
    expect((await place.call('map list')).stdout).toMatch(/club +1 +short\n/);
    expect((await place.call('map check SHORT')).stdout).toContain('ok, can be cleared');
    expect(objectsIn(await place.call('scores --map club/short --json'))).toHaveLength(2);
    put('d.json', 0, { player: 'Cy', board: parseMap(mapText('obb+b'), '') });
    const { status, stderr } = await place.call('map check short');
    const names = stderr.match(/short~[0-9a-f]{4}/g);
    expect([status, names.length, (await place.call(`map check ${names[1]}`)).status]).toEqual([1, 2, 0]);
  });
});

describe('scores --map', () => {
  function scoresIn() {
    const folder = firstReleaseFolder();
    appendFileSync(join(folder, 'tables/short-normal-f746fa2900bd.txt'), '1050 Bob\n');
    putReplay(
      join(folder, 'club'),
      'a.json',
      clearing(4, { player: 'Ann', speed: 'slow', pauses: 1, dashes: [[5, 6]], score: 1094 }),
    );
    putReplay(join(folder, 'club'), 'b.json', clearing(20, { player: 'Ann', speed: 'fast' }));
    writeFileSync(join(folder, 'club/c.json'), '{');
    return (...flags) => call(['scores', '--map', 'short', '--club', 'club', ...flags], { folder });
  }

  test("lists all speeds with the first release's rows, and keeps its note out of the JSON", async () => {
    const result = await scoresIn()('--json');
    expect(objectsIn(result)).toEqual([
      {
        rank: 1,
        score: 1097,
        name: 'Zoë Q.',
        ticks: 3,
        speed: null,
        date: null,
        medal: 'platinum',
        milliseconds: null,
      },
      {
        rank: 2,
        score: 1094,
        name: 'Ann',
        ticks: 7,
        speed: 'slow',
        date: '2027-01-02',
        medal: 'gold',
        milliseconds: 1800,
      },
      {
        rank: 3,
        score: 1077,
        name: 'Ann',
        ticks: 23,
        speed: 'fast',
        date: '2027-01-02',
        medal: 'bronze',
        milliseconds: 2300,
      },
      { rank: 4, score: 1050, name: 'Bob', ticks: null, speed: null, date: null, medal: 'bronze', milliseconds: null },
    ]);
    expect([result.status, result.stderr]).toEqual([
      0,
      expect.stringMatching(/c\.json.*\n1 file in the club was left out/),
    ]);
  });

  test('or one speed', async () => {
    const { stdout } = await scoresIn()('--speed', 'slow');
    expect(stdout).toMatch(/Date\n1 +1094 +Ann +0:01\.8 +gold +paused +2027-01-02\n\n.*also lists 2 runs/);
  });
});
