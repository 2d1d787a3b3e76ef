import { expect, test } from 'vitest';
import { courseOf } from '../../../../src/mazer/rules/course';
import { clearing, putReplay, replaysIn, SHORT } from '../../../store/records/support';
import { pretendArcade } from '../../../support/guests';
import { SHORT_MAP } from '../../../support/maps.js';

/** Opens a race on the short map, and waits for its ghosts. */
async function openRace(game) {
  const { room } = game.press('v', 'enter').app.top;
  room.change({ course: courseOf(SHORT, game.app.config) });
  await expect.poll(() => game.wait(1000) && room.ghosts, { interval: 10, timeout: 20_000 }).toBeDefined();
  return game;
}

test('three race while a fourth watches, and each cleared run is a record', async () => {
  const enter = pretendArcade();
  const [ann, bob, cy, di] = ['Ann', 'Bob', 'Cy', 'Di'].map((name) => enter(name));
  await openRace(ann);
  for (const game of [bob, cy]) game.press('v', 'enter');
  expect(di.press('v').text).toMatch(/short +Ann, Bob, Cy +3 of 8 +waiting[\s\S]*Bob +waiting to race on short/);
  di.press('v');
  for (const game of [ann, bob, cy]) game.press('enter');
  bob.press('right', 'f').wait(3000).ticks(1);
  ann.press('right').ticks(1);
  cy.press('right').ticks(1);
  expect([bob.text, di.lines[0]]).toEqual([
    expect.stringContaining('1st, in 0:00.6!'),
    expect.stringMatching(/1 Bob +1 Par +3 Ann +3 Cy/),
  ]);
  for (const game of [ann, bob, cy, di]) {
    expect((await game.wait(2000).saved()).text).toMatch(
      /1 +OOO +Bob +0:00.6 +2 \(\+2\)[\s\S]*3 +OOO +Ann +0:00.8 +1[\s\S]*4 +OOO +Cy/,
    );
  }
  expect(replaysIn(ann.app.home.club)).toEqual(['Ann 1096', 'Bob 1097', 'Cy 1095']);
  const colours = [ann, bob, cy].map((game) => game.wait(1000).press('r')).map((game) => game.press('right'));
  ann.wait(3000).ticks(1);
  expect(new Set(colours.map((game) => game.styleAt(1, 2))).size).toBe(3);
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

test('anyone can watch a run, which a pause hides', () => {
  const enter = pretendArcade();
  const [ann, bob] = [enter('Ann').play(SHORT_MAP), enter('Bob')];
  expect(bob.press('v', 'down').text).toMatch(/► Ann +playing test, 0\/1/);
  bob.press('enter');
  ann.press('right').ticks(2).wait(50);
  expect(bob.text).toMatch(/Score: 998[\s\S]*#OOO\+[\s\S]*Watching Ann/);
  expect(ann.press('p').wait(50) && bob.text).toContain('Ann has paused.');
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
  expect(ann.press('right').wait(5000).text).toMatch(/Ann +0:00.6[\s\S]*Bob +0\/1 left/);
  expect(errors).toEqual(['planted']);
});

test('a guest cannot put another name on a run', async () => {
  const game = await pretendArcade()('Ann').play(SHORT_MAP).press('right').wait(3000).saved();
  expect(game.press('c').text).not.toMatch(/change name|Full name/);
  expect(game.text).toContain('Map cleared');
});
