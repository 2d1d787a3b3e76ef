import { parentPort } from 'node:worker_threads';
import { MarioGame } from '../mario/game';
import { playGames } from '../mario/odds/tally';
import type { Batch, BatchResult } from '../system/odds-runner';

let current: { point: number; game: MarioGame } | undefined;

parentPort?.on('message', ({ point, world, seed, first, count }: Batch) => {
  if (current?.point !== point) current = { point, game: new MarioGame({ world, seed, game: first }) };
  const started = performance.now();
  const tally = playGames(current.game, first, count);
  parentPort?.postMessage({ point, tally, milliseconds: performance.now() - started } satisfies BatchResult);
});
