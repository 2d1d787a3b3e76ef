import { clamp } from '../../../core/numbers';
import { counted, grouped } from '../../../core/text';
import type { Rating } from '../../../mario/show/chance';
import { isEvent, type ShownMove } from '../../../mario/show/move';
import { describeMove } from '../../../mario/show/move-text';
import type { Ratings, Swing } from '../../../mario/show/ratings';
import type { Canvas, Span } from '../../kit/canvas';
import { BOLD, INVERSE } from '../../kit/style';
import type { Theme } from '../../kit/theme';
import { drawBigText } from '../../kit/widgets/big-text';
import { drawSection } from '../section';

/** By eighths of a cell. */
const RISING = ' ▁▂▃▄▅▆▇█';
const PLAIN_RISING = ' __==####';
const PLAIN_HANGING = ' ""==####';
const AXIS_WIDTH = 4;
/** The chart's time axis starts this long, and grows by half when he reaches its end. */
const FIRST_SPAN = 100;

/** Only a game that is over is 0% or 100%. */
function figureOf({ share, games, isRough }: Rating): string {
  const points = Math.round(100 * share);
  if (isRough) return `~${points}%`;
  return games > 0 && points === 100 ? '>99%' : games > 0 && points === 0 ? '<1%' : `${points}%`;
}

const toneOf = (theme: Theme, isUp: boolean) => (isUp ? theme.good : theme.bad);

const markOf = (theme: Theme, change: number): Span => [
  `${change > 0 ? '▲' : '▼'}${Math.round(100 * Math.abs(change))}`,
  toneOf(theme, change > 0) | BOLD,
];

/** The difference of the two figures as they are shown, so that the sums add up on the screen. */
const shownChange = ({ from, to }: Swing): number => (Math.round(100 * to.share) - Math.round(100 * from.share)) / 100;

function causeOf({ from, to }: Swing): string {
  if (to.move.number - from.move.number > 1) return `Since move ${grouped(from.move.number)}`;
  if (isEvent(to.move)) return describeMove(to.move).words;
  return to.share > from.share ? 'A lucky step' : 'A step into danger';
}

/** One column of a chart of even height: a bar from the middle, up if he is more likely to win and down if not. */
function drawColumn(plot: Canvas, x: number, share: number): void {
  const { theme } = plot;
  const middle = plot.height / 2;
  const isAhead = share >= 0.5;
  const style = theme.pen(theme.palette.chart[Number(!isAhead)]);
  const eighths = Math.max(1, Math.round(Math.abs(share - 0.5) * plot.height * 8));
  for (let row = 0; row * 8 < eighths; row++) {
    const filled = Math.min(8, eighths - row * 8);
    if (isAhead) plot.put(x, middle - 1 - row, (theme.hasBlocks ? RISING : PLAIN_RISING)[filled], style);
    else if (!theme.hasBlocks) plot.put(x, middle + row, PLAIN_HANGING[filled], style);
    // No character hangs from the top of its cell by eighths, so it is the rest of the cell, inverted.
    else plot.put(x, middle + row, RISING[8 - filled], style | INVERSE);
  }
}

/** The chance over the moves up to `number`, with the biggest swings marked on the row below. */
function drawChart(canvas: Canvas, ratings: Ratings, number: number, span: number): void {
  const { theme } = canvas;
  const plot = canvas.part(AXIS_WIDTH, 0, canvas.width - AXIS_WIDTH, (canvas.height - 1) & ~1);
  const { width, height } = plot;
  canvas.part(AXIS_WIDTH - 1, 0, 1, height).fill(theme.faint, '│');
  canvas.text(0, 0, '100', theme.muted);
  canvas.text(1, height / 2 - 1, '50', theme.muted);
  canvas.text(2, height - 1, '0', theme.muted);
  plot.repeat(0, height / 2 - 1, width, '_', theme.faint);
  const columnOf = (move: number) => Math.min(width - 1, Math.floor((move * width) / span));
  for (let x = 0; x <= columnOf(number); x++) {
    const lastInColumn = x === width - 1 ? number : Math.ceil(((x + 1) * span) / width) - 1;
    drawColumn(plot, x, ratings.latest(Math.min(number, lastInColumn))?.share ?? 0);
  }
  const taken: [number, number][] = [];
  for (const swing of ratings.swings(number)) {
    const mark = markOf(theme, shownChange(swing));
    const x = Math.min(AXIS_WIDTH + columnOf(swing.to.move.number), canvas.width - mark[0].length);
    if (taken.some(([from, to]) => x <= to && x + mark[0].length >= from)) continue;
    taken.push([x, canvas.spans(x, height, [mark])]);
  }
}

