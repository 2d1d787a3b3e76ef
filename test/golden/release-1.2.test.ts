// What these pin is a promise to users. A failure here is a break, not a reason to write the files again.
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { GuestBook, guestSetup } from '../../src/arcade/guest-book';
import { formatReplay, parseReplay } from '../../src/mazer/race/replay-text';
import { millisecondsOf } from '../../src/mazer/race/time';
import { loadSetup } from '../../src/store/config/load';
import { Records, replayOf } from '../../src/store/results/results';
import { SHORT } from '../store/results/support';
import { TestApp } from '../support/app';
import { call, scratch } from '../support/cli';
import { objectsIn } from '../support/workplace';

function stored() {
  const root = scratch();
  cpSync(join(import.meta.dirname, '1.2'), root, { recursive: true });
  return { folder: join(root, 'home'), club: join(root, 'club') };
}

test('a seed gives the same large maze', async () => {
  const { stdout } = await call('map new - --size 40x120 --seed 7 --style caves'.split(' '));
  expect(createHash('sha256').update(stdout).digest('hex').slice(0, 16)).toBe('02898598b8c1bc89');
});

describe('what release 1.2 stored still opens:', () => {
  test("a club's records, with a dash and a large map, under the same field names", async () => {
    const { folder } = stored();
    expect(objectsIn(await call(['scores', '--everyone', '--json'], { folder }))).toMatchObject([
      { rank: 1, name: 'Zoë Q.', speed: 'normal', date: '2026-12-25' },
      {
        rank: 2,
        score: 1097,
        name: 'Bo',
        map: 'short',
        difficulty: 'normal',
        ticks: 3,
        milliseconds: 600,
        changedRules: [],
      },
    ]);
    expect(objectsIn(await call(['scores', '--map', 'wide', '--json'], { folder }))).toMatchObject([
      { score: 1096, ticks: 7, milliseconds: 800 },
    ]);
  });

  test('replays, which are written again byte for byte, since their names depend on it', () => {
    const { club } = stored();
    const texts = readdirSync(club).map((name) => readFileSync(join(club, name), 'utf8'));
    expect(texts.map((text) => formatReplay(parseReplay(text, '')))).toEqual(texts);
  });

  test("the dash key, the top ten's times, an unsigned run, and the news that was seen", async () => {
    const game = new TestApp({ folder: stored().folder });
    const { records, config } = game.app;
    await records.rescan();
    const beating = records.book.runsBeating('Zoë Q.');
    expect([config.keys.dash, beating.length, records.unseen(beating)]).toEqual([['e'], 1, []]);
    await expect.poll(() => game.text).toMatch(/Your 99\d on short has no name on it/);
    const wide = records.topTen().rows.find(({ course }) => course?.name === 'wide');
    expect([wide.score, millisecondsOf(wide), replayOf(wide).score]).toEqual([1093, 800, 1096]);
  });

  test("an arcade's guest: their key, their options and their medal", () => {
    const host = loadSetup({}, stored().folder);
    const book = new GuestBook(join(host.home.arcade, 'guests'), 10);
    const { home, config } = guestSetup(host, book.folderOf('ANN'), 'Ann');
    expect([book.accountOf('ANN'), config.speed, new Records(home, { player: 'Ann' }).bests().on(SHORT).score]).toEqual(
      [
        { name: 'Ann', keys: ['SHA256:1h2FqirPK0xZsHEkaHQR2dsGIYREKFxY03UWXqm/Hjw'], lastSeen: expect.any(String) },
        'fast',
        1097,
      ],
    );
  });
});
