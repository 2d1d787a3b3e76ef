import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseMap } from '../../../../src/mazer/map/check';
import { TestApp } from '../../../support/app';
import { mapText } from '../../../support/maps.js';

const BOARD = parseMap(mapText('b+bbbbobbbb+bb+b'), '');

const versus = (options) => new TestApp({ colours: 0, ...options }).go('versus', { name: 'lane', board: BOARD });

const wonBy = (side) => new RegExp(`1 +${side.repeat(3)} +${side} .* 1 \\(\\+1\\)`);

/** One side goes left for the first food, and then right for the rest. */
const win = (game, left, right) => game.wait(3000).press(left).ticks(5).press(right).ticks(13).wait(1000);

test('shows who still needs which food, without colour', () => {
  const game = versus().press('a', 'right').ticks(6).press('space', 'enter').ticks(1);
  expect(game.lines[2]).toMatch(/^#OxOOO·+XXXoX \+ #/);
  expect(game.lines[0]).toMatch(/O +Food 1\/3 +1093 +♥♥♥ .* ♥♥♥ +1093 +Food 1\/3 +X/);
});

test('keeps a tally across rematches and maps, and stores nothing', async () => {
  const game = versus();
  expect(win(game, 'a', 'd').text).toMatch(/1 +OOO +O +0:03.6 +1 \(\+1\).*\n.*2 +XXX +X +0\/3 not finished +0/);
  expect(win(game.wait(1000).press('r'), 'left', 'right').text).toMatch(
    / O .*finished +1\n.*▲1.* X +0:03.6 +1 \(\+1\)/,
  );
  expect(game.wait(1000).press('m', 'enter').lines[0]).toMatch(/Food 0\/12.* 1 - 1 /);
  expect(game.press('escape', 'escape').text).toMatch(/Versus on corridors-\d+[\s\S]* O +1 .*\n.* X +1 /);
  await game.press('q').saved();
  expect(readdirSync(game.folder)).toEqual([]);
});

test('a stop key that comes late does not start the rematch', () => {
  const game = versus().wait(3000).press('a').ticks(5).press('d').ticks(13).press('enter');
  expect(game.wait(1000).text).toMatch(wonBy('O'));
});

test('a restart scores for nobody, and a pause hides the board', () => {
  const game = versus().press('a', 'right').ticks(5).press('r');
  expect(game.lines[0]).toMatch(/Food 0\/3.* 0 - 0 /);
  expect(game.press('p').wait(9000).text).not.toContain('####');
  expect(game.wait(1000).press('p').text).toContain('WASD, F dashes');
});

test('Q, which is next to W and A, asks before it ends a race', () => {
  const game = versus().press('a', 'right').ticks(2).press('q').wait(9000);
  expect([game.exits, game.text]).toEqual([[], expect.stringContaining('Quit in the middle of a race?')]);
  // Enter is X's stop, and may already be on its way.
  expect([game.press('enter').text, game.exits]).toEqual([expect.stringContaining('Paused on lane'), []]);
});

test("O steers with the player's own letters", () => {
  const game = versus({ files: { 'config.toml': '[keys]\nup = ["up", "z"]\nleft = ["left", "q"]\n' } });
  expect(game.text).toContain('ZQSD');
  expect(game.press('q', 'right').ticks(5).lines[0]).toMatch(/O +Food 1\/3/);
});

test('the menu leads to a screen where the map is chosen', () => {
  const game = new TestApp().press('v', 'c', '/').type('orchard').press('enter');
  expect(game.text).toContain('Versus on orchard');
  expect(game.click('Enter start').text).toContain('Food 0/10');
});

test('with no restart key, Ctrl-R starts the round again, as it does alone', () => {
  const game = versus({ files: { 'config.toml': '[keys]\nstop = ["r"]' } });
  expect(game.press('a', 'right').ticks(6).lines[0]).toContain('Food 1/3');
  expect(game.press('ctrl-r').lines[0]).not.toContain('Food 1/3');
});

test.each([
  ['f', 'O'],
  ['/', 'X'],
])('the side that dashes with %s wins by the clock, in the same ticks', (dash, side) => {
  const game = versus().press('a', 'left').ticks(5).press('d', 'right', dash).ticks(13).wait(1000);
  expect(game.text).toMatch(wonBy(side));
});

test('an Enter that is held from the race does not skip the verdict', () => {
  const game = versus().wait(3000).press('a').ticks(5).press('d').ticks(12);
  for (let repeat = 0; repeat < 100; repeat++) game.press('enter').wait(30);
  expect(game.text).toMatch(wonBy('O'));
  expect(game.wait(800).press('enter').text).not.toMatch(wonBy('O'));
});

test.each([
  ['pause = ["space"]', 'ctrl-p', /Food 1\/3.*Food 1\/3[\s\S]*Paused/],
  ['restart = ["enter"]', 'ctrl-r', /Food 0\/3/],
])('with %s, which steers here, %s does the job', (binding, key, shown) => {
  const game = versus({ files: { 'config.toml': `[keys]\n${binding}` } });
  expect(game.press('a', 'right').ticks(6).press(key).text).toMatch(shown);
});

test('two on one keyboard are told if the map needs a larger window', () => {
  const board = parseMap(['size 30x100', 'o+'.padEnd(100, 'b'), ...Array(29).fill('b'.repeat(100))].join('\n'), '');
  const game = new TestApp().go('versus', { name: 'wide', board });
  expect(game.press('enter').text).toContain('needs a window of 100x30');
  expect(game.resize(100, 30).press('enter').text).toContain('Food 0/1');
  expect(game.resize(80, 24).wait(9000).text).toMatch(/needs a window of 100x30/);
});
