import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BOLD, INVERSE } from '../../../../src/ui/kit/style';
import { TestApp } from '../../../support/app';
import { mapText, SHORT_MAP } from '../../../support/maps.js';

const LONG_MAP = mapText(`o${'b'.repeat(30)}`, `${'b'.repeat(30)}+`);
const background = (style) => style & 0x1ff;

describe('play', () => {
  test.each([
    ['slow', 300],
    ['normal', 200],
    ['fast', 100],
  ])('at %s a tick is %i ms, from the moment the board appears', (speed, period) => {
    const game = new TestApp({ files: { 'config.toml': `speed = "${speed}"` } }).wait(70).play(LONG_MAP);
    expect(game.wait(10 * period - 1).text).toContain('Score: 991');
    expect(game.wait(1).text).toContain('Score: 990');
  });

  test('the snake is five Os with a head, a tail and a fading trail, told apart without colour', () => {
    const game = new TestApp({ colours: 0 }).play(LONG_MAP).press('right').ticks(12);
    expect(game.lines[2]).toMatch(/^# {4}··••OOOOO +#/);
    expect([9, 11, 13].map((x) => game.styleAt(x, 2) & (BOLD | INVERSE))).toEqual([0, BOLD, BOLD | INVERSE]);
    expect(game.press('space').ticks(5).lines[2]).toMatch(/^# {8}OOOOO +#/);
  });

  test('walls, food and the snake each have a colour, and the score keeps the background of the wall', () => {
    const game = new TestApp().play(SHORT_MAP);
    expect(new Set([0, 1, 4].map((x) => (game.styleAt(x, 2) >> 9) & 0x1ff)).size).toBe(3);
    expect(background(game.styleAt(0, 0))).toBe(background(game.styleAt(0, 1)));
  });

  test('food and the snake are drawn over the score', () => {
    const map = `bo+${'b'.repeat(77)}\n${`${'#'.repeat(80)}\n`.repeat(23)}`;
    expect(new TestApp().play(map).lines[0]).toMatch(/^SO\+re: 1000/);
  });

  test('with more room the score has its own row, and from 160 columns cells are two wide', () => {
    const { lines } = new TestApp({ width: 170, height: 30 }).play(SHORT_MAP);
    expect(lines[2]).toMatch(/^ {5}Score: 1000 +Food: 0\/1 +Lives: 3$/);
    expect(lines[5]).toMatch(/^ {5}##O {5}\+ {7}#{144}$/);
  });

  test('the walls follow a change of size or theme in mid-game', () => {
    const game = new TestApp().play(SHORT_MAP);
    const wall = game.styleAt(70, 10);
    expect(game.resize(170, 30).lines[5]).toMatch(/^ {5}##O {5}\+ {7}#{144}$/);
    game.app.reconfigure({ theme: 'light' });
    expect(game.ticks(1).styleAt(70, 10)).not.toBe(wall);
  });

  test.each(['down right', 's d', 'j l', 'J L'])('two quick turns both happen: %s', (keys) => {
    const game = new TestApp()
      .play(LONG_MAP)
      .press(...keys.split(' '))
      .ticks(2);
    expect(game.lines[3]).toMatch(/^#OO /);
  });

  test('a held key neither speeds the game up nor takes more than one life at a wall', () => {
    const game = new TestApp().play(LONG_MAP);
    const hold = (ticks) => {
      for (let repeat = 0; repeat < ticks * 8; repeat++) game.press('right').wait(25);
    };
    hold(10);
    expect([game.lines[2].lastIndexOf('O'), game.lines[0].slice(0, 10)]).toEqual([11, 'Score: 990']);
    hold(60);
    expect(game.lines[0]).toMatch(/Score: 930.*Lives: 2$/);
  });

  test('eating, hitting a wall and a low score can all be seen', () => {
    const game = new TestApp({ files: { 'config.toml': 'starting_score = 10' } }).play(mapText('o+b', '+'));
    expect(game.lines[0]).toContain('Hurry!');
    expect(game.press('right').ticks(1).lines[0]).toContain('+100');
    expect([game.ticks(2).lines[0], game.lines[2]]).toEqual([
      expect.stringContaining('Ouch!'),
      expect.stringMatching(/^#OOOX#/),
    ]);
  });

  test.each([
    ['p', 'p'],
    ['?', 'escape p'],
  ])('%s hides the board and stops the clock', (key, resume) => {
    const game = new TestApp().play(LONG_MAP).ticks(1).press(key);
    expect([game.text.includes('####'), game.clock.timers]).toEqual([false, []]);
    expect(
      game
        .wait(9000)
        .press(...resume.split(' '))
        .ticks(1).text,
    ).toContain('Score: 998');
  });

  test('keys can be rebound', () => {
    const game = new TestApp({ files: { 'config.toml': '[keys]\nright = "x"' } }).play(SHORT_MAP);
    expect(game.press('right').ticks(3).text).toContain('Food: 0/1');
    expect(game.press('x').ticks(3).text).toContain('Map cleared');
  });

  test('a map that cannot be cleared in time plays, with a warning', () => {
    const game = new TestApp({ files: { 'config.toml': 'starting_score = 20' } }).play(LONG_MAP).ticks(1);
    expect(game.text).toMatch(/Score: 19[\s\S]*Warning: this map cannot be cleared at normal/);
  });

  test('below 80x24 the game freezes and says so, and comes back paused', () => {
    const game = new TestApp().play(LONG_MAP).ticks(2).resize(60, 20).press('right').wait(9000);
    expect(game.text).toMatch(/needs 80x24[\s\S]*is 60x20/);
    expect(game.resize(80, 24).wait(9000).text).toMatch(/Paused[\s\S]*Score: 998/);
  });

  test('giving up leaves no score', () => {
    const game = new TestApp().play(LONG_MAP).ticks(2).press('escape');
    expect([game.text.includes('Choose a map'), readdirSync(game.folder)]).toEqual([true, []]);
  });
});
