import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseMap } from '../../../../src/mazer/map/check';
import { findHome } from '../../../../src/store/home';
import { listClubMaps } from '../../../../src/store/library';
import { clearing, file, newHome, putReplay } from '../../../store/results/support';
import { TestApp } from '../../../support/app';
import { scratch } from '../../../support/cli';
import { mapText, SHORT_MAP } from '../../../support/maps.js';
import { finish, win } from '../race/support';

/** The folder is looked at once a second, on a real thread. */
const shows = (game, pattern) =>
  expect.poll(() => game.wait(1000).text, { timeout: 20_000, interval: 20 }).toMatch(pattern);

function clubOf(delays) {
  const club = scratch();
  for (const [player, delay] of Object.entries(delays)) putReplay(club, `${player}.json`, clearing(delay, { player }));
  return club;
}

describe('a game that enters the top ten', () => {
  test('shows it straight after signing, with a long name whole, and R retries', async () => {
    const name = 'Wolfeschlegelsteinhausen-Bergerdorff III';
    const game = await win(new TestApp()).type(name).press('enter').saved();
    expect(game.text).toMatch(new RegExp(`Top ten[\\s\\S]*► +\\d +1097 +${name} +0:00.6`));
    expect(game.press('a').text).toMatch(/All games[\s\S]*► +2 +1097/);
    expect(game.press('t').text).toContain(`1097  ${name}`);
    expect(game.press('escape', 'r').text).toContain('Steer to start');
  });

  test('keeps a long name whole beside its places, and on the leaderboard keeps the facts whole', async () => {
    const name = 'Wolfeschlegelsteinhausen-Bergerdorff III';
    const game = await win(new TestApp({ flags: { player: name } })).saved();
    expect(game.text).toMatch(new RegExp(`${name} +C change name\\n +1st of 1 here, \\d.. in all games`));
    expect(game.press('t').text).toContain('normal difficulty · normal speed');
    expect(game.press('c').text).toContain('Choose a map');
  });

  test('says "still" of a place that a quicker run of as many ticks took', async () => {
    const game = new TestApp({ flags: { player: 'Sam' } });
    await game.play(SHORT_MAP).press('right', 'f').wait(3000).saved();
    expect((await win(game).saved()).text).toContain('still 1st of 1 here');
  });

  test('in a club is given its place among the friends, and not first place in its own', async () => {
    const game = new TestApp({ flags: { club: clubOf({ Ann: 1, Bob: 30 }), player: 'Sam' } });
    await win(game, 5).saved();
    await shows(game, /Top ten on test[\s\S]*Ann.*\n.*► +2 +1092 +Sam.*\n.*Bob[\s\S]*2nd of 3 here/);
    putReplay(game.app.home.club, 'new.json', clearing(0, { player: 'Cy' }));
    await shows(game, /3rd of 4 here/);
  });
});

test("in a club T opens the standings, and a map's table follows the folder and can be watched", async () => {
  const club = clubOf({ Ann: 5, Bob: 30 });
  putReplay(club, 'worse.json', clearing(9, { player: 'ann' }));
  const game = new TestApp({ flags: { club } }).press('t');
  await shows(game, /Nobody has cleared a campaign map/);
  await shows(game.press('tab', 'left'), /◄ short \(club\).*\n.*\n.*1 +1092 +Ann.*\n.*2 +1067 +Bob.*\n│ +│/);
  putReplay(club, 'new.json', clearing(0, { player: 'Cy' }));
  await shows(game, /1 +1097 +Cy/);
  expect(game.press('end', 'enter').ticks(40).text).toContain('Bob: 1067 points');
});

test('nothing is scanned while no screen shows the records', async () => {
  const game = new TestApp({ flags: { club: clubOf({ Ann: 5 }) } }).press('t');
  await shows(game, /club: /);
  game.press('escape', 'o');
  await expect.poll(() => game.app.host.threads.records.jobCount).toBe(0);
  expect(game.wait(5000).app.host.threads.records.jobCount).toBe(0);
});

test('the splash says once who has beaten a best, and R races that run', async () => {
  const [folder, club] = [scratch(), clubOf({ Slow: 30 })];
  await file({ ...findHome({}, folder), club }, clearing(5), 'Sam');
  putReplay(club, 'old.json', clearing(0, { player: 'Earlier', date: '2026-01-01' }));
  putReplay(club, 'new.json', clearing(2, { player: 'Ann' }));
  const game = new TestApp({ folder, flags: { club } });
  await shows(game, /Ann beat you on short by 0\.6 s\. Press R to race that run\.\s*\n/);
  expect(game.press('r').text).toMatch(/Steer to start.*short/);
  expect(game.app.top.mode.view.pace.rivals.ghost.player).toBe('Ann');
  await game.saved();

  const again = new TestApp({ folder, flags: { club } });
  await expect.poll(() => again.app.records.book.isScanned).toBe(true);
  expect(again.wait(200).text).not.toContain('beat you');
});

