import { InputError } from '../../../core/input-error';
import { clamp } from '../../../core/numbers';
import { counted, grouped } from '../../../core/text';
import type { Par } from '../../../mazer/par/par';
import { medalAt, medalTimes } from '../../../mazer/race/medal';
import type { Course } from '../../../mazer/rules/course';
import type { Attempt } from '../../../store/results/results';
import type { Canvas } from '../../kit/canvas';
import type { Style } from '../../kit/style';
import { medalStyle } from '../medal-styles';

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const AXIS_WIDTH = 9;
const WIDEST_STEP = 4;

function drawBar(column: Canvas, share: number, style: Style): void {
  const eighths = Math.max(1, Math.round(share * column.height * 8));
  for (let y = 0; y < column.height; y++) {
    column.repeat(0, column.height - 1 - y, column.width, EIGHTHS[clamp(eighths - 8 * y, 0, 8)], style);
  }
}

/**
 * A bar for each attempt, oldest first, in its medal's colour. Bars show ticks and not the score, which an early
 * crash can win.
 */
function drawBars(canvas: Canvas, attempts: readonly Attempt[], course: Course, par: Par | undefined): void {
  const parTicks = par?.verdict === 'clearable' ? par.ticks : undefined;
  const { theme, width, height } = canvas;
  const plot = canvas.part(AXIS_WIDTH + 1, 0, width - AXIS_WIDTH - 2, height - 1);
  const shown = attempts.slice(-plot.width);
  const ticks = shown.filter(({ cleared }) => cleared).map((attempt) => attempt.ticks);
  const fewest = Math.min(...ticks, parTicks ?? Infinity);
  const most = Math.max(...ticks, fewest);
  const times = medalTimes(course, par);
  const step = clamp(Math.floor(plot.width / shown.length), 1, WIDEST_STEP);

  canvas.part(AXIS_WIDTH, 0, 1, plot.height).fill(theme.faint, '│');
  const axis = canvas.part(0, 0, AXIS_WIDTH - 1);
  if (Number.isFinite(fewest)) axis.rightAligned(0, 0, [`${fewest === parTicks ? 'par ' : ''}${fewest}`, theme.muted]);
  if (most > fewest) axis.rightAligned(0, plot.height - 1, [`${most}`, theme.muted]);
  // The slowest still fills its row, so that it cannot be taken for a game that was lost.
  const shareOf = (taken: number) => 1 - ((taken - fewest) / (most - fewest || 1)) * (1 - 1 / plot.height);
  for (const [index, attempt] of shown.entries()) {
    const column = plot.part(index * step, 0, Math.max(1, step - 1));
    const style = times ? medalStyle(medalAt(2 * attempt.ticks, times), theme) : theme.accent;
    if (attempt.cleared) drawBar(column, shareOf(attempt.ticks), style);
    else column.centred(plot.height - 1, ['×', theme.bad]);
  }

  const cleared = attempts.filter((attempt) => attempt.cleared).length;
  canvas.text(1, height - 1, `${counted(attempts.length, 'attempt')}, ${grouped(cleared)} cleared`, theme.text);
  canvas.rightAligned(
    1,
    height - 1,
    ['taller is fewer ticks   ', theme.muted],
    ['×', theme.bad],
    [' lost', theme.muted],
  );
}

export function drawAttempts(
  canvas: Canvas,
  app: { explain(problem: string): string },
  attempts: readonly Attempt[] | InputError,
  course: Course,
  par: Par | undefined,
): void {
  const { theme, height } = canvas;
  if (attempts instanceof InputError) canvas.paragraph(0, app.explain(attempts.message), theme.bad);
  else if (attempts.length === 0) canvas.centred((height - 1) >> 1, ['None yet.', theme.muted]);
  else drawBars(canvas, attempts, course, par);
}
