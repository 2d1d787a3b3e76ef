import { located } from '../../core/input-error';
import { jsonLine } from '../../core/json';
import { singleProblem } from './check/ledger';
import { failureText, reportText, statisticsText, summaryText } from './report-text';
import { pool, type Statistics } from './statistics';
import type { Report } from './verify';

export interface Batch {
  readonly ok: boolean;
  readonly reports: readonly Report[];
  readonly statistics: Statistics;
}

/** Adds the odds to the logs' own verdicts. Wrong odds belong to no one log of several, but do to a log given alone. */
export function judgeBatch(reports: readonly Report[]): Batch {
  const statistics = pool(reports);
  const ok = statistics.ok && reports.every((report) => report.ok);
  if (statistics.ok || reports.length > 1) return { ok, reports, statistics };
  const [report] = reports;
  const failures = statistics.tests.filter(({ verdict }) => verdict === 'differs');
  const problems = [...report.problems, ...failures.map((test) => singleProblem(null, failureText(test)))];
  return { ok, reports: [{ ...report, ok, problems }], statistics };
}

/** Why each log that could not be read was refused. */
export const refusals = ({ reports }: Batch): string[] =>
  reports
    .filter(({ readable }) => !readable)
    .map(({ file, problems: [{ line, message }] }) => located({ file, line: line ?? undefined }, message));

/** One object a log. Each carries the pooled statistics, so that any line can be used alone. */
export const batchJson = ({ reports, statistics }: Batch): string =>
  reports
    .map(({ draws, ...report }) => jsonLine({ ...report, fights: draws?.fights, steps: draws?.steps, statistics }))
    .join('\n');

export function batchText({ reports, statistics }: Batch): string {
  const parts = reports.map(reportText);
  if (statistics.games > 0) parts.push(statisticsText(statistics));
  if (reports.length > 1) parts.push(summaryText(reports, statistics));
  return parts.join('\n\n');
}
