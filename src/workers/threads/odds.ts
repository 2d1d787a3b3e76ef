import { parentPort } from 'node:worker_threads';
import { playGames } from '../../mario/odds/tally';
import { MarioGame } from '../../mario/rules/game';
import type { GameRange, PlayedRange } from '../odds-runner';

let current: { key: string; game: MarioGame } | undefined;

parentPort?.on('message', ({ order, point, world, seed, first, count }: GameRange) => {
  const key = JSON.stringify([world, seed]);
  if (current?.key !== key) current = { key, game: new MarioGame({ world, seed, game: first }) };
  const started = performance.now();
  const tally = playGames(current.game, first, count);
  parentPort?.postMessage({ order, point, tally, milliseconds: performance.now() - started } satisfies PlayedRange);
});
