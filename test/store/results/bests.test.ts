import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseMap } from '../../../src/mazer/map/check';
import { findHome } from '../../../src/store/home';
import { recordName } from '../../../src/store/results/keys';
import { Records, replayOf } from '../../../src/store/results/results';
import { mapText } from '../../support/maps.js';
import {
  bestScore,
  CRASH,
  clearing,
  file,
  firstReleaseFolder,
  gathered,
  launch,
  newHome,
  putReplay,
  rowsIn,
  SHORT,
  unnamed,
} from './support';

const OLD_NAME = 'short-normal-f746fa2900bd.json';
const oldHome = () => findHome({}, firstReleaseFolder());

test("a record's file name, which other files refer to, stays as it is", () => {
  expect(recordName(clearing(0, { player: 'Zoë Q.' }))).toBe(
    'short-normal-f746fa2900bd-normal-Zoe-Q-f348a8803501.json',
  );
});

test("a best is found by its map's content and rules, not by its name", async () => {
  const home = newHome();
  await file(home, clearing(0, { name: '../a normal-0123456789ab' }), '../x-fast-0123456789ab.json');
  const changes = [{ name: 'other' }, { board: parseMap(mapText('o+'), '') }, { rules: { ...SHORT.rules, lives: 9 } }];
  expect(changes.map((change) => new Records(home).bests().on({ ...SHORT, ...change })?.score)).toEqual([
    1097,
    undefined,
    undefined,
  ]);
});

test.each([
  ['claims more than its moves give', { ...clearing(5), score: 1097 }],
  ['does not clear the map', CRASH],
  ['is of other rules than its name says', clearing(0, { rules: { ...SHORT.rules, foodBonus: 900 } })],
])('a replay that %s is no best', (_, run) => {
  const home = newHome();
  putReplay(home.replays, OLD_NAME, { ...run, player: 'Ann' });
  expect(bestScore(home, 'Ann')).toBeUndefined();
});

test('an unreadable replays folder is reported', () => {
  const home = newHome();
  writeFileSync(home.replays, '');
  expect([new Records(home).bests().problem, ...new Records(home).book.notes]).toEqual(
    Array(2).fill(expect.stringMatching(/replays: cannot read/)),
  );
});

describe("a friend's replay that is copied in", () => {
  test.each([OLD_NAME, 'from a friend.json'])(
    "as %s is on the leaderboard, and is nobody else's medal",
    async (name) => {
      const home = newHome();
      putReplay(home.replays, name, clearing(0, { player: 'Friend' }));
      expect([bestScore(home, undefined), bestScore(home, 'Ann')]).toEqual([undefined, undefined]);
      await file(home, clearing(9), 'Ann');
      expect([bestScore(home, 'Ann'), rowsIn(await gathered(home), 'normal')]).toEqual([
        1088,
        ['Friend 1097', 'Ann 1088'],
      ]);
    },
  );

  test('is no medal even if it names no player', async () => {
    const home = newHome();
    await file(home, clearing(9), 'Ann');
    putReplay(home.replays, OLD_NAME, unnamed(0));
    await file(home, clearing(8), 'Ann');
    expect([bestScore(home, 'Ann'), rowsIn(await gathered(home))]).toEqual([1089, ['Anonymous 1097', 'Ann 1089']]);
  });
});

describe('what the first release stored', () => {
  test('is the best of its player at every speed, and nobody else', () => {
    const home = oldHome();
    expect([bestScore(home, undefined, 'slow'), bestScore(home, 'zoë q.', 'fast'), bestScore(home, 'Bob')]).toEqual([
      1097,
      1097,
      undefined,
    ]);
  });

  test.each([
    ['was saved under a slip of the keys', '1097 rr\n'],
    ['was skipped', ''],
  ])('stays with the last player if its row %s, whoever plays next', async (_, table) => {
    const home = oldHome();
    writeFileSync(join(home.tables, 'short-normal-f746fa2900bd.txt'), table);
    await file(home, clearing(9), 'Bob');
    expect([bestScore(home, 'Zoë Q.'), bestScore(home, 'Bob')]).toEqual([1097, 1088]);
  });

  test('does not pass to the next player while it cannot be noted whose it is', async () => {
    const home = oldHome();
    rmSync(home.tables, { recursive: true });
    mkdirSync(home.unnamed);
    expect((await file(home, clearing(9), 'Bob')).problem).toMatch(/unnamed\.json/);
    expect([bestScore(home, 'Zoë Q.'), bestScore(home, 'Bob')]).toEqual([1097, 1088]);
  });

  test('goes to the first to give a name, if nobody ever had, and follows a correction of it', async () => {
    const home = oldHome();
    for (const path of [home.tables, home.recent]) rmSync(path, { recursive: true });
    expect(bestScore(home, undefined)).toBe(1097);
    const records = launch(home, 'Slaly');
    const saved = records.saves.add(CRASH);
    await records.saved();
    records.saves.sign('Sally', [saved]);
    await records.saved();
    await file(home, CRASH, 'Bob');
    expect([bestScore(home, 'Sally'), bestScore(home, 'Slaly')]).toEqual([1097, undefined]);
  });

  test('is shown whole: every row, however many have one name, and its files are not touched', async () => {
    const home = oldHome();
    const table = join(home.tables, 'short-normal-f746fa2900bd.txt');
    writeFileSync(table, '1097 Zoë Q.\n1097 Zoë Q.\n1090 Zoë Q.\n1080 Bob\n');
    const stored = () => [table, join(home.replays, OLD_NAME)].map((path) => readFileSync(path, 'utf8'));
    const before = stored();
    await file(home, clearing(2), 'Zoë Q.');
    for (const book of [new Records(home).book, await gathered(home)]) {
      expect(rowsIn(book)).toEqual(['Zoë Q. 1097', 'Zoë Q. 1097', 'Zoë Q. 1095', 'Zoë Q. 1090', 'Bob 1080']);
      expect(rowsIn(book, 'normal')).toEqual(['Zoë Q. 1095']);
    }
    const [first, second] = new Records(home).book.leaderboard(SHORT);
    expect([replayOf(first).player, second.file, stored()]).toEqual(['Zoë Q.', undefined, before]);
  });

  test('can be restored later, with its table', async () => {
    const [home, old] = [newHome(), oldHome()];
    await file(home, clearing(9), 'Zoë Q.');
    mkdirSync(home.tables);
    copyFileSync(join(old.replays, OLD_NAME), join(home.replays, OLD_NAME));
    writeFileSync(join(home.tables, 'short-normal-f746fa2900bd.txt'), '1097 Zoë Q.\n');
    expect(bestScore(home, 'Zoë Q.')).toBe(1097);
  });
});
