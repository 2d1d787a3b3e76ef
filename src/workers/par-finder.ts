import type { Board } from '../core/board';
import { remember } from '../core/remember';
import type { Par } from '../mazer/par/par';
import type { Rules } from '../mazer/rules/rules';
import { parKey, shippedPar } from '../store/par-table';
import type { ThreadPool } from './thread-pool';

const MOST_REMEMBERED = 200;

export interface ParRequest {
  readonly rows: string[];
  readonly rules: Rules;
}

export type ParPool = ThreadPool<ParRequest, Par>;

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
  /** Cancels the search under way. Absent while there is none. */
  private cancel: (() => void) | undefined;
  private announcement: NodeJS.Immediate | undefined;

  constructor(
    private readonly pool: ParPool,
    private readonly onFound: () => void,
    private readonly onError: (error: unknown) => void,
  ) {}

  parOf(board: Board, rules: Rules): Par | undefined {
    const key = parKey(board, rules);
    const par = this.known.get(key) ?? shippedPar(board, rules);
    if (!par) this.cancel ??= this.find(key, { rows: board.toLines(), rules });
    return par;
  }

  stop(): void {
    this.cancel?.();
    clearImmediate(this.announcement);
    // Busy for good, so that a late question starts nothing.
    this.cancel = () => {};
  }

  private find(key: string, request: ParRequest): () => void {
    const onAnswer = (par: Par) => {
      remember(this.known, key, par, MOST_REMEMBERED);
      this.cancel = undefined;
      // Not from the port's own handler, where one answer after another would keep the keys waiting.
      this.announcement = setImmediate(this.onFound);
    };
    return this.pool.run(request, { onAnswer, onError: this.onError });
  }
}
