import { sum } from '../../core/numbers';
import { withoutEchoes } from '../verify/check/causes';
import { oddsProblems, pool, type Statistics } from '../verify/odds/statistics';
import type { FirstMove } from '../verify/report/report';
import { type LogRule, ODDS_RULES, RULES } from '../verify/rulebook';
import type { World } from '../world/world';
import type { Exam } from './examiner';
import type { LoggedRun, RunProblem, Seeding, TestRun } from './run';
import { failureOf, finalNewlineProblem, isReadable, RUN_RULE, wasCutShort, wasStopped } from './run';

/** One cause, over all the runs. The words and the line are those of the smallest log that shows it. */
export interface Finding extends RunProblem {
  /** How many runs show it. */
  readonly runs: number;
  /** Whether it takes those runs together to show it, as wrong odds may. */
  readonly isPooled: boolean;
  readonly log: string | null;
  readonly world: World;
}

/** What a run shows, less what only its failure makes it seem to show. */
function problemsOf(run: TestRun, runs: readonly TestRun[]): readonly RunProblem[] {
  const { log } = run;
  const failure = failureOf(run, runs);
  const problems = log?.report.problems ?? [];
  if (!failure) return problems;
  if (!log?.report.readable) return [failure];
  if (!wasStopped(run) && !wasCutShort(run)) return [failure, ...problems];
  // A log that a failure cut short lacks its ending, and its last move may be half written.
  const isSure = ({ kind, line, quotes = [] }: RunProblem) =>
    kind === 'rule' && line !== null && quotes.every((quote) => quote.line < log.report.lastMoveLine);
  // Two moves, with one of them in doubt, do not show a log's form.
  return [failure, ...(log.report.moves > 2 ? problems.filter(isSure) : [])];
}

const sizeOf = ({ log }: TestRun): number => log?.bytes ?? Number.MAX_VALUE;
const bySize = (one: TestRun, other: TestRun): number => sizeOf(one) - sizeOf(other);

function findingOf(problem: RunProblem, { log, world }: TestRun, runs: number, isPooled = false): Finding {
  return { ...problem, runs, isPooled, log: log?.report.file ?? null, world };
}

/** Each cause once: failures of the run, then by how early in a log it usually shows. */
function findingsOf(runs: readonly TestRun[]): Finding[] {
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
function oddsFindingsOf(statistics: Statistics, pooled: readonly LoggedRun[]): Finding[] {
  const runs = pooled.toSorted(bySize);
  return oddsProblems(statistics).map((problem) => {
    const shows = ({ log }: LoggedRun) => oddsProblems(pool([log.report])).some(({ rule }) => rule === problem.rule);
    return findingOf(problem, runs.find(shows) ?? runs[0], runs.length, true);
  });
}

export const EXAM_RULES = { ...RUN_RULE, ...RULES, ...ODDS_RULES } as const;
export type ExamRule = keyof typeof EXAM_RULES;
export const EXAM_RULE_NAMES = Object.keys(EXAM_RULES) as ExamRule[];

export type RuleStanding = 'held' | 'broken' | 'not seen';

/** The verdict on a program. `--json` prints this as it is, so its field names are a promise. */
export interface ExamResult {
  /** Every rule was seen to hold, and nothing went unread. */
  readonly ok: boolean;
  readonly problems: readonly Finding[];
  readonly rules: Readonly<Record<ExamRule, RuleStanding>>;
  readonly runs: number;
  readonly moves: number;
  readonly seconds: number;
  readonly seeding: Seeding;
  readonly statistics: Statistics;
  /** Of the log that the first problem names. */
  readonly firstMove?: FirstMove;
}

/** Once or twice, a rule may seem to hold by luck. */
const LEAST_TIMES_SEEN = 3;

function wasSeen(rule: ExamRule, { runs, statistics }: Exam): boolean {
  if (rule in RUN_RULE) return runs.filter(isReadable).length >= LEAST_TIMES_SEEN;
  if (rule in ODDS_RULES) return statistics.tests.some(({ name, verdict }) => name === rule && verdict === 'fits');
  // A problem that is not reported, because it is in doubt or an echo, still speaks against its rule.
  if (runs.some((run) => !failureOf(run, runs) && run.log?.report.doubted.includes(rule as LogRule))) return false;
  return sum(runs.map(({ log }) => log?.report.exercised[rule as LogRule] ?? 0)) >= LEAST_TIMES_SEEN;
}

export function resultOf(exam: Exam): ExamResult {
  const { runs, newlineFailures, statistics, seeding } = exam;
  const problems = [
    ...newlineFailures.slice(0, 1).map((run) => findingOf(finalNewlineProblem(run), run, newlineFailures.length)),
    ...findingsOf(runs),
    ...oddsFindingsOf(statistics, exam.pooled),
  ].sort((one, other) => Number(one.kind === 'unread') - Number(other.kind === 'unread'));
  const standingOf = (rule: ExamRule): RuleStanding => {
    const own = problems.filter((problem) => problem.rule === rule);
    if (own.some(({ kind }) => kind !== 'unread')) return 'broken';
    return own.length === 0 && wasSeen(rule, exam) ? 'held' : 'not seen';
  };
  const rules = Object.fromEntries(EXAM_RULE_NAMES.map((rule) => [rule, standingOf(rule)])) as ExamResult['rules'];
  return {
    ok: Object.values(rules).every((standing) => standing === 'held'),
    problems,
    rules,
    runs: runs.length + newlineFailures.length,
    moves: sum(runs.map(({ log }) => log?.report.moves ?? 0)),
    seconds: Number(exam.program.elapsed().toFixed(1)),
    seeding,
    statistics,
    firstMove: runs.find(({ log }) => log?.report.file === problems.find((one) => one.log)?.log)?.log?.report.firstMove,
  };
}
