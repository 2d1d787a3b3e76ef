import { expect, test } from 'vitest';
import { WinTally } from '../../../src/mario/show/win-tally';

test('counts each game once, in bounded memory, with samples that are true', () => {
  const tally = new WinTally();
  for (let game = 0; game < 30_000; game++) tally.add('a', game, game % 3 === 0);
  tally.add('a', 7, true);
  tally.add('b', 7, true);
  expect([tally.games, tally.wins]).toEqual([30_001, 10_001]);
  expect(JSON.stringify(tally).length).toBeLessThan(20_000);
  expect(tally.samples.filter(({ games, wins }) => wins !== Math.ceil(games / 3))).toEqual([]);
});
