import { describe, expect, test } from 'vitest';
import { recordLog } from '../../../src/mario/show/recording';
import { WatchLogScene } from '../../../src/ui/mario/watch-log';
import { TestApp } from '../../support/app';
import { gameWith, goTo, gridShown, logOf, moveShown, movesOf, panelOf, SMALL } from './support';

const UNCOMPRESSED = { compress: (text) => Buffer.from(text), decompress: (bytes) => bytes.toString() };
const GAME = gameWith(/(Level 1.*empty.*\n.*){3}[\s\S]*Koopa and lost[\s\S]*Level 3/);
const LOG = logOf(SMALL, GAME, true);

function watchingLog(text, options = { colours: 0 }) {
  const app = new TestApp(options);
  return app.open(new WatchLogScene(app.app, recordLog([text], 'their.log', undefined, UNCOMPRESSED)));
}

/** The log with one move's line changed, and the number of that line. */
function spoilt(log, move, change) {
  const lines = log.split('\n');
  const at = lines.flatMap((line, index) => (line.startsWith('Level') ? [index] : []))[move - 1];
  return { text: lines.with(at, change(lines[at])).join('\n'), line: at + 1 };
}

describe('watching a log', () => {
  test.each([
    ['with grids', LOG],
    ['without them', logOf(SMALL, GAME)],
  ])("%s shows each move's grid and its own line", (_, text) => {
    const game = watchingLog(text);
    for (const [, line, grid] of LOG.matchAll(/^(Level.*)\n([\s\S]*?)\n\n/gm)) {
      game.press('right');
      expect([gridShown(game), panelOf(game)]).toEqual([grid, expect.stringContaining(line)]);
    }
    expect(game.press('right').text).toMatch(new RegExp(`${LOG.split('\n').at(-2)}.*nothing wrong`, 's'));
  });

  test('with no grid at all, shows only the cells that he has been to', () => {
    const game = watchingLog(logOf(SMALL, GAME).replace(/^[xcmgkbw]*\n/gm, ''));
    expect(gridShown(goTo(game, 1)).replace('H', '')).toMatch(/^[?\n]+$/);
  });

  test('X jumps to a problem, and shows it with its line', () => {
    const { text, line } = spoilt(LOG, 6, (one) => one.replace(/Coins \d+/, 'Coins 17'));
    const game = watchingLog(text).press('x');
    expect(panelOf(game)).toMatch(new RegExp(`line ${line} .*Coins 17.*Broken rule`));
    expect(game.text).toContain('Move 6');
  });

  test("X reaches the ending's problem, and then comes round", () => {
    const { text } = spoilt(LOG, 6, (one) => one.replace(/Coins \d+/, 'Coins 17'));
    const game = watchingLog(text.replace(/in \d+ moves/, 'in 9999 moves')).press('x', 'x');
    expect(panelOf(game)).toMatch(/9,?999/);
    expect(game.press('x').text).toContain('Move 6');
  });

  test('a clean log offers no jump', () => {
    const game = watchingLog(LOG).press('x');
    expect([game.text.includes('next problem'), game.text.includes('No problems'), moveShown(game)]).toEqual([
      false,
      true,
      0,
    ]);
  });

  test('one that is cut short says so, and invents no result', () => {
    const moves = movesOf(SMALL, GAME).slice(0, 5);
    const text = logOf(SMALL, GAME);
    expect(watchingLog(text.slice(0, text.indexOf(moves[0])) + moves.join('\n')).press('end').text).toContain(
      'The log stops after 5 moves.',
    );
  });

  test('control characters in its lines stay text', () => {
    const { text } = spoilt(LOG, 1, (one) => `${one} \x1b[2J`);
    expect(goTo(watchingLog(text), 1).text).not.toContain('\x1b');
  });
});
