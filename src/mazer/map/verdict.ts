import { located } from '../../core/input-error';
import { findPar, type Par } from '../par/par';
import type { Rules } from '../rules/rules';
import { checkMap, type MapCheck } from './check';
import type { MapProblem } from './map-text';

export interface MapVerdict extends MapCheck {
  /** Absent for a map with problems. */
  readonly par: Par | undefined;
  /** Well formed, and not proved impossible. Finding no route proves nothing, so it does not fail a map. */
  readonly ok: boolean;
  /** `null` when it is not known. */
  readonly clearable: boolean | null;
}

/** Whether a map file passes under some rules. */
export function judgeMap(text: string, rules: Rules, parOf = findPar): MapVerdict {
  const check = checkMap(text);
  const par = check.problems.length === 0 ? parOf(check.board, rules) : undefined;
  const ok = par !== undefined && par.verdict !== 'impossible';
  return { ...check, par, ok, clearable: !par || par.verdict === 'unknown' ? null : ok };
}

const WIDEST_ROW = 120;

/** Each problem as `file:line:column: message`, and under each line's problems the row with a caret for each. */
export function describeProblems(file: string, text: string, problems: readonly MapProblem[]): string[] {
  const lines = text.split('\n');
  return [...new Set(problems.map(({ line }) => line))].flatMap((line) => {
    const here = problems.filter((problem) => problem.line === line);
    const columns = new Set(here.map(({ column }) => column - 1));
    // Of a long row, the part around its first problem.
    const first = Math.min(...columns);
    const from = first < WIDEST_ROW ? 0 : first - WIDEST_ROW / 2;
    // One column for each character, whatever it is, so that the carets line up.
    const row = [...lines[line - 1].slice(from, from + WIDEST_ROW)].map((character) =>
      /[ -~]/.test(character) ? character : '?',
    );
    const carets = Array.from({ length: WIDEST_ROW }, (_, index) => (columns.has(from + index) ? '^' : ' '));
    const messages = here.map(({ column, message }) => located({ file, line, column }, message));
    return row.length === 0 ? messages : [...messages, row.join(''), carets.join('').trimEnd()];
  });
}
