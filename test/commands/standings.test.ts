import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { turnsOf } from '../../src/mazer/race/replay';
import { STANDARD_RULES } from '../../src/mazer/rules/rules';
import { findHome } from '../../src/store/home';
import { parNow } from '../../src/store/par-table';
import { loadShippedMaps } from '../../src/store/standings';
import { clearing, file, putReplay } from '../store/results/support';
import { ROOT, scratch } from '../support/cli';
import { IS_ROOT } from '../support/platform';
import { objectsIn, workplace } from '../support/workplace';

/** Par's route on the default map, which takes 172 ticks, begun `delay` ticks late. */
function late(delay, fields = {}) {
  const { name, board } = loadShippedMaps()[0];
  const { route, ticks, score } = parNow(board, STANDARD_RULES.normal);
  const turns = turnsOf(route).map(([tick, input]) => [tick + delay, input]);
  return clearing(0, { name, board, turns, ticks: ticks + delay, score: score - delay, ...fields });
}

test('only shipped maps at that speed and under the standard rules count', () => {
  const place = workplace();
  const runs = [
    late(0, { player: 'Ann' }),
    late(43, { player: 'Bob' }),
    late(0, { player: 'Bob', speed: 'slow' }),
    late(0, { player: 'Cy', rules: { ...STANDARD_RULES.normal, lives: 99 } }),
    clearing(0, { player: 'Di' }),
  ];
  for (const [index, run] of runs.entries()) putReplay(join(place.folder, 'club'), `${index}.json`, run);
  expect(objectsIn(place.run('standings --club club --json'))).toEqual([
    { rank: 1, name: 'Ann', points: 1000, cleared: 1 },
    { rank: 2, name: 'Bob', points: 800, cleared: 1 },
  ]);
  expect(place.run('standings --club club --speed slow').stdout).toMatch(
    /slow speed\n\n.*\n1\. +1,000 +1 of \d+ +Bob\n$/,
  );
  expect(place.run('standings --club club --difficulty hard').stdout).toContain('Nobody');
});

test.runIf(IS_ROOT)('two users with one name share a sticky club, and a read-only one is caught up later', async () => {
  const folder = scratch();
  const club = join(folder, 'club');
  chmodSync(folder, 0o755);
  for (const path of ['package.json', 'dist', 'maps', 'assets/config.toml'])
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  mkdirSync(club, 0o555);
  const users = [61001, 61002];
  for (const uid of users) {
    await file(findHome({}, join(folder, `${uid}`)), late(uid % 10, { date: '2027-01-01' }), 'Sam');
    spawnSync('chown', ['-R', `${uid}`, join(folder, `${uid}`)]);
  }
  const standingsOf = (uid) => {
    const command = [
      '-c',
      'umask 077; exec "$@"',
      'sh',
      process.execPath,
      'dist/mazer.cjs',
      'standings',
      '--json',
      '--club',
      club,
    ];
    return spawnSync('sh', command, {
      cwd: folder,
      uid,
      gid: uid,
      encoding: 'utf8',
      env: { MAZER_HOME: `${uid}`, PATH: process.env.PATH },
    });
  };
  const refused = standingsOf(users[1]);
  expect([refused.status, refused.stderr, objectsIn(refused)[0].points]).toEqual([
    0,
    expect.stringMatching(/permission denied.*safe/),
    989,
  ]);
  chmodSync(club, 0o1777);
  standingsOf(users[0]);
  const shared = standingsOf(users[1]);
  expect([shared.stderr, objectsIn(shared)[0].points, readdirSync(club).length]).toEqual(['', 994, 2]);
});
