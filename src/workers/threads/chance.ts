import { parentPort } from 'node:worker_threads';
import { type ChanceRequest, Rater } from '../../mario/show/chance';

let current: { key: string; rater: Rater } | undefined;

parentPort?.on('message', ({ id, move }: ChanceRequest) => {
  const key = JSON.stringify(id);
  if (current?.key !== key) current = { key, rater: new Rater(id) };
  parentPort?.postMessage(current.rater.rate(move));
});
