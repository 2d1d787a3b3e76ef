import type { Draws } from '../odds/draws';
import type { Problem } from '../problem';
import type { Exercised, Rule } from '../rulebook';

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
