import { parentPort } from 'node:worker_threads';
import { type GameRange, playGames } from '../../mario/odds/tally';
import { MarioGame } from '../../mario/rules/game';
import type { PlayedRange } from '../odds-runner';

let current: { key: string; game: MarioGame } | undefined;

function play({ world, seed, first, count, mostMoves }: GameRange): PlayedRange {
  const key = JSON.stringify([world, seed]);
  if (current?.key !== key) current = { key, game: new MarioGame({ world, seed, game: first }) };
  const started = performance.now();
  const tally = playGames(current.game, first, count, mostMoves);
  return { tally, milliseconds: performance.now() - started };
}

parentPort?.on('message', (ranges: readonly GameRange[]) => parentPort?.postMessage(ranges.map(play)));
