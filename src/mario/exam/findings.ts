import { isSymptom } from '../verify/check/causes';
import { isSuspicion } from '../verify/check/ledger';
import { oddsProblems, pool, type Statistics } from '../verify/odds/statistics';
import type { World } from '../world/world';
import { mishapOf, type TrialProblem } from './mishaps';
import type { LoggedTrial, Trial } from './trial';

/** One cause, over all the runs. The words and the line are those of the smallest log that shows it. */
export interface Finding extends TrialProblem {
  /** How many runs show it. */
  readonly runs: number;
  /** Whether it takes those runs together to show it, as wrong odds may. */
  readonly isPooled: boolean;
  readonly log: string | null;
  readonly world: World;
}

const ENDING_RULES: readonly string[] = ['ending', 'total', 'readable'];

/** A log that a mishap cut short lacks its ending, and its last move may be half written. Neither is a new fault. */
function problemsOf(trial: Trial): readonly TrialProblem[] {
  const { log, world } = trial;
  const mishap = mishapOf(trial);
  const problems = log?.report.problems ?? [];
  if (!mishap) return problems;
  if (!log || !problems.some(({ rule }) => ENDING_RULES.includes(rule))) return [mishap, ...problems];
  const lastMoveLines = world.size + 12;
  const isSure = ({ kind, line }: TrialProblem) => kind === 'rule' && line !== null && line < log.lines - lastMoveLines;
  return [mishap, ...problems.filter(isSure)];
}

const bySize = (one: Trial, other: Trial): number => (one.log?.bytes ?? Infinity) - (other.log?.bytes ?? Infinity) || 0;

const findingOf = (problem: TrialProblem, { log, world }: Trial, runs: number, isPooled = false): Finding => ({
  ...problem,
  runs,
  isPooled,
  log: log?.report.file ?? null,
  world,
});

/** Each cause once. Beside a certain fault, one that we only suspect is most likely its effect, and is left out. */
export function findingsOf(trials: readonly Trial[]): Finding[] {
  const found = trials.toSorted(bySize).flatMap((trial) => problemsOf(trial).map((problem) => ({ problem, trial })));
  const hasFault = found.some(({ problem }) => problem.kind === 'rule' && problem.rule !== 'runs');
  const isCertain = (cause: string) =>
    found.some(({ problem }) => problem.cause === cause && problem.kind !== 'unread');
  const seen = found.filter(
    ({ problem }) => !(hasFault && isSuspicion(problem)) && !isSymptom(problem.cause, isCertain),
  );
  return [...new Set(seen.map(({ problem }) => problem.cause))].map((cause) => {
    const all = seen.filter(({ problem }) => problem.cause === cause);
    const sure = all.filter(({ problem }) => problem.kind !== 'unread');
    const shown = sure.length > 0 ? sure : all;
    return findingOf(shown[0].problem, shown[0].trial, new Set(shown.map(({ trial }) => trial)).size);
  });
}

/** Wrong odds, each with the smallest log that shows them by itself, or else with the smallest that adds to them. */
export function oddsFindingsOf(statistics: Statistics, pooled: readonly LoggedTrial[]): Finding[] {
  const trials = pooled.toSorted(bySize);
  return oddsProblems(statistics).map((problem) => {
    const shows = ({ log }: LoggedTrial) => oddsProblems(pool([log.report])).some(({ rule }) => rule === problem.rule);
    return findingOf(problem, trials.find(shows) ?? trials[0], trials.length, true);
  });
}
