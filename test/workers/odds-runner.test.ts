import { expect, test } from 'vitest';
import { summarise } from '../../src/mario/odds/summary';
import { playGames } from '../../src/mario/odds/tally';
import { MarioGame } from '../../src/mario/rules/game';
import { OddsRun } from '../../src/workers/odds-runner';
import { ThreadPool } from '../../src/workers/thread-pool';
import { world } from '../support/worlds';

test('a stop does not wait for the games under way', async () => {
  // No file may hold this world. One game of it takes an hour.
  const endless = world('100000000 100 1000000000 25 47 8 8 12');
  const given = [];
  const run = new OddsRun(new ThreadPool('odds', 2), {
    worlds: [endless],
    seed: 's',
    games: 9,
    onOdds: (odds) => given.push(odds),
  });
  setTimeout(() => run.stop(), 300);
  await run.finished;
  expect([given, run.peek()]).toEqual([[], undefined]);
});

test('a stopped run has counted exactly the first so many games, however its threads raced', async () => {
  const uneven = world('2 60 2 25 47 8 8 12');
  const given = [];
  let calls = 0;
  const run = new OddsRun(new ThreadPool('odds', 4), {
    worlds: [uneven],
    seed: 's',
    games: 1e9,
    onOdds: (odds) => given.push(odds),
    onProgress: () => ++calls === 9 && run.stop(),
  });
  await run.finished;
  const tally = playGames(new MarioGame({ world: uneven, seed: 's', game: 0 }), 0, given[0].games);
  expect(given).toEqual([{ ...summarise(tally, uneven, 's', 1e9), partial: true }]);
});

test('a sweep of many small worlds gives each world its own games', async () => {
  const worlds = Array.from({ length: 40 }, (_, lives) => world(`2 5 ${lives + 1} 20 20 20 20 20`));
  const pool = new ThreadPool('odds', 2);
  const given = [];
  await new OddsRun(pool, { worlds, seed: 's', games: 50, onOdds: (odds) => given.push(odds) }).finished;
  const oddsOf = (one) => summarise(playGames(new MarioGame({ world: one, seed: 's', game: 0 }), 0, 50), one, 's', 50);
  expect(given).toEqual(worlds.map(oddsOf));
  await pool.close();
});