test('G offers the pack: the five friends nearest to the best, by name', async () => {
  const [folder, club] = [scratch(), clubOf({ Far: 0, Ann: 16, Bob: 18, Cy: 21, Di: 22, Ed: 25, Last: 60 })];
  await file(findHome({}, folder), clearing(20), 'Sam');
  const game = new TestApp({ folder, flags: { club } }).play(SHORT_MAP);
  await expect.poll(() => game.app.top.mode.view.pace.rivals.friends.length).toBe(5);
  expect(game.press('g', 'g').text).toContain('Ghost: the pack');
  expect(game.app.top.mode.view.pace.rivals.entrants.map(({ name }) => name)).toEqual(['Bob', 'Ann', 'Cy', 'Di', 'Ed']);
  expect(game.press('space').ticks(18).text).toMatch(/Ann/);
});

test("a friend's map is in the picker", async () => {
  const game = new TestApp({ flags: { club: clubOf({ Ann: 5 }) } }).press('c');
  await expect
    .poll(() => game.press('end').text)
    .toMatch(/► short \(club\) +1 +0:00.6[\s\S]*From the club, cleared by Ann/);
  expect(game.press('enter').text).toMatch(/short.*Food: 0\/1/);
});

test('the editor shares a map only once it is cleared as it stands', async () => {
  const club = scratch();
  const game = new TestApp({ flags: { club } });
  game.go('editMap', game.app.files, { name: 'mine', board: parseMap(SHORT_MAP, '') });
  expect(game.press('j').text).toContain('Clear it first');
  expect(finish(game.press('t')).wait(2000).text).toContain('J shares it');
  expect(game.text).toMatch(/\byour\s+club\./);
  await game.press('j', 'enter').saved();
  await game.type('Sam').press('enter').saved();
  expect([game.text.includes('Shared.'), readdirSync(club)]).toEqual([true, [expect.stringMatching(/^mine-.*-Sam-/)]]);
  expect(game.press('down', 'down', 'b', 'j').text).toContain('Clear it first');
});

test("the editor asks about another member's name, though no table has been opened", async () => {
  const game = new TestApp();
  game.go('editMap', game.app.files, { name: 'mine', board: parseMap(SHORT_MAP, '') });
  game.app.records.setClub(clubOf({ Ann: 5 }));
  await finish(game.press('t')).wait(2000).press('j', 'enter').saved();
  await expect.poll(() => game.wait(1000).app.records.book.isScanned, { timeout: 20_000 }).toBe(true);
  expect(game.type('Ann').press('enter').text).toContain('Is that you?');
});

test("a map is not shared under a generated maze's name, which no friend's picker would list", async () => {
  const club = scratch();
  const game = new TestApp({ flags: { club, player: 'Sam' } });
  game.go('editMap', game.app.files, { name: 'rooms-123456', board: parseMap(SHORT_MAP, '') });
  await finish(game.press('t')).wait(2000).press('j', 'ctrl-u').type('rooms-123456').press('enter').saved();
  expect([game.text, readdirSync(club)]).toEqual([expect.stringContaining('A saves it under another'), []]);
  await game.press('a', 'enter').saved();
  await game.press('j').saved();
  expect(listClubMaps(newHome({ club })).map(({ name }) => name)).toEqual(['my-rooms-123456']);
});

test('a difficulty that is set in the picker holds for the room or the leaderboard that opened it', () => {
  expect(new TestApp().press('v', 'c', 'x', 'enter').lines[0]).toMatch(/Versus.*difficulty: hard/);
  expect(new TestApp().press('v', 'x', 'c', 'enter').lines[0]).toMatch(/Versus.*difficulty: hard/);
  expect(new TestApp().press('t', 'c', 'x', 'enter').app.top.state.difficulty).toBe('hard');
});

test('Options joins a club and leaves it, and an empty table says how', async () => {
  const club = clubOf({ Ann: 5 });
  const game = new TestApp({ files: { 'config.toml': '# mine\nspeed = "normal"\n' } });
  expect(game.press('t', 'right').text).toContain('join a club: O on the menu');
  game.press('escape', 'o', 'end', 'enter');
  expect(game.type(join(club, 'nope')).press('enter').text).toContain('There is no folder');
  await game.press('ctrl-u').type(club).press('enter').saved();
  expect(game.read('config.toml')).toContain(`club = ${JSON.stringify(club)}`);
  await shows(game.press('escape', 't'), /club: /);
  await shows(game.press('tab', 'left'), /1092 +Ann/);
  await game.press('escape', 'o', 'end', 'enter', 'x').saved();
  expect([game.read('config.toml'), game.press('escape', 't', 'left').text.includes('1092')]).toEqual([
    '# mine\nspeed = "normal"\n',
    false,
  ]);
});

test("signing with another member's name asks first", async () => {
  const game = new TestApp({ flags: { club: clubOf({ Ann: 5 }) } });
  await expect.poll(() => game.app.records.book.isScanned).toBe(true);
  expect(win(game).type('ann').press('enter').text).toContain('Is that you?');
  await game.press('enter').type(' B').press('enter').saved();
  expect(game.app.records.saves.signedName).toBe('ann B');
});

test("the splash's F loads a map, and one with rows missing gets its error first", () => {
  const cut = SHORT_MAP.split('\n').slice(0, 20).join('\n');
  const game = new TestApp({ files: { 'good.txt': mapText('o++'), 'cut.txt': cut } });
  expect(game.press('f').type(join(game.folder, 'cut.txt')).press('enter').text).toMatch(
    /mistake[\s\S]*24[\s\S]*import it/,
  );
  expect(game.press('escape', 'escape', 'f').type(join(game.folder, 'good.txt')).press('enter').text).toContain(
    'Food: 0/2',
  );
});
