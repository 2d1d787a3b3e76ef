import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { logChunks } from '../../../src/mario/log/log';
import { WatchScene } from '../../../src/ui/mario/watch';
import { TestApp } from '../../support/app';
import { world } from '../../support/worlds';

const SMALL = '3 5 3 48 10 14 14 14';

function watching(values = SMALL, game = 0, options = {}) {
  const app = new TestApp(options);
  return app.open(new WatchScene(app.app, { name: 'test', world: world(values) }, 'ui', game));
}

const logOf = (values, game, grids = false) =>
  Array.from(logChunks({ world: world(values), seed: 'ui', game, grids }), (chunk) =>
    Buffer.from(chunk).toString(),
  ).join('');
const movesOf = (values, game) => logOf(values, game).match(/^Level.*/gm);
const moveShown = ({ text }) => Number(/Move +([\d,]+)/.exec(text)[1].replaceAll(',', ''));
const gameWith = (pattern) => Array.from({ length: 300 }).findIndex((_, game) => pattern.test(logOf(SMALL, game)));

describe('watching', () => {
  test.each(['won', 'lost'])('shows each move of the log, one a tick, to the screen for a game %s', (outcome) => {
    const number = gameWith(new RegExp(`Level 2[\\s\\S]*Mario ${outcome} the`));
    const game = watching(SMALL, number);
    for (const line of movesOf(SMALL, number)) {
      const [, level, position, lives, coins] = /Level (\d) \| Position \((.*)\).*Lives (\d+) \| Coins (\d+)/.exec(
        line,
      );
      expect(game.ticks(1).text).toMatch(
        new RegExp(
          `at \\(${position}\\)[\\s\\S]*Level +${level}/3[\\s\\S]*Lives +${lives} *\\D[\\s\\S]*Coins +${coins}/20`,
        ),
      );
    }
    expect([game.text.includes(logOf(SMALL, number).split('\n').at(-2)), game.clock.timers]).toEqual([true, []]);
  });

  test('pauses, steps both ways, and restarts', () => {
    const game = watching('3 10 9 25 47 8 8 12').ticks(5).press('space').ticks(5);
    const paused = game.text;
    expect([moveShown(game), moveShown(game.press('right')), game.press('left').text]).toEqual([5, 6, paused]);
    expect(moveShown(game.press('r').ticks(2))).toBe(2);
  });

  test('jumps to the next fight and the next level', () => {
    const number = gameWith(/Level 3/);
    const moveOf = (pattern) => movesOf(SMALL, number).findIndex((line) => pattern.test(line)) + 1;
    expect(moveShown(watching(SMALL, number).press('f'))).toBe(moveOf(/fought/));
    expect(moveShown(watching(SMALL, number).press('l'))).toBe(moveOf(/Level 2/));
  });

  test('runs from one move a second to thousands', () => {
    const movesAfter = (key) =>
      moveShown(
        watching('9 60 1000 25 47 8 8 12')
          .press(...Array(9).fill(key))
          .wait(1000),
      );
    expect([movesAfter('down'), movesAfter('up')]).toEqual([1, 10_000]);
  });

  test.each([
    ['a fight', /Goomba and won/, /\\H\/[\s\S]*Stomped a Goomba {2}/],
    ['a death', /PL0.*Koopa and lost.*Lives [1-9]/, /xHx[\s\S]*Lost a life to a Koopa {2}/],
    ['an extra life', /coin \| Lives \d \| Coins 0/, /\*H\*[\s\S]*1UP! 20 coins earn a life {2}/],
    ['a warp', /warped/, /\|H\|[\s\S]*Warped to level \d {2}/],
  ])('%s has a moment that shows without colour', (_, line, moment) => {
    const number = gameWith(line);
    const move = movesOf(SMALL, number).findIndex((one) => line.test(one)) + 1;
    expect(watching(SMALL, number, { colours: 0 }).press('g').type(`${move}`).press('enter').text).toMatch(moment);
  });

  test('a level larger than the window scrolls with Mario, round the torus', () => {
    const game = watching('1 24 1000 25 47 8 8 12').press('space');
    const places = new Set();
    for (let move = 0; move < 300 && !game.press('right').text.includes('the game in'); move++) {
      const rows = game.lines.slice(1, 21).map((line) => line.slice(0, 43));
      const row = rows.findIndex((line) => line.includes('H'));
      expect([row >= 4 && row <= 15, Math.abs(rows[row].indexOf('H') - 20) <= 12]).toEqual([true, true]);
      places.add(/at \((\d+)/.exec(game.text)[1]);
    }
    expect(places.size).toBeGreaterThan(8);
  });

  test('takes a typed seed, in which Q is a letter', () => {
    expect(watching().press('t').type('quiq').press('enter').lines[0]).toContain('seed quiq');
  });

  test("saves this game's log, but never over a file", async () => {
    const game = watching().ticks(2);
    const path = join(game.folder, 'game.log');
    await game.press('s').type(path).press('enter').saved();
    expect(readFileSync(path, 'utf8')).toBe(logOf(SMALL, 0, true));
    expect(game.press('s').type(path).press('enter').text).toContain('exists already');
  });
});

describe('the lab', () => {
  test('watches a shipped world', () => {
    expect(new TestApp().press('l', 'down', 'enter').text).toMatch(/pocket[\s\S]*Level +1\/2/);
  });

  test('checks the eight numbers as they are typed', () => {
    const game = new TestApp().type('l7 4 2 30 ').press('enter');
    expect(game.text).toContain('the five shares sum to 105');
    expect(game.type('42').press('enter').text).toMatch(/your own[\s\S]*Level +1\/7/);
  });

  test("opens a file, and shows a bad one's error in place", () => {
    const game = new TestApp({ files: { good: '6 3 1 0 100 0 0 0', bad: '6 3 1' } }).type('lf');
    expect(game.type(`${game.folder}/bad`).press('enter').text).toContain('bad:2: the coin share is missing');
    expect(game.press('ctrl-u').type(`${game.folder}/good`).press('enter', 'enter').text).toMatch(/Level +1\/6/);
  });

  test('gives the odds, and watches one of the games that it counted', async () => {
    const game = new TestApp().press('l', 'down', 'o');
    await vi.waitUntil(() => game.text.includes('of 100,000 games'), { timeout: 30_000 });
    expect(game.text).toMatch(/Win rate 6[01]\.\d\d%[\s\S]*Goomba +Koopa +Boss/);
    expect(game.press('l', 'end').text).toContain('Mario lost the game');
  });
});
