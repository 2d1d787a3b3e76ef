import { sum } from '../../core/numbers';
import type { Statistics } from '../verify/odds/statistics';
import type { FirstMove } from '../verify/report/report';
import { type LogRule, ODDS_RULES, RULES } from '../verify/rulebook';
import type { Exam } from './examiner';
import { type Finding, findingOf, findingsOf, isTiny, oddsFindingsOf } from './findings';
import { isReadable, type Seeding } from './run';
import { failureOf, finalNewlineProblem, RUN_RULE } from './run-problems';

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
  if (runs.some((run) => !isTiny(run) && !failureOf(run) && run.log?.report.doubted.includes(rule as LogRule)))
    return false;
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
