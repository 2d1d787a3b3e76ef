import type { Draws } from '../odds/draws';
import type { Problem } from '../problem';
import type { Exercised } from '../rulebook';

/** The verdict on one log. */
export interface Report {
  readonly file: string;
  /** Whether it has no problem of any kind. */
  readonly ok: boolean;
  /** False if the log was refused. Its one problem then says why. */
  readonly readable: boolean;
  readonly games: number;
  readonly moves: number;
  readonly problems: readonly Problem[];
  /** How the log settles what the exercise leaves open, by topic. */
  readonly readings: Readonly<Record<string, string>>;
  /** What the log gave no means to check. */
  readonly unchecked: readonly string[];
  readonly exercised: Readonly<Exercised>;
  /** For the odds: one for each game. */
  readonly draws: readonly Draws[];
}

/** `unsure`: no fault is certain, but something could not be read. */
export type Grade = 'pass' | 'fail' | 'unsure';

export function gradeOf({ ok, readable, problems }: Report): Grade {
  if (ok) return 'pass';
  return readable && problems.every(({ kind }) => kind === 'unread') ? 'unsure' : 'fail';
}
