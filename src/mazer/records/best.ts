/** What runs of one course are compared by. A row of a per-map table has no ticks. */
export interface ScoreAndTicks {
  readonly score: number;
  readonly ticks?: number;
}

const ticksOf = ({ ticks = Number.MAX_SAFE_INTEGER }: ScoreAndTicks): number => ticks;

/** For sorting: the higher score first, and then the fewer ticks. */
export const bestFirst = (one: ScoreAndTicks, other: ScoreAndTicks): number =>
  other.score - one.score || ticksOf(one) - ticksOf(other);

/** Matching a best does not beat it. */
export const beats = (run: ScoreAndTicks, best: ScoreAndTicks | undefined): boolean =>
  !best || bestFirst(run, best) < 0;

export const bestOf = <Run extends ScoreAndTicks>(runs: readonly Run[]): Run | undefined =>
  runs.toSorted(bestFirst).at(0);

/** Those of one player's records that another of them beats. */
export function bettered<Run extends ScoreAndTicks>(runs: readonly Run[]): Run[] {
  const best = bestOf(runs);
  return runs.filter((run) => best && beats(best, run));
}
