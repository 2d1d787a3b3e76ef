// What these pin is a promise to users. A failure here is a break, not a reason to write the files again.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadHostKey } from '../../src/arcade/credentials';
import { GuestBook } from '../../src/arcade/guest-book';
import { formatReplay, parseReplay } from '../../src/mazer/race/replay-text';
import { GuestMaps } from '../../src/store/guest-maps';
import { findHome } from '../../src/store/home';
import { replaysIn } from '../store/results/support';
import { TestApp } from '../support/app';
import { call, scratch } from '../support/cli';
import { objectsIn } from '../support/workplace';

function stored() {
  const folder = scratch();
  cpSync(join(import.meta.dirname, '1.3/home'), folder, { recursive: true });
  loadHostKey(join(folder, 'arcade/host-key'));
  const host = (...words) => call(['arcade', ...words], { folder });
  return { folder, host, club: join(folder, 'arcade/club'), book: new GuestBook(join(folder, 'arcade/guests'), 10) };
}

describe('what release 1.3 stored still opens:', () => {
  test('a dashed replay, which is written again byte for byte', () => {
    const { club } = stored();
    const [text] = readdirSync(club).flatMap((name) => (name[0] === '.' ? [] : readFileSync(join(club, name), 'utf8')));
    expect([JSON.parse(text).version, formatReplay(parseReplay(text, ''))]).toEqual([3, text]);
  });

  test('the top ten, and a run whose save was cut short', async () => {
    const game = new TestApp({ folder: stored().folder });
    await game.app.records.catchUp();
    const rows = () => game.app.records.topTen().rows.filter(({ course }) => course?.name === 'short');
    await expect
      .poll(() => rows().map(({ player, score }) => `${player} ${score}`))
      .toEqual(['Cy 1097', 'Zoë Q. 1096']);
  });

  test("a guest's key and PIN", () => {
    expect(stored().book.accountOf('ANN')).toMatchObject({
      name: 'Ann',
      keys: ['SHA256:3Xcu8o2aj3SAYSJj96UrkK4Nr20OlcPgsDEYqgPK4vE'],
      pin: '28156913',
    });
  });

  test('a cup, and a removed guest with their records and their map', async () => {
    const { host, club, book } = stored();
    const cup = async () => objectsIn(await host('results', '--json'));
    expect(await cup()).toMatchObject([{ title: 'Three maps', rounds: 2, maps: 3, name: 'Ann', milliseconds: 200 }]);
    await host('restore', 'Bo');
    expect((await cup()).map(({ name, points }) => `${name} ${points}`)).toEqual(['Ann 2', 'Bo 1']);
    expect(replaysIn(club).filter((row) => row.startsWith('Bo'))).toHaveLength(2);
    expect(new GuestMaps(findHome({}, book.folderOf('Bo')))).toMatchObject({
      all: [{ slot: 1, name: 'lane' }],
      shared: [expect.any(String)],
    });
  });
});
