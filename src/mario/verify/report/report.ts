import { jsonLine } from '../../../core/json';
import { sum } from '../../../core/numbers';
import { counted } from '../../../core/text';
import { type Draws, FOES, fightsIn, LANDING } from '../odds/draws';
import { oddsProblems, pool, type Statistics } from '../odds/statistics';
import type { Exercised, Problem, Rule } from '../rulebook';

/** The first move as it was read, so that a misreading shows at once. */
export type FirstMove = { readonly line: number; readonly lastLine: number; readonly text: string };

/** The verdict on one log. */
export interface Report {
  readonly file: string;
  /** Whether it has no problem of any kind. */
  readonly ok: boolean;
  /** False if the log was refused. Its one problem then says why. */
  readonly readable: boolean;
  readonly games: number;
  readonly moves: number;
  readonly firstMove?: FirstMove;
  readonly lastMoveLine: number;
  readonly problems: readonly Problem[];
  /** How the log settles what the exercise leaves open, by topic. */
  readonly readings: Readonly<Record<string, string | undefined>>;
  /** What the log gave no means to check. */
  readonly unchecked: readonly string[];
  /** How often each rule was seen to hold, on moves that were read for certain. */
  readonly exercised: Readonly<Exercised>;
  /** Rules that it may break, even if no problem says so. */
  readonly doubted: readonly Rule[];
  /** For the odds: one for each game. */
  readonly draws: readonly Draws[];
}

/** `unsure`: no fault is certain, but something could not be read. */
export type Grade = 'pass' | 'fail' | 'unsure';

export function gradeOf({ ok, readable, problems }: Report): Grade {
  if (ok) return 'pass';
  return readable && problems.every(({ kind }) => kind === 'unread') ? 'unsure' : 'fail';
}

export function countGrades(grades: readonly Grade[], noun: string): string {
  const [passed, failed, unsure] = ['pass', 'fail', 'unsure'].map((one) => grades.filter((own) => own === one).length);
  return `${counted(grades.length, noun)}: ${passed} passed, ${failed} failed${unsure > 0 ? `, ${unsure} unsure` : ''}`;
}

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
