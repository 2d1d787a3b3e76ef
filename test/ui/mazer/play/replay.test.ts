import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { TestApp } from '../../../support/app';
import { SHORT_MAP } from '../../../support/maps.js';

/** Clears the short map, and waits until keys count again. */
const win = (game, dawdle = 0) => game.play(SHORT_MAP).ticks(dawdle).press('right').ticks(3).wait(1000);

describe('replays', () => {
  const bestScore = (game) => JSON.parse(game.read(`replays/${readdirSync(join(game.folder, 'replays'))[0]}`)).score;

  test('only a better run replaces the best', async () => {
    const game = new TestApp();
    const scores = [];
    for (const dawdle of [5, 9, 2]) scores.push(bestScore(await win(game, dawdle).saved()));
    expect(scores).toEqual([1092, 1092, 1095]);
  });

  test('a replay that cannot be read is set aside, not lost', async () => {
    const game = await win(new TestApp()).saved();
    const [name] = readdirSync(join(game.folder, 'replays'));
    writeFileSync(join(game.folder, 'replays', name), 'from the future');
    await win(game, 4).saved();
    expect([bestScore(game), game.read(`replays/${name}.bak`)]).toEqual([1093, 'from the future']);
  });

  test('the best run races as a ghost, which can be turned off', async () => {
    const game = await win(new TestApp()).saved();
    expect(game.play(SHORT_MAP).ticks(2).lines[2]).toMatch(/^#Ooo\+/);
    expect(game.press('g').lines[2]).toMatch(/^#O {2}\+/);
  });

  test('"watch par" plays the solver\'s route through the rules, and counts for nothing', () => {
    const game = new TestApp().type('cv').ticks(172);
    expect([game.lines[23].includes('Par: 1228 points in 172 ticks'), readdirSync(game.folder)]).toEqual([true, []]);
  });
});
