import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findHome } from '../../../../src/store/home';
import { loadShippedMaps } from '../../../../src/store/library';
import { CRASH, clearing, file, firstReleaseFolder, putReplay, SHORT } from '../../../store/results/support';
import { TestApp } from '../../../support/app';
import { scratch } from '../../../support/cli';
import { fileRun } from '../choose/support';
import { finish } from '../race/support';

const shows = (game, pattern) => expect.poll(() => game.text, { timeout: 20_000 }).toMatch(pattern);
const scenesOf = (game) => game.app.scenes.map((scene) => scene.constructor.name.replace('Scene', ''));

/** Sam has never seen the short map, which two friends have cleared. */
async function inClub(options = {}) {
  const club = scratch({ 'half.json': '{' });
  putReplay(club, 'a.json', clearing(2, { player: 'Ann', pauses: 2 }));
  putReplay(club, 'b.json', clearing(30, { player: 'Bob' }));
  putReplay(club, 'c.json', clearing(0, { player: 'Cy', speed: 'slow' }));
  const game = new TestApp({ flags: { club, player: 'Sam' }, ...options }).press('t');
  await shows(game, /club: /);
  await game.saved();
  return { club, game: game.press('tab', 'left') };
}

describe('the top ten', () => {
  test('says of each new row its map, result, date and changed scoring, and leads to its leaderboard', async () => {
    const folder = firstReleaseFolder();
    const home = findHome({}, folder);
    await file(home, clearing(0, { rules: { ...SHORT.rules, foodBonus: 500 } }), 'Rich');
    await file(home, CRASH, 'Ann');
    const game = new TestApp({ folder }).press('t', 't');
    expect(game.text).toMatch(/1 +\*1497 +Rich +0:00.6 +◆ platinum +short +2027-01-02/);
    expect(game.text).toMatch(/► +5 +997 +Ann +0:00.6 +× lost +short +2027-01-02 +│/);
    expect(game.text).toMatch(/2 +1200 +Deborah Q\. Public +│/);
    expect(game.press('home').text).toContain('food bonus 500');
    expect(game.press('down', 'down', 'down', 'down', 'enter').text).toMatch(/short \(yours\)[\s\S]*Zoë/);
  });

  test('opens on all games for a new player, and then on the map last played, won or lost', async () => {
    const game = new TestApp({ flags: { player: 'Ann' } });
    expect(game.press('t').text).toMatch(/◄ All games ►[\s\S]*Deborah/);
    const [, map] = loadShippedMaps();
    await fileRun(game, map, { speed: 'fast' });
    expect(new TestApp({ folder: game.folder }).press('t').text).toMatch(
      new RegExp(`◄ ${map.name} ►[\\s\\S]*► +1 .*Ann`),
    );
    const lost = new TestApp({ folder: game.folder, flags: { difficulty: 'hard' } });
    await lost.go('play', loadShippedMaps()[0]).press('up').ticks(30).press('q').saved();
    expect(new TestApp({ folder: game.folder }).press('t').text).toContain('◄ map ►');
  });

  test('reports a table that cannot be read', () => {
    const game = new TestApp({ files: { 'score.txt': '{\\rtf1 5 Ann}' } }).press('t', 'down', 'enter');
    expect([game.text.replace(/\s+/g, ' ').includes('rich text'), game.text.includes('first place')]).toEqual([
      true,
      false,
    ]);
  });
});

