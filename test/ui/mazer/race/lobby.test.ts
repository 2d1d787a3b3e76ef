import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseMap } from '../../../../src/mazer/map/check';
import { Cup } from '../../../../src/mazer/race/cup';
import { courseOf } from '../../../../src/mazer/rules/course';
import { BOLD } from '../../../../src/ui/kit/style';
import { racerStyle } from '../../../../src/ui/mazer/named-snakes';
import { clearing, file, putReplay, replaysIn, SHORT } from '../../../store/results/support';
import { pretendArcade } from '../../../support/guests';
import { mapText, SHORT_MAP } from '../../../support/maps.js';

const LANE = { name: 'lane', board: parseMap(mapText(`bbbo${'b'.repeat(39)}+`), '') };

/** Opens a race on a map, and waits for its ghosts. */
async function openRace(game, map = SHORT) {
  const { room } = game.press('v', 'enter').app.top;
  room.change({ course: courseOf(map, game.app.config) });
  await expect.poll(() => game.wait(1000) && room.ghosts, { interval: 10, timeout: 20_000 }).toBeDefined();
  return game;
}

test('three race while a fourth watches, and each cleared run is a record', async () => {
  const enter = pretendArcade();
  const [ann, bob, cy, di] = ['Ann', 'Bob', 'Cy', 'Di'].map((name) => enter(name));
  await openRace(ann);
  for (const game of [bob, cy]) game.press('v', 'enter');
  expect(di.press('v').text).toMatch(/short +Ann, Bob, Cy +3 here +waiting[\s\S]*Bob +waiting to race/);
  di.press('v');
  for (const game of [ann, bob, cy]) game.press('enter');
  bob.press('right').wait(3000).ticks(1);
  ann.press('right').ticks(1);
  cy.press('right').ticks(1);
  expect([bob.text, di.lines[0]]).toEqual([
    expect.stringContaining('1st, in 0:00.6!'),
    expect.stringMatching(/1 Bob +1 \(Par\) +3 Ann +4 Cy/),
  ]);
  for (const game of [ann, bob, cy, di]) {
    expect((await game.wait(2000).saved()).text).toMatch(
      /1 +OOO +Bob +0:00.6 +2 \(\+2\)[\s\S]*2 +OOO +Ann +0:00.8 +1[\s\S]*3 +OOO +Cy/,
    );
  }
  expect(replaysIn(ann.app.home.club)).toEqual(['Ann 1096', 'Bob 1097', 'Cy 1095']);
  const colours = [ann, bob, cy].map((game) => game.wait(1000).press('r')).map((game) => game.press('right'));
  ann.wait(3000).ticks(1);
  expect(new Set(colours.map((game) => game.styleAt(1, 2))).size).toBe(3);
});

test('a dash that is pressed in the countdown holds for the start', async () => {
  const game = (await openRace(pretendArcade()('Ann'))).press('enter', 'f', 'right');
  expect(game.wait(3400).text).toContain('1st, in 0:00.4!');
});

test('one person races ghosts from the records', async () => {
  const game = pretendArcade()('Ann');
  for (const [delay, player] of ['A', 'B', 'C', 'D'].entries())
    putReplay(game.app.home.club, `${player}.json`, clearing(5 + delay, { player }));
  expect((await openRace(game)).text).toMatch(/D \(ghost\) +0:02.2 to beat[\s\S]*C \(ghost\)[\s\S]*B \(ghost\)/);
  expect(game.press('enter', 'right').wait(5000).text).toMatch(/Ann +0:00.6 +3 \(\+3\)[\s\S]*B \(ghost\) +0:01.8/);
});

test('somebody who comes late watches, and is in the next race', async () => {
  const enter = pretendArcade();
  const ann = (await openRace(enter('Ann'))).press('enter').wait(3500);
  const bob = enter('Bob').press('v', 'enter');
  expect(bob.text).toContain('Watching Ann');
  ann.press('right').wait(3000).press('enter');
  expect(bob.press('enter').text).toContain('Steer now');
});

test('the lobby says what the others are playing', () => {
  const enter = pretendArcade();
  enter('Ann').play(SHORT_MAP);
  expect(enter('Bob').press('v').text).toMatch(/Ann +playing test/);
});

test("a fault in one racer's screen ends that visit alone", async () => {
  const enter = pretendArcade();
  const [ann, bob] = [await openRace(enter('Ann')), enter('Bob').press('v', 'enter')];
  const errors = [];
  for (const game of [ann, bob]) game.press('enter');
  bob.app.host.crash = (error) => errors.push(error.message) && bob.app.shutDown();
  bob.display.show = () => {
    throw new Error('planted');
  };
  expect(ann.press('right').wait(25_000).text).toMatch(/Ann +0:00.6[\s\S]*Bob +0\/1 not finished +0 +cut off/);
  expect(errors).toEqual(['planted']);
});

