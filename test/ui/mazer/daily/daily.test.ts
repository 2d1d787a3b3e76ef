import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { courseOf } from '../../../../src/mazer/rules/course';
import { dailyMap } from '../../../../src/store/daily';
import { TestApp } from '../../../support/app';
import { fileRun, steerPar } from '../choose/support';

beforeEach(() => vi.setSystemTime(new Date(2027, 0, 3, 23, 30)));
afterEach(() => vi.useRealTimers());

const asAnn = (options) => new TestApp({ flags: { player: 'Ann' }, ...options });

test('a cleared maze extends the streak, and its result is shown and printed once', async () => {
  const game = asAnn();
  await fileRun(game, dailyMap('2027-01-02'), { date: '2027-01-02' });
  expect(game.go('daily').text).toMatch(/Today, Sunday 3 January 2027[\s\S]*Streak: 1 day[\s\S]*Nobody has cleared it/);
  await steerPar(game.press('enter'), dailyMap('2027-01-03'));
  expect(game.text).toContain('Streak: 2 days');

  const result = game.press('escape').lines.slice(-4, -1).join('\n');
  expect(result).toMatch(/^Mazer daily 2027-01-03 .*\n\[#+\] platinum: .*level with par\nStreak: 2 days\./);
  expect(game.text).toMatch(/1 +\d+ +Ann/);
  expect(game.frame.wantsMouse).toBe(false);
  game.press('escape').go('daily').press('q');
  expect([...game.app.exitOutput.values()]).toEqual([result]);
});

test("another day's maze can be played, but makes no streak", async () => {
  const game = asAnn().go('daily', '2027-01-02');
  expect(game.text).toContain('Saturday 2 January 2027');
  await steerPar(game.press('enter'), dailyMap('2027-01-02'));
  expect(game.press('escape').text).toMatch(/Streak: 0 days[\s\S]*\nBeat it: mazer daily --date 2027-01-02/);
});

test('a streak and a result belong to a player, and the leader can be raced', async () => {
  const game = asAnn({ width: 120, height: 35 });
  await fileRun(game, dailyMap('2027-01-03'), { player: 'Bo' });
  expect(game.go('daily').text).toMatch(/Streak: 0 days[\s\S]*1 +\d+ +Bo[\s\S]*Clear it today/);
  expect(game.press('t', 'r').app.top.mode.view.pace.rivals.ghost.player).toBe('Bo');
  expect([...game.press('q').app.exitOutput.values()]).toEqual([]);
});

test("a newcomer's first result is theirs once they give a name, and is printed even if they never do", async () => {
  const named = await steerPar(new TestApp().go('daily').press('enter'), dailyMap('2027-01-03'));
  await named.type('Cy').press('enter').saved();
  expect(named.wait(1000).press('escape').text).toMatch(/Streak: 1 day[\s\S]*1 +\d+ +Cy/);

  const nameless = await steerPar(new TestApp().go('daily').press('enter'), dailyMap('2027-01-03'));
  expect([...nameless.press('ctrl-c').app.exitOutput.values()].join()).toMatch(/platinum.*\nStreak: 1 day/);
});

test('a lost game makes no streak', async () => {
  const game = new TestApp({ flags: { player: 'Ann', difficulty: 'hard' } }).go('daily').press('enter', 'up');
  await game.ticks(30).wait(2000).press('enter').wait(1000).saved();
  expect(game.app.records.attemptsOnMaps('daily-')).toHaveLength(1);
  expect(game.press('escape').text).toContain('Streak: 0 days');
});

test('a run at another speed keeps the streak, but is not the result', async () => {
  const game = asAnn();
  await fileRun(game, dailyMap('2027-01-03'), { speed: 'slow' });
  expect(game.go('daily').text).toMatch(/Streak: 1 day[\s\S]*Your streak is safe/);
});

test('a run that is begun before midnight keeps the streak, and has its result shown', async () => {
  const game = asAnn().go('daily').press('enter');
  vi.setSystemTime(new Date(2027, 0, 4, 0, 1));
  expect((await steerPar(game, dailyMap('2027-01-03'))).text).toContain('Streak: 1 day');
  expect(game.press('escape').wait(5000).text).toMatch(/Streak: 1 day[\s\S]*Mazer daily 2027-01-03/);
});

test.each([
  ['by itself', (game) => game.wait(1000), 'Today, Monday 4 January'],
  ['at a key', (game) => game.press('enter'), 'daily-2027-01-04'],
])("a screen that was left open overnight has the new day's maze %s", (_, wake, shown) => {
  const game = asAnn({ width: 120, height: 35 }).go('daily');
  vi.setSystemTime(new Date(2027, 0, 4, 8));
  expect(wake(game).text).toContain(shown);
});

test("par's route is kept back until the maze has been cleared", async () => {
  const map = dailyMap('2027-01-03');
  const game = new TestApp({ flags: { player: 'Ann', difficulty: 'hard' } }).go('play', map);
  expect(game.press('g').text).toContain('Ghost: none');
  await game.press('up').ticks(30).wait(2000).press('enter').wait(1000).saved();
  expect(game.text).not.toMatch(/watch par|par's route/);
  expect(game.press('g', 'v', 'm').text).not.toContain('→ par');
  game.press('m');
  expect(game.go('watchPar', courseOf(map, game.app.config)).text).toContain('Clear this daily maze first');
  await steerPar(game.press('escape', 'r'), map);
  expect([game.press('m').text.includes('→ par'), game.press('r', 'g').text.includes('Ghost: Par')]).toEqual([
    true,
    true,
  ]);
});
