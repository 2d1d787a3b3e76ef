import type { ChanceRequest, Rating } from '../mario/show/chance';
import type { ScanChanges, ScanRequest } from '../store/results/results';
import type { OddsPool } from './odds-runner';
import type { ParPool } from './par-finder';
import { ThreadPool } from './thread-pool';

/** A pool for each kind of work, so that a long run of the odds never keeps a par waiting. */
export interface ThreadPools {
  readonly par: ParPool;
  readonly chance: ThreadPool<ChanceRequest, Rating>;
  readonly odds: OddsPool;
  /** One thread, which remembers the files that it has checked. */
  readonly records: ThreadPool<ScanRequest, ScanChanges | undefined>;
}

export const makeThreadPools = (sizes: Record<'par' | 'chance' | 'odds', number>): ThreadPools => ({
  par: new ThreadPool('par', sizes.par),
  chance: new ThreadPool('chance', sizes.chance),
  odds: new ThreadPool('odds', sizes.odds),
  records: new ThreadPool('records', 1),
});