test('a guest cannot put another name on a run', async () => {
  const game = await pretendArcade()('Ann').play(SHORT_MAP).press('right').wait(3000).saved();
  expect(game.press('c').text).not.toMatch(/change name|Full name/);
  expect(game.text).toContain('Map cleared');
});

/** Ann and Bob, each in their seat on a long lane. */
async function twoInARoom(options) {
  const enter = pretendArcade();
  const [ann, bob] = [await openRace(enter('Ann', options), LANE), enter('Bob').press('v', 'enter')];
  return { enter, ann, bob };
}

async function twoInARace(options) {
  const guests = await twoInARoom(options);
  for (const game of [guests.ann, guests.bob]) game.press('enter');
  guests.ann.wait(3000);
  return guests;
}

test('a watcher can take a free seat between races', async () => {
  const { enter, ann } = await twoInARoom();
  const cy = enter('Cy').press('v', 'v');
  expect(cy.text).toMatch(/You are watching[\s\S]*Enter join/);
  expect([cy.press('enter').text, ann.text]).toEqual([
    expect.stringContaining('Enter ready'),
    expect.stringMatching(/Cy +not ready/),
  ]);
  expect(cy.press('escape').text).toContain('Lobby');
});

test('somebody who stands still is warned before they are put out, and who has finished sees how long is left', async () => {
  const { ann, bob } = await twoInARace();
  expect(ann.press('right').wait(9000) && bob.lines[0]).toContain('Ann has won. 19 s to finish!');
  expect(ann.text).toMatch(/1st, in 0:08.0! +19 s to go/);
  expect(bob.wait(6000).lines[0]).toContain('Move within 5 s, or you are out.');
});

test.each([
  ['help', (game) => game.press('?'), (game) => game.press('escape')],
  ['a small window', (game) => game.resize(60, 20), (game) => game.resize(80, 24)],
  ['a stray Q', (game) => game.press('q'), (game) => game.press('escape')],
])('when %s hides a race, the snake stops and does not crash', async (_, hide, show) => {
  const { ann } = await twoInARace();
  hide(ann.press('left').ticks(1)).ticks(10);
  expect([show(ann).lines[0], ann.exits]).toEqual([expect.stringContaining('Lives: 3'), []]);
});

test('a second Q quits a race, and one is enough between races', async () => {
  expect((await twoInARace()).ann.press('q', 'q').exits).toEqual(['quit']);
  expect((await twoInARoom()).ann.press('q').exits).toEqual(['quit']);
});

test("a racer's own ghost is marked as one", async () => {
  const game = pretendArcade()('Ann');
  await file(game.app.home, clearing(30), 'Ann');
  await openRace(game);
  expect(game.press('enter').wait(3200).lines[0]).toMatch(/1 \(Par\) +2 Ann +2 \(Ann\)/);
});

test('in eight colours the places are not written on the blue of the walls', async () => {
  const { ann } = await twoInARace({ colours: 8 });
  expect(ann.styleAt(ann.ticks(1).lines[0].indexOf('Bob'), 0)).toBe(racerStyle(ann.app.theme, 1) | BOLD);
});

test("the host's maps are not called the guest's", () => {
  const game = pretendArcade()('Ann');
  mkdirSync(game.app.home.maps);
  writeFileSync(join(game.app.home.maps, 'lane.txt'), SHORT_MAP);
  expect(game.press('c', 'end').text).toContain("lane (host's)");
  expect(game.press('t').text).toContain("lane (host's)");
});

test('the records that stood before a first race are not news afterwards', async () => {
  const game = pretendArcade()('Ann');
  putReplay(game.app.home.club, 'Bob.json', clearing(0, { player: 'Bob', date: game.app.host.today() }));
  await (await openRace(game)).press('enter').wait(4000).press('right').wait(3000).saved();
  await game.app.records.rescan();
  expect([
    game.app.records.book.runsBeating('Ann').length,
    game.app.records.unseen(game.app.records.book.runsBeating(game.app.records.player)),
  ]).toEqual([1, []]);
});

