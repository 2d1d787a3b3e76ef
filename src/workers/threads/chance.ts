import { parentPort } from 'node:worker_threads';
import { Rater } from '../../mario/show/chance';
import type { ChanceRequest } from '../chance-finder';

let current: { key: string; rater: Rater } | undefined;

parentPort?.on('message', ({ id, move }: ChanceRequest) => {
  const key = JSON.stringify(id);
  if (current?.key !== key) current = { key, rater: new Rater(id) };
  parentPort?.postMessage(current.rater.rate(move));
});
