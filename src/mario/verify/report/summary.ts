import { sum } from '../../../core/numbers';
import { csvLine, tabulate } from '../../../core/table';
import { grouped, printable } from '../../../core/text';
import { fitted, widthOf } from '../../../core/text-cells';
import { oddsProblems, pool, type Statistics } from '../odds/statistics';
import { ODDS_RULES, type Problem, type ProblemKind } from '../rulebook';
import { countGrades, type Grade, gradeOf, type Report } from './report';

/** The logs in one folder, which are taken to come from one program. */
export type FolderLogs = { readonly folder: string; readonly reports: readonly Report[] };

/** A cause, and how many of a folder's logs show it. */
type FolderProblem = Pick<Problem, 'kind' | 'cause' | 'rule' | 'title'> & { readonly logs: number };

/** One row of the summary. `--json` prints this as it is, so its field names are a promise. */
export interface FolderSummary {
  readonly folder: string;
  readonly ok: boolean;
  readonly verdict: Grade;
  readonly logs: number;
  readonly passed: number;
  readonly moves: number;
  /** Certain faults first, and of those the commonest. */
  readonly problems: readonly FolderProblem[];
  readonly statistics: Statistics;
}

const KINDS: readonly ProblemKind[] = ['rule', 'missing', 'unread'];
const byKind = (a: { kind: ProblemKind }, b: { kind: ProblemKind }) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind);

function problemsOf(reports: readonly Report[], statistics: Statistics): FolderProblem[] {
  // A refusal is named by its reason, since "cannot be read" would not tell an empty folder from a binary file.
  const all = reports.flatMap(({ readable, problems }) =>
    readable ? problems : problems.map((problem) => ({ ...problem, title: problem.message })),
  );
  const byCause = new Map<string, FolderProblem>();
  for (const { kind, cause, rule, title } of all.toSorted(byKind)) {
    const known = byCause.get(cause) ?? { kind, cause, rule, title, logs: 0 };
    byCause.set(cause, { ...known, logs: known.logs + Number(known.kind === kind) });
  }
  const odds = oddsProblems(statistics).map(({ kind, cause, rule, title }) => ({ kind, cause, rule, title }));
  const everywhere = odds.map((problem) => ({ ...problem, logs: reports.length }));
  return [...byCause.values(), ...everywhere].sort((a, b) => byKind(a, b) || b.logs - a.logs);
}

export function summarise({ folder, reports }: FolderLogs): FolderSummary {
  const statistics = pool(reports);
  const grades = reports.map(gradeOf);
  const verdict = !statistics.ok || grades.includes('fail') ? 'fail' : grades.includes('unsure') ? 'unsure' : 'pass';
  const [logs, passed] = [reports.length, grades.filter((grade) => grade === 'pass').length];
  const [moves, problems] = [sum(reports.map((report) => report.moves)), problemsOf(reports, statistics)];
  return { folder, ok: verdict === 'pass', verdict, logs, passed, moves, problems, statistics };
}

function oddsWord({ ok, games, tests }: Statistics): string {
  if (!ok) return 'DIFFER';
  if (games === 0) return '-';
  return tests.every(({ verdict }) => verdict === 'fits') ? 'fit' : 'too few';
}

const LEAST_PROBLEM_WIDTH = 24;
const CAUTION = 'These are leads, not marks: a log can hide a fault, and Mazer can misread one.';

export function summaryText(rows: readonly FolderSummary[], width: number): string {
  const cells = rows.map(({ folder, verdict, logs, passed, moves, problems, statistics }) => {
    const faults = problems.filter(({ kind }) => kind !== 'unread').length;
    // What could not be read may hold any number of them.
    const count = faults === 0 && verdict !== 'pass' ? '?' : grouped(faults);
    return [printable(folder), verdict.toUpperCase(), `${passed}/${logs}`, grouped(moves), oddsWord(statistics), count];
  });
  const [head, ...lines] = tabulate([['Folder', 'Verdict', 'Passed', 'Moves', 'Odds', 'Faults'], ...cells], [0, 1, 4]);
  const room = Math.max(LEAST_PROBLEM_WIDTH, width - widthOf(head) - 2);
  const withProblem = (line: string, index: number) => {
    const [first] = rows[index].problems;
    return first ? `${line}  ${fitted(printable(first.title), room)}` : line;
  };
  const grades = rows.map(({ verdict }) => verdict);
  return [`${head}  Main problem`, ...lines.map(withProblem), '', countGrades(grades, 'folder'), CAUTION].join('\n');
}

export function summaryCsv(rows: readonly FolderSummary[]): string {
  const head = ['folder', 'verdict', 'logs', 'passed', 'moves', ...KINDS, ...Object.keys(ODDS_RULES), 'problems'];
  const cells = rows.map(({ folder, verdict, logs, passed, moves, problems, statistics: { tests } }) => {
    const counts = KINDS.map((kind) => problems.filter((problem) => problem.kind === kind).length || (moves ? 0 : ''));
    const titles = problems.map(({ title }) => title).join('; ');
    return [folder, verdict, logs, passed, moves, ...counts, ...tests.map((test) => test.verdict), titles];
  });
  return [head, ...cells].map(csvLine).join('\n');
}
