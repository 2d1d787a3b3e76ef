import { sum } from '../../core/numbers';
import type { Statistics } from '../verify/odds/statistics';
import { type LogRule, ODDS_RULES, RULES } from '../verify/rulebook';
import type { Exam } from './conduct';
import { type Finding, findingsOf, oddsFindingsOf } from './findings';
import { RUN_RULE } from './mishaps';
import type { Seeding } from './trial';

export const EXAM_RULES = { ...RUN_RULE, ...RULES, ...ODDS_RULES } as const;
export type ExamRule = keyof typeof EXAM_RULES;
export const EXAM_RULE_NAMES = Object.keys(EXAM_RULES) as ExamRule[];

export type RuleStanding = 'held' | 'broken' | 'not seen';

/** The verdict on a program. `--json` prints this as it is, so its field names are a promise. */
export interface ExamMarks {
  /** Every rule was seen to hold, and nothing went unread. */
  readonly ok: boolean;
  readonly problems: readonly Finding[];
  readonly rules: Readonly<Record<ExamRule, RuleStanding>>;
  readonly runs: number;
  readonly moves: number;
  readonly seconds: number;
  readonly seeding: Seeding;
  readonly statistics: Statistics;
}

function wasSeen(rule: ExamRule, { trials, statistics }: Exam): boolean {
  if (rule in RUN_RULE) return true;
  if (rule in ODDS_RULES) return statistics.tests.some(({ name, verdict }) => name === rule && verdict === 'fits');
  return trials.some(({ log }) => (log?.report.exercised[rule as LogRule] ?? 0) > 0);
}

/** Certain faults first, in the order of the rules. */
const rankOf = ({ kind, rule }: Finding): number =>
  EXAM_RULE_NAMES.indexOf(rule) + (kind === 'unread' ? EXAM_RULE_NAMES.length : 0);

export function marksOf(exam: Exam): ExamMarks {
  const { trials, statistics, seeding } = exam;
  const problems = [...findingsOf(trials), ...oddsFindingsOf(statistics, exam.pooled)];
  problems.sort((one, other) => rankOf(one) - rankOf(other) || other.runs - one.runs);
  const standingOf = (rule: ExamRule): RuleStanding => {
    const own = problems.filter((problem) => problem.rule === rule);
    if (own.some(({ kind }) => kind !== 'unread')) return 'broken';
    return own.length === 0 && wasSeen(rule, exam) ? 'held' : 'not seen';
  };
  const rules = Object.fromEntries(EXAM_RULE_NAMES.map((rule) => [rule, standingOf(rule)])) as ExamMarks['rules'];
  return {
    ok: Object.values(rules).every((standing) => standing === 'held'),
    problems,
    rules,
    runs: trials.length,
    moves: sum(trials.map(({ log }) => log?.report.moves ?? 0)),
    seconds: Number(exam.seconds.toFixed(1)),
    seeding,
    statistics,
  };
}
