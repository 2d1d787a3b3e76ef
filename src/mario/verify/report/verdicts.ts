import { located } from '../../../core/input-error';
import { jsonLine } from '../../../core/json';
import { sum } from '../../../core/numbers';
import { FOES, fightsIn, LANDING } from '../odds/draws';
import { oddsProblems, pool, type Statistics } from '../odds/statistics';
import type { Report } from './report';

/** Some logs of one program, judged together. */
export interface Verdicts {
  readonly ok: boolean;
  readonly reports: readonly Report[];
  readonly statistics: Statistics;
}

/** Adds the odds to the logs' own verdicts. Wrong odds belong to no one log of several, but do to a log given alone. */
export function judgeTogether(reports: readonly Report[]): Verdicts {
  const statistics = pool(reports);
  const ok = statistics.ok && reports.every((report) => report.ok);
  if (statistics.ok || reports.length > 1) return { ok, reports, statistics };
  const [report] = reports;
  return { ok, reports: [{ ...report, ok, problems: [...report.problems, ...oddsProblems(statistics)] }], statistics };
}

/** Why each log that could not be read was refused. */
export const refusals = ({ reports }: Verdicts): string[] =>
  reports
    .filter(({ readable }) => !readable)
    .map(({ file, problems: [{ line, message }] }) => located({ file, line: line ?? undefined }, message));

function ownDraws({ draws }: Report): object {
  if (draws.length === 0) return {};
  const counts = Array.from({ length: LANDING }, (_, draw) => sum(draws.map((game) => game.counts[draw])));
  const fights = Object.fromEntries(FOES.map((name, foe) => [name, fightsIn(counts, foe)]));
  return { fights, steps: counts.slice(0, 4) };
}

const INTERNAL = { draws: undefined, doubted: undefined, lastMoveLine: undefined };

/** One object a log. Each carries the pooled statistics, so that any line can be used alone. */
export const verdictsJson = ({ reports, statistics }: Verdicts): string =>
  reports.map((report) => jsonLine({ ...report, ...INTERNAL, ...ownDraws(report), statistics })).join('\n');
