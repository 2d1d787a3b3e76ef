import { logChunks } from '../../../src/mario/log/log';
import { verifyLog } from '../../../src/mario/verify/verify';
import { worldOf } from '../../../src/mario/world/world';

export const world = (values) => worldOf(values.split(' ').map(Number));

export const BUSY = world('3 5 3 20 20 20 20 20');

export const verify = (text, inWorld?) => verifyLog([text], 'game.log', { world: inWorld });

/** A log written by Mazer itself. */
export function ownLog(inWorld, game, grids = true) {
  let text = '';
  for (const chunk of logChunks({ world: inWorld, seed: 'verify', game, grids })) text += Buffer.from(chunk).toString();
  return text;
}

/** The first log, of those that `make` gives for 0, 1, 2..., that is `wanted`. */
export function firstLog(make, wanted) {
  for (let game = 0; game < 500; game++) {
    const log = make(game);
    if (wanted(log)) return log;
  }
  throw new Error('no such game');
}

export const messagesOf = (report) => report.problems.map(({ message }) => message).join('\n');

export const causesOf = (report) => report.problems.map(({ cause }) => cause);
