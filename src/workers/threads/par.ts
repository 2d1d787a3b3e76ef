import { parentPort } from 'node:worker_threads';
import { Board } from '../../core/board';
import { findPar } from '../../mazer/par/par';
import type { ParRequest } from '../par-finder';

parentPort?.on('message', ({ rows, rules }: ParRequest) => {
  parentPort?.postMessage(findPar(Board.fromLines(rows), rules));
});
