import { expect, test } from 'vitest';
import { logChunks, logSize } from '../../../src/mario/log/log';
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
