import { expect, onTestFinished, test } from 'vitest';
import { playGames } from '../../src/mario/odds/tally';
import { MarioGame } from '../../src/mario/rules/game';
import { ThreadPool } from '../../src/workers/thread-pool';
import { world } from '../support/worlds';

const SMALL = world('3 5 3 48 10 14 14 14');
/** One game of it takes an hour. */
const ENDLESS = world('100000000 100 1000000000 25 47 8 8 12');

const range = (changes) => ({ order: 0, point: 0, world: SMALL, seed: 's', first: 0, count: 20, ...changes });

function poolOf(size) {
  const pool = new ThreadPool('odds', size);
  onTestFinished(() => pool.close());
  return pool;
}

test('a hundred users share two threads, and each gets the answer to its own question', async () => {
  const pool = poolOf(2);
  const seeds = Array.from({ length: 100 }, (_, index) => `seed ${index}`);
  const answers = Promise.all(seeds.map((seed) => pool.ask(range({ seed }))));
  expect([pool.threadCount, pool.jobCount]).toEqual([2, 100]);
  expect((await answers).map(({ tally }) => tally)).toEqual(
    seeds.map((seed) => playGames(new MarioGame({ world: SMALL, seed, game: 0 }), 0, 20)),
  );
  expect([pool.threadCount, pool.jobCount]).toEqual([2, 0]);
  await pool.close();
  expect(pool.threadCount).toBe(0);
});

test('a cancelled job, waiting or under way, is never heard of and holds nobody up', async () => {
  const pool = poolOf(1);
  const heard = [];
  const listener = { onAnswer: (answer) => heard.push(answer), onError: (error) => heard.push(error) };
  const cancels = [ENDLESS, SMALL].map((world) => pool.run(range({ world }), listener));
  const next = pool.ask(range({ count: 7 }));
  for (const cancel of cancels) cancel();
  expect([(await next).tally.games, heard]).toEqual([7, []]);
});

test('a job that kills its thread fails alone', async () => {
  const pool = poolOf(1);
  const outcomes = await Promise.allSettled([pool.ask(range({ world: null })), pool.ask(range())]);
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
});
