import { describe, expect, test, vi } from 'vitest';
import { LabScene } from '../../../src/ui/mario/lab';
import { TestApp } from '../../support/app';
import { world } from '../../support/worlds';
import { goTo, moveShown, watching } from './support';

const lab = (options) => new TestApp(options).go('lab');

describe('the lab', () => {
  test('watches a shipped world', () => {
    expect(lab().press('down', 'enter').text).toMatch(/pocket.*Level +1\/2/s);
  });

  test('checks the eight numbers as they are typed', () => {
    const game = lab().type('7 4 2 30 ').press('enter');
    expect(game.text).toContain('the five shares sum to 105');
    expect(game.type('42').press('enter').text).toMatch(/your own.*Level +1\/7/s);
  });

  test("opens a file, and shows a bad one's error in place", () => {
    const game = lab({ files: { good: '6 3 1 0 100 0 0 0', bad: '6 3 1' } }).press('f');
    expect(game.type(`${game.folder}/bad`).press('enter').text).toContain('bad:2: the coin share is missing');
    expect(game.press('ctrl-u').type(`${game.folder}/good`).press('enter', 'enter').text).toMatch(/Level +1\/6/);
  });

  test('a click chooses a world or a number', () => {
    const game = lab().click('gauntlet').click('Lives').type('9').press('enter');
    expect(game.text).toMatch(/Level +1\/5.*Lives +9/s);
  });

  test('Enter then W piles up neither labs nor games', () => {
    const game = lab().press('enter', 'w');
    const depth = game.app.scenes.length;
    game.press('enter', 'w', 'enter', 'w', 'enter', 'w');
    expect([game.app.scenes.length, game.app.scenes.filter((scene) => scene instanceof LabScene).length]).toEqual([
      depth,
      1,
    ]);
  });

  test('Esc returns to the game being watched, where it was', () => {
    expect(moveShown(goTo(watching(), 4).press('w', 'down', 'escape'))).toBe(4);
    expect(moveShown(goTo(lab().press('enter'), 1).press('w', 'escape'))).toBe(1);
  });
});

describe('the odds screen', () => {
  test('gives the odds, and watches a game that it counted, by a key or a click', async () => {
    const game = lab().press('down', 'o');
    await vi.waitUntil(() => game.text.includes('of 100,000 games'), { timeout: 60_000 });
    expect(game.text).toMatch(/Win rate 6[01]\.\d\d%.*Goomba +Koopa +Boss/s);
    expect(game.press('l', 'end').text).toContain('Mario lost the game');
    expect(game.press('escape').click('Win rate').press('end').text).toContain('Mario won the game');
    const wide = game.press('escape').resize(200, 50).lines;
    expect([wide.some((line) => line.length === 200), wide[47].length]).toEqual([true, 200]);
  });

  test('leaving it ends its threads, though no game has ended', async () => {
    const game = new TestApp().go('odds', { name: 'huge', world: world('25 2000 1000000 25 47 8 8 12') }, 'ui');
    const { run } = game.app.top;
    game.press('escape');
    await run.finished;
    expect(run.peek()).toBeUndefined();
  });
});
