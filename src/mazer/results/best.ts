import { millisecondsOf, type Timed } from '../race/time';

/** What runs of one course are compared by. A row of a per-map table has only its score. */
export interface ScoreAndTime extends Timed {
  readonly score: number;
}

const UNKNOWN = Number.MAX_SAFE_INTEGER;

/** A run whose speed was not recorded is ranked as if it had been normal. */
const timeOf = ({ ticks, dashes, speed = 'normal' }: Timed): number =>
  millisecondsOf({ ticks, dashes, speed }) ?? UNKNOWN;

/** For sorting: the higher score first, and then the shorter time. */
export const bestFirst = (one: ScoreAndTime, other: ScoreAndTime): number =>
  other.score - one.score || timeOf(one) - timeOf(other);

/** Matching a best does not beat it. */
export const beats = (run: ScoreAndTime, best: ScoreAndTime | undefined): boolean => !best || bestFirst(run, best) < 0;

export const bestOf = <Run extends ScoreAndTime>(runs: readonly Run[]): Run | undefined =>
  runs.toSorted(bestFirst).at(0);

/** The run with the best medal. Where a point takes two ticks to go, that need not be the best run. */
export const fewestTicksOf = <Run extends ScoreAndTime>(runs: readonly Run[]): Run | undefined =>
  runs.toSorted((one, other) => (one.ticks ?? UNKNOWN) - (other.ticks ?? UNKNOWN) || bestFirst(one, other)).at(0);

/** Of one player's runs, those to keep: their best, and the one with their medal. Of equal runs, the first. */
export function worthKeeping<Run extends ScoreAndTime>(runs: readonly Run[]): Run[] {
  const kept = [bestOf(runs), fewestTicksOf(runs)];
  return runs.filter((run) => kept.includes(run));
}
