import { expect, test } from 'vitest';
import { cellOf } from '../../../src/core/board';
import { endingLine, logChunks, logSize, moveLine } from '../../../src/mario/log/log';
import { MarioGame } from '../../../src/mario/rules/game';
import { world } from '../../support/worlds';

const optionsOf = (values, game = 0, grids = true) => ({ world: world(values), seed: 'log', game, grids });
const logOf = (options) => Array.from(logChunks(options), (chunk) => Buffer.from(chunk).toString()).join('');

const ACTION =
  '(Mario collected a coin|Mario ate a mushroom|Mario fought (a Goomba|a Koopa|the level boss) and (won|lost)|The position is empty|Mario warped)';
const LINE = String.raw`Level [1-3] \| Position \([0-2],[0-2]\) \| PL[0-2] \| ${ACTION} \| Lives \d+ \| Coins \d+ \| Next (UP|DOWN|LEFT|RIGHT|STAY PUT)\n`;
const grid = (cells) => String.raw`([${cells}]{3}\n){3}\n`;
const ENDING = String.raw`Mario (won|lost) the game in \d+ moves?\.\n`;

test('a log is the levels, then a line and a grid for each move, then the ending', () => {
  for (let game = 0; game < 30; game++) {
    const [full, bare] = [true, false].map((grids) => logOf(optionsOf('3 3 2 20 20 20 20 20', game, grids)));
    expect(full).toMatch(new RegExp(`^(${grid('xcmgkbw')}){3}(${LINE}${grid('xcmgkbwH')})+${ENDING}$`));
    expect(bare).toMatch(new RegExp(`^(${grid('xcmgkbw')}){3}(${LINE})+${ENDING}$`));
    expect(bare.match(/^(Level|Mario).*/gm)).toEqual(full.match(/^(Level|Mario).*/gm));
  }
});

test('a game of one move says "1 move"', () => {
  const logs = Array.from({ length: 20 }, (_, game) => logOf(optionsOf('1 1 1 0 100 0 0 0', game)));
  const line = (result, lives) =>
    `Level 1 | Position (0,0) | PL0 | Mario fought the level boss and ${result} | Lives ${lives} | Coins 0 | Next STAY PUT`;
  expect(new Set(logs)).toEqual(
    new Set([
      `b\n\n${line('won', 1)}\nH\n\nMario won the game in 1 move.\n`,
      `b\n\n${line('lost', 0)}\nH\n\nMario lost the game in 1 move.\n`,
    ]),
  );
});

test.each([true, false])('whether it passes a limit is known exactly beforehand (grids: %s)', (grids) => {
  const options = optionsOf('3 30 50 25 47 8 8 12', 0, grids);
  const { length } = logOf(options);
  expect(logSize(options, 9 * length) / length).toBeCloseTo(1, 1);
  expect([logSize(options, length), logSize(options, length - 1)]).toEqual([length, Infinity]);
});

/** The log as the manual describes it, made the slow way. */
function plainLogOf(options) {
  const game = new MarioGame(options);
  const gridOf = (board) => `${board.toLines().join('\n')}\n\n`;
  let log = Array.from(game.untouchedLevels(), gridOf).join('');
  for (game.start(options.game); game.state.outcome === 'playing'; ) {
    game.advance(1);
    const board = game.board.clone();
    board.cells[game.state.position] = cellOf('H');
    log += `${moveLine(game)}\n${options.grids ? gridOf(board) : ''}`;
  }
  return `${log}${endingLine(game.state)}\n`;
}

test.each([
  ['lives that pass 10 and 100, over several pieces', '130 12 9 90 4 2 2 2', false],
  ['grids that lie across pieces', '3 25 100 25 47 8 8 12', true],
  ['opening levels larger than a piece', '2 600 1 0 0 0 100 0', true],
  ['a million lives', '11 3 1000000 20 20 20 20 20', true],
])('the quick writer and the plain one agree on %s', (_, values, grids) => {
  const options = optionsOf(values, 0, grids);
  const [quick, plain] = [logOf, plainLogOf].map((write) => write(options).split('\n'));
  const wrong = plain.findIndex((line, index) => line !== quick[index]);
  expect([quick.length, quick[wrong]]).toEqual([plain.length, plain[wrong]]);
});
