import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseMap } from '../../../../src/mazer/map/check';
import { STANDARD_RULES } from '../../../../src/mazer/rules/rules';
import { TestApp } from '../../../support/app';
import { LONG_MAP, win } from './support';

const course = { name: 'long', board: parseMap(LONG_MAP, 'long'), difficulty: 'normal', rules: STANDARD_RULES.normal };
const ticksShown = (game) => 1000 - /Score: (\d+)/.exec(game.lines[0])[1];

describe('watching', () => {
  test("par plays the solver's route through the rules, and counts for nothing", async () => {
    const game = await new TestApp().go('watchPar', course).ticks(40).saved();
    expect([game.lines[23], readdirSync(game.folder)]).toEqual([
      expect.stringContaining('Par: 1069 points in 0:06.2'),
      [],
    ]);
  });

  test('can be paused, stepped either way, hurried and started again', () => {
    const game = new TestApp().go('watchPar', course).ticks(5);
    const timeAfter = (keys, ticks) => ticksShown(game.press(...keys.split(' ')).ticks(ticks));
    expect([
      timeAfter('space', 9),
      timeAfter('right', 9),
      timeAfter('left left', 9),
      timeAfter('space f', 1),
      timeAfter('left', 0),
      timeAfter('right', 0),
      timeAfter('r', 0),
    ]).toEqual([5, 6, 4, 6, 0, 25, 0]);
  });

  test('says so while there is no par, or none to be had', () => {
    expect(new TestApp({ solver: () => undefined }).go('watchPar', course).text).toContain('Working out par');
    expect(new TestApp().go('watchPar', { ...course, rules: { ...course.rules, startingScore: 5 } }).text).toContain(
      'cannot be cleared',
    );
  });

  test("W shows the run just played, and G puts par's ghost beside it", () => {
    const game = win(new TestApp({ flags: { player: 'Ada' } }), 5)
      .press('w', 'g')
      .ticks(2);
    expect([game.lines[2].slice(0, 5), game.press('escape').text.includes('Map cleared')]).toEqual(['#Ooo+', true]);
  });
});