test("a name is not written where the racer's own snake would cover it", async () => {
  const enter = pretendArcade();
  const board = parseMap(mapText(...Array(6).fill('b'.repeat(20)), 'bbbbbbbbbobbbbbbbbb+'), '');
  const [ann, bob] = [await openRace(enter('Ann'), { name: 'hall', board }), enter('Bobby').press('v', 'enter')];
  for (const game of [ann, bob]) game.press('enter');
  expect(ann.press('up').wait(3000).ticks(4).lines.slice(1).join('\n')).toContain('Bobby');
});

test('only the opener chooses and starts, and those on other screens are told and then brought in', async () => {
  const { enter, ann, bob } = await twoInARoom();
  const [cy, di] = [enter('Cy'), enter('Di').play(SHORT_MAP).press('space')];
  expect(bob.press('n', 'f', 'u', 'enter').wait(20_000).text).toMatch(/Race on lane.*speed: normal[\s\S]*Ann starts/);
  bob.press('enter', '?');
  ann.press('enter').wait(2000);
  expect([bob, cy, di].map(({ lines }) => /\S* race starts in 8 s/.exec(lines[23])?.[0])).toEqual([
    'Your race starts in 8 s',
    "Ann's race starts in 8 s",
    undefined,
  ]);
  expect(ann.wait(8000) && [bob.lines[0], cy.text.includes('race starts')]).toEqual([
    expect.stringContaining('Steer now'),
    false,
  ]);
});

test('a dropped connection gets its seat back in mid-race, where its snake has waited', async () => {
  const { enter, ann, bob } = await twoInARace();
  for (const game of [ann, bob]) game.press('right');
  bob.ticks(5).app.shutDown();
  ann.press('space').wait(15_000).press('left').ticks(1).press('space').wait(15_000);
  const back = enter('Bob', { folder: bob.folder });
  expect(back.ticks(1).lines[0]).toMatch(/Score: 84\d .*Lives: 3/);
  await back.press('right').ticks(35).saved();
  back.app.shutDown();
  await enter('Bob', { folder: bob.folder }).ticks(1).saved();
  expect(back.read('score.txt').match(/Bob/g)).toHaveLength(1);
});

test('thirty race in one room: each sees their own place, and a watcher sees them all', async () => {
  const enter = pretendArcade();
  const guests = [await openRace(enter('G0'), LANE)];
  for (let seat = 1; seat < 30; seat++) guests.push(enter(`G${seat}`).press('v', 'enter'));
  const watcher = enter('Teacher').press('v');
  expect(watcher.text).toMatch(/31 here[\s\S]*G28 [\s\S]*and 2 more/);
  watcher.press('v');
  for (const game of guests) game.press('enter');
  guests[0].wait(3000);
  for (const game of guests.toReversed()) game.press('right').ticks(1);
  expect(guests[9].lines[0]).toMatch(/20 G10 +21 G9 +22 G8/);
  expect(watcher.text).toContain('Watching G29');
  expect(new Set(watcher.press('o').text.match(/\d+ G\d+/g)).size).toBe(30);
  expect(guests[0].wait(10_000).text).toMatch(/1 +OOO +G29 [\s\S]*30 +OOO +G0 .*\n +and 2\d more/);
});

test('a cup shows totals and who rose between its rounds, takes a latecomer, and ends with a podium', async () => {
  const { enter, ann, bob } = await twoInARoom();
  const course = courseOf(SHORT, ann.app.config);
  const { room } = ann.app.top;
  room.change({}, new Cup('Test cup', [course, { ...course, name: 'second' }]));
  const round = (...guests) => {
    room.ghosts = [];
    for (const game of guests) game.press('enter');
    ann.wait(3000);
    for (const game of guests) game.press('right').ticks(1);
    return ann.wait(3000).text;
  };
  expect(round(ann, bob)).toMatch(/Test cup[\s\S]*Round 2 of 2 is on second/);
  expect(ann.press('n', 'm').text).toContain('is on second');
  const end = round(bob, enter('Cy').press('v', 'enter'), ann);
  expect(end).toMatch(/1st[\s\S]*1 +▲1 +OOO +Bob .* 2 \(\+2\).*\n.*2 +▼1 +OOO +Ann .*\n.*3 +OOO +Cy [\s\S]*last round/);
});

test.each([
  ['c', /Open Country cup[\s\S]*Round 1 of 6 is on map/],
  ['m', /Maze cup[\s\S]*Round 1 of 5 is on corridors/],
  ['o down enter a enter b', /Round 1 of 2 is on slalom/],
])('U and then %s begins a cup, which the opener can end', (keys, shown) => {
  const game = pretendArcade()('Ann').press('v', 'enter', 'u');
  expect(game.press(...keys.split(' ')).text).toMatch(shown);
  expect(game.press('u', 'e').text).not.toContain('Round 1');
});