describe('a leaderboard', () => {
  test("shows a friend's map, with a row for each player at the speed, and what was left out", async () => {
    const { game } = await inClub();
    expect(game.text).toMatch(
      /short \(club\)[\s\S]*► +1 +1095 +Ann +0:01.0 +★ gold +paused +2027-01-02.*\n.* 2 +1067 +Bob +0:06.6 +○ bronze/,
    );
    expect([/\bCy\b/.test(game.text), game.text.includes('1 file in the club was left out')]).toEqual([false, true]);
    expect(game.press('f').text).toMatch(/Nobody[\s\S]*records at normal difficulty \(slow, normal\)/);
    expect(game.press('f').text).toMatch(/1 +1097 +Cy +0:00.9 +◆ platinum +slow/);
    expect(game.click('slow').click('hard').text).toContain('Nobody');
  });

  test('Enter watches a row, and R races it to a record of our own', async () => {
    const { game, club } = await inClub();
    expect(game.press('down', 'enter').ticks(40).text).toContain('Bob: 1067 points in 0:06.6');
    await finish(game.press('escape', 'r'), 5).saved();
    await shows(game.press('t'), /Ann.*\n.*► +2 +1092 +Sam.*\n.*Bob/);
    expect([scenesOf(game), readdirSync(club).length]).toEqual([['Splash', 'TopTen'], 5]);
  });

  test('says so if a run has gone since it was listed', async () => {
    const { game, club } = await inClub();
    rmSync(join(club, 'a.json'));
    expect([game.press('enter').text.replace(/\s+/g, ' '), scenesOf(game)]).toEqual([
      expect.stringContaining('no such file'),
      ['Splash', 'TopTen'],
    ]);
  });

  test("has the first release's rows until there are others, and then at the speed of all", async () => {
    const folder = firstReleaseFolder();
    writeFileSync(join(folder, 'tables/short-normal-f746fa2900bd.txt'), '1097 Zoë Q.\n1000 Old\noops\n');
    expect(new TestApp({ folder }).press('t', 'left').text).toMatch(
      /► +1 +1097 +Zoë Q\. +◆.*\n.* 2 +1000 +Old[\s\S]*"oops"/,
    );
    await file(findHome({}, folder), clearing(9, { speed: 'fast' }), 'Ann');
    const game = new TestApp({ folder }).press('t');
    expect(game.text).toMatch(/► +1 +1088 +Ann[\s\S]*"all" also has 2 runs/);
    expect(game.press('f', 'end').text).toMatch(
      /1097 +Zoë.*\n.*1088 +Ann.*\n.*► +3 +1000 +Old[\s\S]*moves were not kept/,
    );
  });

  test('says what the next place up would take', async () => {
    const { game } = await inClub();
    await finish(game.press('r'), 5).saved();
    await shows(game, /For 1st place, beat Ann's 0:01.0: you are 0.6 s behind/);
  });

  test("removes a row of one's own after a question, and nobody else's", async () => {
    const { game, club } = await inClub();
    expect(game.press('delete').text).not.toContain('Remove');
    await finish(game.press('r'), 5).saved();
    expect((await game.press('t', 'delete', 'enter').saved()).text).toContain('1092  Sam');
    await game.press('delete', 'y').saved();
    expect([game.text.includes('Sam'), readdirSync(club).length]).toEqual([false, 4]);
    await game.press('t', 'delete', 'y').saved();
    expect(game.read('score.txt')).not.toContain('Sam');
  });

  test("under a friend's rules puts nothing in score.txt", async () => {
    const game = new TestApp({ flags: { player: 'Sam' } });
    await finish(game.go('race', clearing(2, { rules: { ...SHORT.rules, startingScore: 1_000_000 } }))).saved();
    expect([game.text, readdirSync(game.folder).includes('score.txt')]).toEqual([
      expect.stringMatching(/1000097 +Sam/),
      false,
    ]);
  });

  test('stands over its map in a large window', async () => {
    const { game } = await inClub({ width: 200, height: 50 });
    expect(game.text).toMatch(/Ann[\s\S]*#O +\+/);
  });
});

test("the players' page has the standings, over a podium in a large window", async () => {
  const game = new TestApp({ flags: { player: 'Ann' } });
  const [first, second] = loadShippedMaps();
  await fileRun(game, first, { late: 10 });
  for (const map of [first, second]) await fileRun(game, map, { player: 'Bo' });
  game.press('t', 'tab');
  expect(game.text).toMatch(/1 +2,000 +Bo +2 of.*\n.*► +2 +9\d\d +Ann +1 of/);
  expect(game.resize(160, 48).text).toMatch(/2nd.*1st/);
});

test.each([
  [80, 24],
  [107, 31],
  [120, 35],
  [164, 24],
  [200, 50],
  [300, 90],
])('every page draws at %ix%i, with long and odd names', async (width, height) => {
  const folder = firstReleaseFolder();
  await file(findHome({}, folder), clearing(0, { name: `\x1b[2J${'龍'.repeat(90)}`, speed: 'fast' }), '龍'.repeat(60));
  const game = new TestApp({ folder, width, height, unicode: width !== 107 }).press('t', 'left');
  for (const page of ['Players', 'Top ten']) {
    expect([game.press('tab').lines[0], game.lines.at(-1)]).toEqual([
      expect.stringContaining(page),
      expect.stringContaining('Esc back'),
    ]);
    expect(game.text).not.toContain('\x1b');
  }
});
