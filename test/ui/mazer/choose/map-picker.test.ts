import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { TestApp } from '../../../support/app';
import { mapText, SHORT_MAP } from '../../../support/maps.js';

describe('the map picker', () => {
  function withOwnMaps(maps, options) {
    const game = new TestApp(options);
    mkdirSync(join(game.folder, 'maps'));
    for (const [name, text] of Object.entries(maps)) writeFileSync(join(game.folder, 'maps', name), text);
    return game;
  }

  test("lists the player's maps with food, par, best and medal", async () => {
    const game = withOwnMaps({ 'short.txt': SHORT_MAP }).press('c', 'end', 'enter', 'right').ticks(3).wait(1000);
    await game.saved();
    expect(game.press('escape', 'escape').text).toMatch(/► short \(yours\) +1 +1097 +3 +1097 +● gold/);
    expect(game.press('right').text).toMatch(/◄ hard ►[\s\S]*► short \(yours\) +1 +1094 +3 +-/);
  });

  test("shows a broken map's problem in place", () => {
    const game = withOwnMaps({ 'bad.txt': mapText('ob#+') }).press('c', 'end', 'enter');
    expect(game.text).toMatch(/Choose a map[\s\S]*bad:3:5: this food is walled off/);
  });

  test('moves and plays while the solver has not answered', () => {
    const game = new TestApp({ solver: () => undefined }).press('c', 'down');
    expect(game.text).toMatch(/► orchard +10 +…/);
    expect(game.press('enter').text).toContain('Food: 0/10');
  });

  test('opens a typed path, and shows what is wrong with a bad one', () => {
    const game = new TestApp({ files: { 'quite.txt': SHORT_MAP, 'junk.txt': 'hello' } }).type('cf');
    expect(game.type(`${game.folder}/nope`).press('enter').text).toContain('nope: cannot read: no such file');
    expect(game.press('ctrl-u').type(`${game.folder}/j`).press('tab', 'enter').text).toContain(
      'junk.txt:1:1: this is not a map',
    );
    expect(game.press('ctrl-u').type(`${game.folder}/q`).press('down', 'enter').text).toContain('Food: 0/1');
  });
});
