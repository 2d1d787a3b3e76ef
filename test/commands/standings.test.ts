import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { parseMap } from '../../src/mazer/map/check';
import { turnsOf } from '../../src/mazer/race/replay';
import { STANDARD_RULES } from '../../src/mazer/rules/rules';
import { findHome } from '../../src/store/home';
import { loadShippedMaps } from '../../src/store/library';
import { parNow } from '../../src/store/par-table';
import { clearing, file, putReplay } from '../store/results/support';
import { call, ROOT, scratch } from '../support/cli';
import { mapText } from '../support/maps.js';
import { IS_ROOT } from '../support/platform';
import { objectsIn, workplace } from '../support/workplace';

/** Par's route on the default map, which takes 172 ticks, begun `delay` ticks late. */
function late(delay, fields = {}) {
  const { name, board } = loadShippedMaps()[0];
  const { route, ticks, score } = parNow(board, STANDARD_RULES.normal);
  const turns = turnsOf(route).map(([tick, input]) => [tick + delay, input]);
  return clearing(0, { name, board, turns, ticks: ticks + delay, score: score - delay, ...fields });
}

test('only shipped maps at that speed and under the standard rules count', async () => {
  const place = workplace();
  const runs = [
    late(0, { player: 'Ann' }),
    late(43, { player: 'Bob' }),
    late(0, { player: 'Bob', speed: 'slow' }),
    late(0, { player: 'Cy', rules: { ...STANDARD_RULES.normal, lives: 99 } }),
    clearing(0, { player: 'Di' }),
  ];
  for (const [index, run] of runs.entries()) putReplay(join(place.folder, 'club'), `${index}.json`, run);
  expect(objectsIn(await place.call('standings --club club --json'))).toEqual([
    { rank: 1, name: 'Ann', points: 1000, cleared: 1 },
    { rank: 2, name: 'Bob', points: 800, cleared: 1 },
  ]);
  expect((await place.call('standings --club club --speed slow')).stdout).toMatch(
    /slow speed\n\n.*\n1 +1,000 +1 of \d+ +Bob\n$/,
  );
  expect((await place.call('standings --club club --difficulty hard')).stdout).toContain('Nobody');
});

test('--everyone goes by share of par, the campaign first, and leaves changed rules out', async () => {
  const place = workplace();
  const feast = { board: parseMap(mapText(`o${'+'.repeat(17)}`), ''), ticks: 17, score: 2683 };
  const runs = [
    clearing(0, { player: 'Feast', ...feast }),
    late(43, { player: 'Bob' }),
    late(0, { player: 'Ann' }),
    late(0, { player: 'Cy', rules: { ...STANDARD_RULES.normal, lives: 99 } }),
  ];
  for (const [index, run] of runs.entries()) putReplay(join(place.folder, 'club'), `${index}.json`, run);
  const rows = objectsIn(await place.call('scores --everyone --club club --json'));
  expect(rows.map(({ name, shareOfPar }) => `${name} ${shareOfPar}`)).toEqual(['Ann 1', 'Bob 0.8', 'Feast 1']);
});

test.runIf(IS_ROOT)('two users with one name share a sticky club, and a read-only one is caught up later', async () => {
  const folder = scratch();
  const club = join(folder, 'club');
  chmodSync(folder, 0o755);
  cpSync(join(ROOT, 'package.json'), join(folder, 'package.json'));
  const contents = `import { findHome } from './src/store/home';
    import { Records } from './src/store/results/results';
    const records = new Records(findHome({ club: process.argv[2] }));
    records.rescan({ updatesClub: true }).then(() => process.stdout.write(records.book.notes.join()));`;
  const define = { 'import.meta.dirname': '__dirname' };
  buildSync({
    stdin: { contents, resolveDir: ROOT },
    outfile: join(folder, 'catch-up.cjs'),
    bundle: true,
    platform: 'node',
    define,
  });
  mkdirSync(club, 0o555);
  const users = [61001, 61002];
  for (const uid of users) {
    await file(findHome({}, join(folder, `${uid}`)), late(uid % 10, { date: '2027-01-01' }), 'Sam');
    spawnSync('chown', ['-R', `${uid}`, join(folder, `${uid}`)]);
  }
  const catchUpAs = (uid) => {
    const command = ['-c', 'umask 077; exec "$@"', 'sh', process.execPath, 'catch-up.cjs', club];
    const env = { MAZER_HOME: `${uid}`, PATH: process.env.PATH };
    return spawnSync('sh', command, { cwd: folder, uid, gid: uid, encoding: 'utf8', env }).stdout;
  };
  expect(catchUpAs(users[1])).toMatch(/permission denied.*safe/);
  chmodSync(club, 0o1777);
  expect([users.map(catchUpAs), readdirSync(club).length]).toEqual([['', ''], 2]);
  expect(objectsIn(await call(['standings', '--json', '--club', club]))[0].points).toBe(994);
});
