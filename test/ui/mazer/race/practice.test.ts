import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseMap } from '../../../../src/mazer/map/check';
import { STANDARD_RULES } from '../../../../src/mazer/rules/rules';
import { TestApp } from '../../../support/app';
import { mapText } from '../../../support/maps.js';
import { HARD } from './support';

const MAP = mapText('ob+bb+bbb+');
const course = { name: 'lane', board: parseMap(MAP, 'lane'), difficulty: 'normal', rules: STANDARD_RULES.normal };
const figures = (game) => /Score: (\d+).*PRACTICE.*Food: (\d)\/3 +Lives: (\d)/.exec(game.lines[0])?.slice(1).join(' ');

/** Eats the first food, and crashes a cell after it. */
const lost = () =>
  new TestApp({ files: HARD, flags: { player: 'Ada' } }).play(MAP).press('right').ticks(3).press('up').wait(3000);

describe('practice', () => {
  test.each(['e', 'enter e'])('after a loss, %s goes back to the last food, and waits there', (keys) => {
    const game = lost()
      .press(...keys.split(' '))
      .wait(9000);
    expect([figures(game), game.lines[2].slice(0, 7)]).toEqual(['1096 1 1', '#OO►  +']);
  });

  test('R returns to that point, and a loss in it leads on from its own last food', () => {
    const game = lost().press('e', 'right').ticks(4);
    expect([figures(game), figures(game.press('r'))]).toEqual(['1188 2 1', '1096 1 1']);
    game.press('right').ticks(4).press('up').wait(3000);
    expect([figures(game.press('e')), figures(game.press('right').ticks(1).press('r'))]).toEqual([
      '1190 2 1',
      '1190 2 1',
    ]);
    expect(game.press('escape').text).toContain('Enter result');
  });

  test('a clear earns no medal, and nothing of it is stored', async () => {
    const game = new TestApp({ flags: { player: 'Ada' } }).go('watchPar', course).press('e', 'right').wait(9000);
    expect(game.text).toMatch(/0:01\.8 +1291 points[\s\S]*Practice enters no table/);
    await game.press('enter', 'q').saved();
    expect([game.text.includes('platinum'), readdirSync(game.folder)]).toEqual([false, []]);
  });

  test('takes over from the frame of a replay, with its dashes, and leaves it paused there', () => {
    const replay = { ...course, turns: [[0, 3]], dashes: [[1, 8]], ticks: 9, score: 1295 };
    const game = new TestApp().go('watchReplay', 'Replay', replay).wait(600).press('e');
    expect(figures(game)).toBe('1197 2 3');
    expect(game.press('space').ticks(1).lines[0]).toContain('0:00.8');
    expect(game.press('escape', 'escape').wait(9000).text).toMatch(/0:00\.6[\s\S]*Replay, paused/);
  });

  test('goes back to before a gate that shut the player out', () => {
    const game = new TestApp().play(mapText('+o+>b+bb')).press('right').ticks(5);
    expect(figures(game.press('e'))).toBe('1099 1 3');
  });

  test('has another key if E steers', () => {
    const game = new TestApp({ files: { 'config.toml': '[keys]\ndash = "e"' } }).go('watchPar', course);
    expect([figures(game.press('e')), figures(game.press('ctrl-e'))]).toEqual([undefined, '1000 0 3']);
  });
});
