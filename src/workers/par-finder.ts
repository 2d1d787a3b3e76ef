import type { Worker } from 'node:worker_threads';
import type { Board } from '../core/board';
import type { Par } from '../mazer/par/par';
import type { Rules } from '../mazer/rules/rules';
import { parKey, shippedPar } from './par-table';
import { startWorker } from './start-worker';

const MOST_REMEMBERED = 200;

export interface ParRequest {
  readonly rows: string[];
  readonly rules: Rules;
}

export interface ParSource {
  /** The par of a playable map, or `undefined` while it is not known yet. Never waits. */
  parOf(board: Board, rules: Rules): Par | undefined;
}

/**
 * Finds pars on another thread. There is no queue: a question asked while it is busy is dropped, and `onFound`
 * is the cue to ask again. So it never works on a map that the player has already moved on from.
 */
export class ParFinder implements ParSource {
  private readonly known = new Map<string, Par>();
  private worker: Worker | undefined;
  private isBusy = false;

  constructor(private readonly onFound: () => void) {}

  parOf(board: Board, rules: Rules): Par | undefined {
    const key = parKey(board, rules);
    const par = this.known.get(key) ?? shippedPar(board, rules);
    if (!par && !this.isBusy) this.find(key, { rows: board.toLines(), rules });
    return par;
  }

  private find(key: string, request: ParRequest): void {
    this.isBusy = true;
    this.worker ??= startWorker('par');
    this.worker.postMessage(request);
    this.worker.once('message', (par: Par) => {
      const [oldest] = this.known.keys();
      if (this.known.size >= MOST_REMEMBERED) this.known.delete(oldest);
      this.known.set(key, par);
      this.isBusy = false;
      // Not from the port's own handler, where one answer after another would keep the keys waiting.
      setImmediate(this.onFound);
    });
  }
}
