import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { Rater } from '../../../src/mario/show/chance';
import { TestApp } from '../../support/app';
import { posixTest } from '../../support/platform';
import { world } from '../../support/worlds';
import {
  CLASSIC,
  frames,
  gameWith,
  goTo,
  gridShown,
  logOf,
  moveShown,
  movesOf,
  panelOf,
  SMALL,
  watching,
} from './support';

const PLAIN = { colours: 0 };
const gridCellsOf = ({ frame, lines }) =>
  lines.slice(2, 22).map((line, y) => line.slice(0, 44) + frame.styles.slice((y + 2) * 80, (y + 2) * 80 + 44));

describe('playing', () => {
  test.each([
    ['won', []],
    ['lost', []],
    ['won', ['down']],
  ])("shows every move's grid and figures in order, for a game %s after the keys %j", (outcome, keys) => {
    const number = gameWith(new RegExp(`Level 2[\\s\\S]*Mario ${outcome} the`));
    const game = watching(SMALL, number, PLAIN).press(...keys);
    const logged = [...logOf(SMALL, number, true).matchAll(/^(Level.*)\n([\s\S]*?)\n\n/gm)];
    const lines = new Set();
    const grids = new Set();
    for (const _ of frames(game)) {
      const move = moveShown(game);
      if (!(move > 0)) continue;
      const [, line, grid] = logged[move - 1];
      expect(gridShown(game)).toBe(grid);
      grids.add(move);
      if (!panelOf(game).includes(line)) continue;
      lines.add(move);
      const [, level, lives, coins] = /Level (\d).*Lives (\d+) \| Coins (\d+)/.exec(line);
      expect(panelOf(game)).toMatch(new RegExp(`Level ${level}/3.*Lives ${lives} .*Coins ${coins}/20`));
    }
    expect([...lines]).toEqual(logged.map((_, index) => index + 1));
    expect(grids.size).toBe(logged.length);
    expect(game.text).toContain(logOf(SMALL, number).split('\n').at(-2));
  });

  test('pauses, steps both ways at once, and restarts', () => {
    const game = watching('3 10 9 25 47 8 8 12').press('down').ticks(5).press('space').ticks(5);
    const paused = game.text;
    expect([moveShown(game), moveShown(game.press('right')), game.press('left').text]).toEqual([5, 6, paused]);
    expect([game.clock.timers, moveShown(game.press('r').ticks(2))]).toEqual([[], 2]);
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

  test('takes a typed seed, in which Q is a letter', () => {
    expect(watching().press('t').type('quiq').press('enter').lines[0]).toContain('seed quiq');
  });

  test('drawing again changes nothing', () => {
    const game = watching('2 30 9 25 47 8 8 12');
    for (const _ of frames(game, 15_000)) {
      const { text } = game;
      game.app.redraw();
      expect(game.text).toBe(text);
    }
  });
});

describe('events', () => {
  const moveWith = (line) => {
    const number = gameWith(line);
    return [number, movesOf(SMALL, number).findIndex((one) => line.test(one)) + 1];
  };

  test.each([
    ['a fight', /Goomba and won/, '\\H/', /Stomped a Goomba Mario 80%.* 20% Goomba/],
    ['a death', /PL0.*Koopa and lost.*Lives [1-9]/, 'xHx', /Lost a life to a Koopa Mario 65%/],
    ['an extra life', /coin \| Lives \d \| Coins 0/, '*H*', /1UP! 20 coins earn a life/],
    ['a warp', /warped/, '|H|', /Warped to level \d/],
    ['a boss', /boss and won/, '\\H/', /Beat the boss!/],
    ['a new level', /Level 2/, 'H', /Level 2\/3/],
    ['the rescue', /Level 3.*boss and won/, '\\H/', /Beat the boss!/],
  ])('%s shows in plain ASCII: on his cell, and in words', (_, line, face, words) => {
    const [number, move] = moveWith(line);
    const game = goTo(watching(SMALL, number, { colours: 0, unicode: false }), move);
    expect([game.text, panelOf(game)]).toEqual([expect.stringContaining(face), expect.stringMatching(words)]);
  });

  test('a fight gives the odds beside the grid, and nothing of the result before the blow', () => {
    const [number, move] = moveWith(/PL0.*Koopa and lost/);
    const game = goTo(watching(SMALL, number, PLAIN), move - 1);
    const status = () => game.lines.slice(2, 4).map((text) => text.slice(44));
    const before = status();
    game.press('space').wait(300);
    expect([status(), game.text.includes('H k'), /lost|Next/i.test(game.text)]).toEqual([before, true, false]);
    expect(panelOf(game)).toMatch(/He meets a Koopa… Mario 65% .* 35% Koopa/);
    expect(moveShown(game.press('right'))).toBe(move);
  });

  test('the words for an event do not follow him to the next level', () => {
    const number = gameWith(/warped.*\nLevel 2.*empty/);
    const game = goTo(watching(SMALL, number), movesOf(SMALL, number).findIndex((one) => one.includes('warped')) + 1);
    expect([game.text.includes('Warped'), game.press('right').text.includes('Warped')]).toEqual([true, false]);
  });

  test('a fight on arriving is shown on the new level', () => {
    const number = gameWith(/warped.*\nLevel 2.*Goomba/);
    const game = goTo(
      watching(SMALL, number),
      movesOf(SMALL, number).findIndex((one) => one.startsWith('Level 2')),
    );
    expect(panelOf(game.press('space').wait(1500))).toMatch(/Level 2\/3.*He meets a Goomba/);
  });

  test('a death is told once', () => {
    const [number, move] = moveWith(/PL0.*and lost/);
    const game = goTo(watching(SMALL, number, { width: 200, height: 50 }), move);
    expect(game.text.match(/Lost a life/g)).toHaveLength(1);
  });

  test.each([
    [80, 24],
    [120, 35],
    [200, 24],
    [200, 50],
  ])('at %ix%i nothing covers the grid in a boss fight, and the legend stays', (width, height) => {
    const game = watching('1 2 9 0 100 0 0 0', 1, { width, height, ...PLAIN });
    for (const _ of frames(game)) {
      if (!game.text.includes('the game in')) expect(game.text).toMatch(/◄.*H.*►[\s\S]*Mario.*coin.*pipe/);
    }
    expect(game.text).toContain('the game in');
  });
});

describe('the grid', () => {
  test('V swaps the sprites for the letters, which are all that a plain terminal gets', () => {
    const game = goTo(watching(), 1);
    const grid = logOf(SMALL, 0, true).split('\n\n')[3].split('\n').slice(1).join('\n');
    expect([gridShown(game), gridShown(game.press('v')), gridShown(game.press('v'))]).toEqual(['', grid, '']);
    expect(gridShown(goTo(watching(SMALL, 0, { unicode: false }), 1))).toBe(grid);
  });

  test('a level larger than the window scrolls with Mario, round the torus', () => {
    const game = watching('1 24 1000 25 47 8 8 12', 0, PLAIN).press('space');
    const places = new Set();
    for (let move = 0; move < 300 && !game.press('right').text.includes('the game in'); move++) {
      expect(gridShown(game)).toMatch(/\n.+H.+\n/);
      places.add(/at \((\d+)/.exec(game.text)[1]);
    }
    expect(places.size).toBeGreaterThan(8);
  });

  test('the same move looks the same however it was reached', () => {
    const reached = gridCellsOf(goTo(watching(CLASSIC), 9));
    expect(gridCellsOf(goTo(watching(CLASSIC).press('end'), 9))).toEqual(reached);
  });

  test.each(['1 1 1 0 100 0 0 0', '2 2 1000000 0 0 50 50 0', '10000 2 1000000 25 47 8 8 12', '2 300 9 25 47 8 8 12'])(
    'the world %s shows in any window',
    (values) => {
      for (const [width, height] of [
        [80, 24],
        [81, 70],
        [300, 25],
        [133, 41],
      ]) {
        const game = watching(values, 0, { width, height }).wait(4000);
        expect(game.lines.slice(1, 3).join()).toMatch(/Level.*♥/);
        expect(game.press('end').wait(500).text).toMatch(/the game in.*Fights won/s);
      }
    },
  );
});

describe('the win chance', () => {
  const patience = { timeout: 60_000, interval: 20 };

  test('comes from another thread after the frame, and is the same on coming back to a move', async () => {
    const { share } = new Rater({ world: world(SMALL), seed: 'ui', game: 0 }).rate(3);
    const figure = new RegExp(`Win chance ${Math.round(100 * share)}% ─+$`, 'm');
    const game = goTo(watching(), 3);
    expect(game.text).toContain('working it out');
    await vi.waitUntil(() => figure.test(game.text), patience);
    expect(game.press('end', 'home', 'right', 'right', 'right').text).toMatch(figure);
  });
});

describe('the ending', () => {
  test('counts the fights as the log does', () => {
    const number = gameWith(/Koopa and lost.*Level 3/s);
    const count = (words) => movesOf(SMALL, number).filter((line) => line.includes(words)).length;
    const { text } = watching(SMALL, number).press('end');
    expect(text).toContain(`Koopa  ${count('Koopa and won')} of ${count('Koopa')}`);
  });

  test('has its keys in the middle of a large window', () => {
    const keys = watching(SMALL, 0, { width: 200, height: 50 }).press('end').lines[49];
    expect(Math.abs(keys.search(/\S/) - (200 - keys.length))).toBeLessThan(2);
  });

  test('with A, stays for 6 s before the next game', () => {
    const game = watching().press('end', 'a').wait(5999);
    expect([game.lines[0].includes('game 1'), game.wait(1).lines[0].includes('game 1')]).toEqual([false, true]);
  });

  test('A runs game after game, with a true tally in which a game counts once', () => {
    const game = watching().press('end', 'left', 'right', 'a', 'up', 'up');
    for (const _ of frames(game)) if (game.lines[0].includes('game 5')) break;
    const won = [0, 1, 2, 3, 4].filter((number) => logOf(SMALL, number).includes('Mario won')).length;
    expect(game.text).toContain(`won ${won}, lost ${5 - won}`);
    expect(game.press('a').wait(60_000).lines[0]).toContain('game 5');
  });
});

describe('saving the log', () => {
  test("saves this game's log, but never over a file", async () => {
    const game = watching().ticks(2);
    const path = join(game.folder, 'game.log');
    await game.press('s').type(path).press('enter').saved();
    expect(readFileSync(path, 'utf8')).toBe(logOf(SMALL, 0, true));
    expect(game.press('s').type(path).press('enter').text).toContain('exists already');
  });

  posixTest('takes a path as dragging writes it', async () => {
    const game = watching();
    await game.press('s').type(`${game.folder}/my\\ game.log `).press('enter').saved();
    expect(game.read('my game.log')).toBe(logOf(SMALL, 0, true));
  });
});

test('words that linger after an event say which move they tell of', () => {
  const game = new TestApp().go('watchMario', { name: 'test', world: world(CLASSIC) }, '18', 0);
  for (let frame = 0; frame < 300 && moveShown(game) < 17; frame++) game.ticks(1);
  expect(game.text).toMatch(/Stomped a Koopa on move 1[3-6]/);
});
