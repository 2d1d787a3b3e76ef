import { sum } from '../../core/numbers';
import { ORDER_FAULTS } from '../verify/check/agreement';
import { OF_POSITIONS, withoutEchoes } from '../verify/check/causes';
import { oddsProblems, pool, type Statistics } from '../verify/odds/statistics';
import type { World } from '../world/world';
import { type LoggedRun, type TestRun, wasCutShort, wasStopped } from './run';
import { failureOf, type RunProblem } from './run-problems';

/** One cause, over all the runs. The words and the line are those of the smallest log that shows it. */
export interface Finding extends RunProblem {
  /** How many runs show it. */
  readonly runs: number;
  /** Whether it takes those runs together to show it, as wrong odds may. */
  readonly isPooled: boolean;
  readonly log: string | null;
  readonly world: World;
}

/** A log of fewer moves gives too little to learn its layout from. */
const LEAST_MOVES = 3;

const hasOrderFault = ({ log }: TestRun): boolean =>
  log?.report.problems.some(({ cause }) => ORDER_FAULTS.some((orderFault) => orderFault === cause)) === true;

export const isTiny = ({ log }: TestRun): boolean => (log?.report.moves || Infinity) < LEAST_MOVES;

/** What a run shows, less what only its shortness or its failure makes it seem to show. */
function problemsOf(run: TestRun, runs: readonly TestRun[]): readonly RunProblem[] {
  const { log } = run;
  const failure = failureOf(run);
  // One program has one layout and one order of doing things, even where a log is too short to show them.
  const isOddOne = hasOrderFault(run) !== 3 * runs.filter(hasOrderFault).length >= runs.length;
  const isOutweighed = isTiny(run) && !runs.every(isTiny);
  const mayBeMisread = ({ kind, cause, rule }: RunProblem) =>
    (isOddOne && OF_POSITIONS.includes(cause)) || (isOutweighed && (kind !== 'rule' || rule === 'parts'));
  const problems = log?.report.problems.filter((problem) => !mayBeMisread(problem)) ?? [];
  if (!failure) return problems;
  if (!log?.report.readable) return [failure];
  if (!wasStopped(run) && !wasCutShort(run)) return [failure, ...problems];
  // A log that a failure cut short lacks its ending, and its last move may be half written.
  const isSure = ({ kind, line, quotes = [] }: RunProblem) =>
    kind === 'rule' && line !== null && quotes.every((quote) => quote.line < log.report.lastMoveLine);
  return [failure, ...problems.filter(isSure)];
}

const sizeOf = (run: TestRun): number => (run.log ? run.log.bytes * (isTiny(run) ? 1000 : 1) : Number.MAX_VALUE);
const bySize = (one: TestRun, other: TestRun): number => sizeOf(one) - sizeOf(other);

export function findingOf(problem: RunProblem, { log, world }: TestRun, runs: number, isPooled = false): Finding {
  return { ...problem, runs, isPooled, log: log?.report.file ?? null, world };
}

/** Each cause once: failures of the run, then by how early in a log it usually shows. */
export function findingsOf(runs: readonly TestRun[]): Finding[] {
  const found = runs
    .toSorted(bySize)
    .flatMap((run) => problemsOf(run, runs).map((problem, place) => ({ ...problem, run, place })));
  const seen = withoutEchoes(found);
  const ranked = [...new Set(seen.map(({ cause }) => cause))].map((cause) => {
    const all = seen.filter((problem) => problem.cause === cause);
    const sure = all.filter(({ kind }) => kind !== 'unread');
    const shown = sure.length > 0 ? sure : all;
    const { run, place, ...problem } = shown[0];
    const count = new Set(shown.map((one) => one.run)).size;
    const usualPlace = sum(shown.map((one) => one.place)) / shown.length;
    // A cause that few logs show may come first in those by chance.
    const rank = problem.rule === 'runs' ? -1 : (usualPlace + 1) * Math.sqrt(runs.length / count);
    return { finding: findingOf(problem, run, count), rank };
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ finding }) => finding);
}

/** Wrong odds, each with the smallest log that shows them by itself, or else with the smallest that adds to them. */
export function oddsFindingsOf(statistics: Statistics, pooled: readonly LoggedRun[]): Finding[] {
  const runs = pooled.toSorted(bySize);
  return oddsProblems(statistics).map((problem) => {
    const shows = ({ log }: LoggedRun) => oddsProblems(pool([log.report])).some(({ rule }) => rule === problem.rule);
    return findingOf(problem, runs.find(shows) ?? runs[0], runs.length, true);
  });
}