function drawSwings(canvas: Canvas, swings: readonly Swing[]): void {
  const { theme } = canvas;
  for (const [y, swing] of swings.entries()) {
    canvas.spans(0, y, [markOf(theme, shownChange(swing))]);
    canvas.spans(4, y, [
      [causeOf(swing), theme.text],
      [`, move ${grouped(swing.to.move.number)}`, theme.muted],
    ]);
  }
}

/** What there is to say about how far the figure can be trusted. */
function caveatOf(rating: Rating | undefined, isDated: boolean): string {
  if (!rating) return 'working it out…';
  const move = `move ${grouped(rating.move.number)}`;
  if (rating.isRough) return isDated ? `rough, ${move}` : `rough: ${counted(rating.games, 'game')}`;
  return isDated ? `at ${move}` : '';
}

/** Mario's chance after the move shown, and how it has gone so far. */
export function drawChance(canvas: Canvas, ratings: Ratings, { number }: ShownMove, isPaused: boolean): void {
  const { theme, width, height } = canvas;
  const rating = ratings.latest(number);
  const style = toneOf(theme, (rating?.share ?? 1) >= 0.5) | BOLD;
  const end = canvas.spans(0, 0, [
    ['Win chance ', theme.heading],
    [rating ? figureOf(rating) : '', style],
  ]);
  // Where moves are skipped it is always dated, or the words would blink.
  const isDated = rating?.move.number !== number || (ratings.stride > 1 && !isPaused);
  canvas.part(end + 1, 0).rightAligned(0, 0, [caveatOf(rating, isDated), theme.muted]);
  if (!rating) return;

  const swings = ratings.swings(number);
  const span = FIRST_SPAN * 1.5 ** Math.max(0, Math.ceil(Math.log((number + 1) / FIRST_SPAN) / Math.log(1.5)));
  const listRows = height >= 13 ? 3 : 0;
  const isGrand = height >= 18 && width >= 64 && theme.hasBlocks;
  if (isGrand) {
    drawBigText(
      canvas.part(0, 2, 20),
      0,
      `${clamp(Math.round(100 * rating.share), rating.games > 0 ? 1 : 0, rating.games > 0 ? 99 : 100)}%`,
      style,
    );
    drawSwings(canvas.part(24, 2, width - 24, 3), swings);
    drawChart(canvas.part(0, 6), ratings, number, span);
    return;
  }
  drawChart(canvas.part(0, 1, width, height - 1 - listRows), ratings, number, span);
  drawSwings(canvas.part(0, height - listRows, width, listRows), swings);
}

/** The whole game's chart, and its turning point. */
export function drawTurningPoint(canvas: Canvas, ratings: Ratings, { number, outcome }: ShownMove): void {
  const { theme, width, height } = canvas;
  const start = ratings.latest(0);
  const chart = drawSection(canvas.part(0, 0, width, height - 3), 'Win chance', start && `from ${figureOf(start)}`);
  if (start) drawChart(chart, ratings, number, number);

  const swing = ratings.isWholeUpTo(number) ? ratings.turningPoint(number, outcome === 'won') : undefined;
  const section = drawSection(
    canvas.part(0, height - 3),
    'Turning point',
    swing && `move ${grouped(swing.to.move.number)}`,
  );
  if (swing) {
    section.text(0, 0, causeOf(swing), theme.strong);
    section.spans(0, 1, [
      [`${figureOf(swing.from)} to ${figureOf(swing.to)} `, theme.text],
      markOf(theme, shownChange(swing)),
    ]);
  } else if (!ratings.isWholeUpTo(number)) section.text(0, 0, 'Working it out…', theme.muted);
  else
    section.paragraph(0, start?.isRough ? 'The chance is too rough to tell.' : 'No one move turned it.', theme.muted);
}
