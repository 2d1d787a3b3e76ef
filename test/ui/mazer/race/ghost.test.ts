import { describe, expect, test } from 'vitest';
import { RIGHT } from '../../../../src/core/direction';
import { parseMap } from '../../../../src/mazer/map/check';
import { STANDARD_RULES } from '../../../../src/mazer/rules/rules';
import { TestApp } from '../../../support/app';
import { SHORT_MAP } from '../../../support/maps.js';
import { finish, goRight, storedReplays, win } from './support';

const ADA = { flags: { player: 'Ada' } };
const map = { name: 'test', board: parseMap(SHORT_MAP, 'test') };
const rival = {
  ...map,
  difficulty: 'hard',
  rules: STANDARD_RULES.hard,
  turns: [[1, RIGHT]],
  ticks: 4,
  score: 1092,
  player: 'Bo',
};
const ghostHint = (game) => /ghost: (\w+)/.exec(game.text)[1];

describe('the ghost', () => {
  test('is the best run, from the very next try', () => {
    const game = win(new TestApp(ADA)).press('r', 'space').ticks(2);
    expect(game.lines[2]).toMatch(/^#Ooo\+/);
  });

  test('is replaced only by a better run, on the screen and on the disk', async () => {
    const game = new TestApp(ADA).play(SHORT_MAP);
    const seen = [];
    for (const dawdle of [5, 9, 2, 2]) {
      await finish(game, dawdle).saved();
      seen.push([
        /(Your first clear|\S+ s \w+ than|Level with)/.exec(game.text)[1],
        ...storedReplays(game).map(({ ticks }) => ticks),
      ]);
      game.press('r');
    }
    expect(seen).toEqual([
      ['Your first clear', 8],
      ['0.8 s slower than', 8],
      // The bettered run stays for as long as this one's name can be corrected.
      ['0.6 s faster than', 5, 8],
      ['Level with', 5, 8],
    ]);
    expect(storedReplays(await game.press('q').saved()).map(({ ticks }) => ticks)).toEqual([5]);
  });

  test.each([
    [2, '-0.6'],
    [5, '0.0'],
    [6, '+0.2'],
  ])('after waiting %i ticks to its 5, the food shows %s', (dawdle, gap) => {
    const game = goRight(win(new TestApp(ADA), 5).press('r'), dawdle, 3);
    expect(game.lines[0]).toContain(` ${gap} `);
  });

  test('goes round best, par and none with G, and the choice outlasts a retry', () => {
    const game = win(new TestApp(ADA), 5).press('r');
    expect(['r', 'g', 'r', 'g', 'r', 'g'].map((key) => ghostHint(game.press(key)))).toEqual([
      'Best',
      'Par',
      'Par',
      'none',
      'none',
      'Best',
    ]);
  });

  test('can be par before there is a best, and joins in where it would have been', () => {
    const game = new TestApp().play(SHORT_MAP).press('space').ticks(2);
    expect([game.lines[2].slice(0, 5), game.press('g').lines[2].slice(0, 5)]).toEqual(['#O  +', '#Ooo+']);
  });

  test('stays par from one map to the next', () => {
    expect(ghostHint(finish(new TestApp(ADA).play(SHORT_MAP).press('g')).press('n'))).toBe('Par');
  });

  test('belongs to the player', async () => {
    const { folder } = await win(new TestApp(ADA)).saved();
    const hints = ['ada', 'Bo'].map((player) => ghostHint(new TestApp({ folder, flags: { player } }).play(SHORT_MAP)));
    expect(hints).toEqual(['Best', 'none']);
  });

  test("can be anyone's replay, on its own rules, which never becomes the player's best", async () => {
    const game = new TestApp({ ...ADA, files: { 'config.toml': 'ghost = false' } });
    game.go('play', map, { under: rival, rival, speed: 'normal' });
    expect([ghostHint(game), game.lines[0]]).toEqual(['Bo', expect.stringMatching(/Lives: 1$/)]);
    await finish(game, 3).saved();
    expect(game.text).toMatch(/0.4 s slower than Bo[\s\S]*Your first clear/);
    expect(storedReplays(game)).toMatchObject([{ player: 'Ada', difficulty: 'hard', ticks: 6 }]);
  });
});
