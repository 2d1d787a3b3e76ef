import { parentPort } from 'node:worker_threads';
import { Board } from '../../core/board';
import { remember } from '../../core/remember';
import { findPar, type Par } from '../../mazer/par/par';
import type { ParRequest } from '../par-finder';

const MOST_REMEMBERED = 20;

/** An arcade's guests ask about the same few maps. Oldest first. */
const known = new Map<string, Par>();

parentPort?.on('message', (request: ParRequest) => {
  const key = JSON.stringify(request);
  const par = known.get(key) ?? findPar(Board.fromLines(request.rows), request.rules);
  remember(known, key, par, MOST_REMEMBERED);
  parentPort?.postMessage(par);
});
