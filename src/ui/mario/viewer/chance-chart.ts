import type { Ratings, Swing } from '../../../mario/show/ratings';
import type { Canvas, Span } from '../../kit/canvas';
import { BOLD, INVERSE, type Style } from '../../kit/style';
import type { Theme } from '../../kit/theme';

/** By eighths of a cell. */
const RISING = ' ▁▂▃▄▅▆▇█';
const PLAIN_RISING = ' __==####';
const PLAIN_HANGING = ' ""==####';
const AXIS_WIDTH = 4;

/** A swing as the difference of its two figures as they are shown, so that the sums add up on the screen. */
export function swingMark(theme: Theme, { from, to }: Swing): Span {
  const points = Math.round(100 * to.share) - Math.round(100 * from.share);
  return [`${points > 0 ? '▲' : '▼'}${Math.abs(points)}`, (points > 0 ? theme.good : theme.bad) | BOLD];
}

/**
 * A bar from the middle of the plot, up or down, in eighths of a cell. It is solid as far as the chance stayed
 * throughout the column's moves, and pale as far as it ever went. A cell cannot show both ends, so where they share one,
 * `showsReach` chooses.
 */
function drawBar(plot: Canvas, x: number, isUp: boolean, stayed: number, reached: number, showsReach: boolean): void {
  const { theme } = plot;
  const { ahead, aheadPale, behind, behindPale } = theme.palette.chart;
  const [solid, pale] = isUp ? [ahead, aheadPale] : [behind, behindPale];
  for (let row = 0; row * 8 < reached; row++) {
    const y = plot.height / 2 + (isUp ? -1 - row : row);
    const put = (eighths: number, style: Style) => {
      if (!theme.hasBlocks) plot.put(x, y, (isUp ? PLAIN_RISING : PLAIN_HANGING)[eighths], style);
      // No character hangs from the top of its cell by eighths, so it is the rest of the cell, inverted.
      else plot.put(x, y, RISING[isUp ? eighths : 8 - eighths], isUp ? style : style | INVERSE);
    };
    const [solidPart, palePart] = [stayed, reached].map((eighths) => Math.min(8, eighths - row * 8));
    if (solidPart > 0 && palePart === 8 && theme.hasShades && theme.hasBlocks) put(solidPart, theme.pen(solid, pale));
    else if (solidPart > 0) put(showsReach ? palePart : solidPart, theme.pen(solid));
    // A swing across the middle has no solid part, and must not be missed.
    else if (stayed === 0 && showsReach) put(palePart, theme.pen(solid));
    else if (theme.hasShades && theme.hasBlocks) put(palePart, theme.pen(pale));
    else plot.put(x, y, '▒', theme.pen(solid));
  }
}

/** `before` is the chance before the column's moves. Of their two extremes, the one further from it matters more. */
function drawColumn(plot: Canvas, x: number, low: number, high: number, before: number): void {
  const eighths = (share: number) => Math.max(1, Math.round(Math.abs(share - 0.5) * plot.height * 8));
  const isRise = high - before > before - low;
  if (high >= 0.5) drawBar(plot, x, true, low >= 0.5 ? eighths(low) : 0, eighths(high), isRise);
  if (low < 0.5) drawBar(plot, x, false, high < 0.5 ? eighths(high) : 0, eighths(low), !isRise);
}

/** The chance up to move `number`, on an axis of `span` moves, with the biggest swings marked on the row below. */
export function drawChanceChart(canvas: Canvas, ratings: Ratings, number: number, span: number): void {
  const { theme } = canvas;
  const plot = canvas.part(AXIS_WIDTH, 0, canvas.width - AXIS_WIDTH, (canvas.height - 1) & ~1);
  const { width, height } = plot;
  canvas.part(AXIS_WIDTH - 1, 0, 1, height).fill(theme.faint, '│');
  canvas.text(0, 0, '100', theme.muted);
  if (height > 2) canvas.text(1, height / 2 - 1, '50', theme.muted);
  canvas.text(2, height - 1, '0', theme.muted);
  plot.repeat(0, height / 2 - 1, width, '_', theme.faint);
  const firstMoveIn = (x: number) => Math.floor((x * (span + 1)) / width);
  for (let x = 0; x < width && firstMoveIn(x) <= number; x++) {
    const first = firstMoveIn(x);
    const extremes = ratings.extremes(first, Math.min(number, Math.max(first, firstMoveIn(x + 1) - 1)));
    if (extremes) drawColumn(plot, x, extremes.low, extremes.high, ratings.latest(first - 1)?.share ?? 0.5);
  }
  const taken: [number, number][] = [];
  for (const swing of ratings.swings(number)) {
    const mark = swingMark(theme, swing);
    const column = Math.ceil(((swing.to.move.number + 1) * width) / (span + 1)) - 1;
    const wanted = Math.min(AXIS_WIDTH + column, canvas.width - mark[0].length);
    const isFree = (x: number) => taken.every(([from, to]) => x > to || x + mark[0].length < from);
    const x = [0, -1, 1, -2]
      .map((shift) => wanted + shift)
      .find((one) => isFree(one) && one + mark[0].length <= canvas.width);
    if (x !== undefined) taken.push([x, canvas.spans(x, height, [mark])]);
  }
}
