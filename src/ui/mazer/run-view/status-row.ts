import type { Pace } from '../../../mazer/run/pace';
import { gapText } from '../../../mazer/run/time-text';
import { type Canvas, type Span, spansWidth } from '../../kit/canvas';
import { INVERSE, over } from '../../kit/style';
import { mazeStyles } from '../maze-styles';
import { medalSpan } from '../medal-styles';
import { isFresh, isOnLastLife } from './effects';
import { gapStyle } from './race-styles';

/** The score counts as low when it would last no longer than this. */
const LOW_SCORE_TICKS = 100;
const CLOCK_COLUMNS = 10;

/** The words keep the background that they lie on, so the walls under them can still be made out. */
function write(row: Canvas, x: number, [text, style]: Span): number {
  for (let index = 0; index < text.length; index++) {
    row.put(x + index, 0, text[index], style & INVERSE ? style : over(style, row.styleAt(x + index, 0)));
  }
  return x + text.length;
}

/** Then no wall begins or ends there, which a patch of paper could hide. */
function isOneBackground(row: Canvas, columns: number): boolean {
  for (let x = 1; x < columns; x++) if (row.styleAt(x, 0) !== row.styleAt(0, 0)) return false;
  return true;
}

/** The figures change all the time. On plain paper they are in the snake's own style, and cost no change of colour. */
const writeFigure = (row: Canvas, x: number, figure: Span, isUniform: boolean): number =>
  isUniform ? row.spans(x, 0, [figure]) : write(row, x, figure);

/** The score, the time, the gap to the ghost, the food, the medal in reach and the lives. */
export function drawStatus(row: Canvas, pace: Pace, isRunning: boolean): void {
  const { theme, width } = row;
  const { runner, gap, medalInReach } = pace;
  const { score, lives, eaten, food, rules, ticks, ending } = runner.game;
  const bright = mazeStyles(theme).food;

  const isLow = score <= rules.decay * LOW_SCORE_TICKS && ending !== 'cleared';
  const isUniform = isOneBackground(row, width / 4 + CLOCK_COLUMNS);
  const afterLabel = write(row, 0, ['Score:', isLow ? theme.alarm : theme.strong]);
  const afterScore = writeFigure(
    row,
    afterLabel,
    [` ${score} `, isLow ? theme.alarm : mazeStyles(theme).body],
    isUniform,
  );
  if (isFresh(runner, 'meals')) write(row, afterScore, [` +${rules.foodBonus} `, bright]);
  else if (isLow && !ending) write(row, afterScore, [' Hurry! ', ticks % 4 < 2 ? bright : theme.strong]);

  // The clock stops for a moment at each food, to be read. In between it spares a slow link the tenths.
  const split = isFresh(runner, 'meals') ? runner.trace.meals[eaten - 1].ticks : undefined;
  const time = !isRunning ? pace.time() : split === undefined ? `${pace.wholeSeconds}  ` : pace.time(split);
  const afterTime = writeFigure(row, width / 4 + 1, [` ${time} `, mazeStyles(theme).body], isUniform);
  if (gap !== undefined) write(row, afterTime, [` ${gapText(gap)} `, gapStyle(gap, theme) | INVERSE]);
  write(row, width / 2 - 4, [` Food: ${eaten}/${food} `, theme.strong]);
  if (medalInReach) {
    const [medal, style] = medalSpan(medalInReach, theme);
    write(row, (width * 3) / 4 - 8, [` ${medal} `, style]);
  }

  const isHurt = isFresh(runner, 'crashes');
  const livesSpan: Span = [
    `${isHurt ? ' Ouch!' : ''} Lives: ${lives}`,
    isHurt || isOnLastLife(runner) ? theme.alarm : theme.strong,
  ];
  write(row, width - spansWidth([livesSpan]), livesSpan);
}
