import { describe, expect, test, vi } from 'vitest';
import { LabScene } from '../../../src/ui/mario/lab/lab';
import { TestApp } from '../../support/app';
import { goTo, moveShown, watching } from './support';

const lab = (options) => new TestApp(options).go('lab');

describe('the lab', () => {
  test('watches a shipped world', () => {
    expect(lab().press('tab', 'enter').text).toMatch(/pocket.*Level +1\/2/s);
  });

  const worldOf = ({ lines }) => lines[0].split(' ').at(-1);
  const patience = { timeout: 60_000, interval: 20 };

  test('the arrows change a share, the others make room, and Enter watches the result', () => {
    const game = lab().click('Koopas').press('right', 'right');
    expect([worldOf(game), game.text]).toEqual(['3-10-3-25-45-8-10-12', expect.stringContaining('level like it')]);
    expect(game.press('enter').lines[0]).toContain('your own');
    expect(game.press('w', 'left', 'left').text).not.toContain('your own');
  });

  test('takes the eight numbers as they are typed, and says why one cannot be used', () => {
    expect(worldOf(lab().type('7 12 2 30 10 5 15 40'))).toBe('7-12-2-30-10-5-15-40');
    expect(lab().type('3 1').text).toContain('Grid size can be 2 to 2,000 here, so it is 2.');
  });

  test('a digit after a pause starts a new number', () => {
    const game = lab().click('Coins').type('90').wait(1500).type('8');
    expect(worldOf(game)).toBe('3-10-3-8-64-8-8-12');
    expect(worldOf(game.type('0').press('backspace').wait(5000).type('1'))).toMatch(/^3-10-3-81-/);
  });

  test('keeps its world when it is left', () => {
    const game = lab().press('tab').type('7').press('escape');
    expect(game.text).toContain('Watch Mario');
    expect([worldOf(game.go('lab')), game.text.includes('your own')]).toEqual(['7-5-3-20-20-20-20-20', true]);
  });

  test('S saves the eight numbers as an input file, but never over a file', async () => {
    const game = lab().type('7 12');
    await game.press('s').type(`${game.folder}/in.txt`).press('enter').saved();
    expect([game.read('in.txt'), game.text.includes('Saved the world')]).toEqual([
      '7\n12\n3\n25\n47\n8\n8\n12\n',
      true,
    ]);
    expect(game.press('s').type(`${game.folder}/in.txt`).press('enter').text).toContain('exists already');
  });

  test('gives a first win rate at once, sharpens it, draws its curve, and then rests', async () => {
    const game = lab({ isConfined: true }).click('Koopas');
    expect(game.text).toMatch(/ 200 games.*He wins/s);
    await vi.waitUntil(() => game.text.includes('100,000 games') && game.clock.timers.length === 0, patience);
    expect(game.text).toMatch(/He wins 6[23]\.\d%.*62\.\d% to 63\.\d%.*Win rate by the Koopa share/s);
    const curve = game.lines.slice(9, 22).map((line) => line.slice(46));
    const rowOf = (x) => curve.findIndex((line) => /[▀▄█]/.test(line[x] ?? ''));
    expect([rowOf(0) < 4, rowOf(32), game.app.host.threads.odds.jobCount]).toEqual([true, 12, 0]);
  });

  test('leaves the first games of a large world to a thread', () => {
    expect(lab().type('5 200').text).toContain('Playing…');
  });

  test('says so when a world is too large for a quick answer', () => {
    expect(lab().type('20 2000').text).toContain('games are too long');
  });

  test("a confined App's worlds stay small", () => {
    expect(worldOf(lab({ isConfined: true }).type('9999 999 99999'))).toMatch(/^20-50-1000-/);
  });

  test("opens a file, and shows a bad one's error in place", () => {
    const game = lab({ files: { good: '6 3 1 0 100 0 0 0', bad: '6 3 1' } }).press('f');
    expect(game.type(`${game.folder}/bad`).press('enter').words).toContain('bad:2: the coin share is missing');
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
