import { expect, test } from 'vitest';
import { WinTally } from '../../../src/mario/show/game-series';

test('counts each game once, in bounded memory', () => {
  const tally = new WinTally();
  for (let game = 0; game < 30_000; game++) tally.add('a', game, game % 3 === 0);
  tally.add('a', 7, true);
  tally.add('b', 7, true);
  expect([tally.games, tally.wins]).toEqual([30_001, 10_001]);
  expect(JSON.stringify(tally).length).toBeLessThan(20_000);
});
