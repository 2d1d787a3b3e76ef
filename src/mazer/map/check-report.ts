import { located } from '../../core/input-error';
import type { MapProblem } from './map-text';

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
