import { counted, grouped } from '../../../core/text';
import type { Problem, ProblemKind } from '../../../mario/verify/problem';
import type { Canvas } from '../../kit/canvas';
import { BOLD } from '../../kit/style';
import { drawSection } from '../section';

const KINDS: Readonly<Record<ProblemKind, { name: string; mark: string; tone: 'bad' | 'gold' | 'muted' }>> = {
  rule: { name: 'Broken rule', mark: '✗', tone: 'bad' },
  missing: { name: 'Missing', mark: '-', tone: 'gold' },
  unread: { name: 'Could not tell', mark: '?', tone: 'muted' },
};

/** Side by side, with the cells that differ marked. Left out if they do not fit. Returns the row after them. */
function drawGrids(canvas: Canvas, y: number, { grids }: Problem): number {
  const { theme } = canvas;
  if (!grids) return y;
  const { expected, found } = grids;
  const second = Math.max('Expected'.length, ...expected.map(({ length }) => length)) + 3;
  const height = 1 + Math.max(expected.length, found.length);
  if (y + height > canvas.height || second + Math.max(...found.map(({ length }) => length)) > canvas.width) return y;
  for (const [x, title, rows, others] of [
    [0, 'Expected', expected, found],
    [second, 'Found', found, expected],
  ] as const) {
    canvas.text(x, y, title, theme.muted);
    for (const [row, cells] of rows.entries()) {
      for (const [column, cell] of [...cells].entries()) {
        canvas.text(x + column, y + 1 + row, cell, cell === others[row]?.[column] ? theme.text : theme.alarm);
      }
    }
  }
  return y + height;
}

/** The problems of one move in full, as far as there is room. */
export function drawProblems(canvas: Canvas, problems: readonly Problem[]): void {
  const { theme } = canvas;
  let y = 0;
  for (const [index, problem] of problems.entries()) {
    if (y >= canvas.height - 1) {
      canvas.part(0, canvas.height - 1).fill(theme.text);
      canvas.text(0, canvas.height - 1, `and ${grouped(problems.length - index)} more`, theme.muted);
      return;
    }
    const { name, mark, tone } = KINDS[problem.kind];
    canvas.text(0, y, `${mark} ${name}`, theme[tone] | BOLD);
    if (problem.line !== null) canvas.rightAligned(0, y, [`line ${grouped(problem.line)}`, theme.muted]);
    y = drawGrids(canvas, canvas.paragraph(y + 1, problem.message), problem) + Number(canvas.height > 16);
  }
}

/** Each of a log's problems once, by its title. */
export function drawVerdict(canvas: Canvas, problems: readonly Problem[]): void {
  const { theme } = canvas;
  const list = drawSection(canvas, 'The verdict', problems.length > 0 ? counted(problems.length, 'problem') : '');
  if (problems.length === 0) list.paragraph(0, 'The verifier found nothing wrong with this log.', theme.good);
  let y = 0;
  for (const [index, { kind, title, line }] of problems.entries()) {
    if (y >= list.height - 1 && index < problems.length - 1) {
      list.text(2, list.height - 1, `and ${grouped(problems.length - index)} more`, theme.muted);
      return;
    }
    const { mark, tone } = KINDS[kind];
    const room = list.part(2, 0, list.width - 2, list.height - Number(index < problems.length - 1));
    list.text(0, y, mark, theme[tone] | BOLD);
    y = room.paragraph(y, line === null ? title : `${title} (line ${grouped(line)})`);
  }
}
