import { clamp } from '../../../core/numbers';
import { counted, grouped } from '../../../core/text';
import type { Rating } from '../../../mario/show/chance';
import { isEvent, type ShownMove } from '../../../mario/show/move';
import { describeMove } from '../../../mario/show/move-text';
import type { Ratings, Swing } from '../../../mario/show/ratings';
import type { Canvas } from '../../kit/canvas';
import { BOLD } from '../../kit/style';
import { drawBigText } from '../../kit/widgets/big-text';
import { drawSection } from '../section';
import { drawChanceChart, swingMark } from './chance-chart';

/** The chart's time axis starts this long, and grows by half when he reaches its end. */
const FIRST_SPAN = 100;

/** Only a game that is over is 0% or 100%. */
function figureOf({ share, games, isRough }: Rating): string {
  const points = Math.round(100 * share);
  if (isRough) return `~${points}%`;
  return games > 0 && points === 100 ? '>99%' : games > 0 && points === 0 ? '<1%' : `${points}%`;
}

function causeOf({ from, to }: Swing): string {
  if (to.move.number - from.move.number > 1) return `Since move ${grouped(from.move.number)}`;
  if (isEvent(to.move)) return describeMove(to.move).words;
  return to.share > from.share ? 'A lucky step' : 'A step into danger';
}

/** What there is to say about how far the figure can be trusted. */
function caveatOf(rating: Rating | undefined, isDated: boolean): string {
  if (!rating) return 'working it out…';
  const move = `move ${grouped(rating.move.number)}`;
  if (rating.isRough) return isDated ? `rough, ${move}` : `rough: ${counted(rating.games, 'game')}`;
  return isDated ? move : '';
}

/** Mario's chance after the move shown, and how it has gone so far. */
export function drawChance(canvas: Canvas, ratings: Ratings, { number }: ShownMove, isPaused: boolean): void {
  const { theme, width, height } = canvas;
  const rating = ratings.latest(number);
  const style = ((rating?.share ?? 1) >= 0.5 ? theme.good : theme.bad) | BOLD;
  const end = canvas.spans(0, 0, [
    ['Win chance ', theme.heading],
    [rating ? `${figureOf(rating)} ` : '', style],
  ]);
  canvas.repeat(end, 0, width, '─', theme.faint);
  // Where moves are skipped it is always dated, or the words would blink.
  const isDated = rating?.move.number !== number || (ratings.stride > 1 && !isPaused);
  const caveat = caveatOf(rating, isDated);
  if (caveat) canvas.part(end - 1, 0).rightAligned(0, 0, [` ${caveat}`, theme.muted]);
  if (!rating) return;

  const span = FIRST_SPAN * 1.5 ** Math.max(0, Math.ceil(Math.log((number + 1) / FIRST_SPAN) / Math.log(1.5)));
  const figureWidth = height >= 10 && width >= 72 && theme.hasBlocks ? 19 : 0;
  if (figureWidth > 0) {
    const edge = Number(rating.games > 0);
    const points = clamp(Math.round(100 * rating.share), edge, 100 - edge);
    drawBigText(canvas.part(0, 0, figureWidth), (height - 3) >> 1, `${points}%`, style);
  }
  drawChanceChart(canvas.part(figureWidth, 1), ratings, number, Math.round(span));
}

/** The whole game's chart, and its turning point. */
export function drawTurningPoint(canvas: Canvas, ratings: Ratings, { number, outcome }: ShownMove): void {
  const { theme, width, height } = canvas;
  const start = ratings.latest(0);
  const chart = drawSection(canvas.part(0, 0, width, height - 3), 'Win chance', start && `from ${figureOf(start)}`);
  if (start) drawChanceChart(chart, ratings, number, number);

  const swing = ratings.isWholeUpTo(number) ? ratings.turningPoint(number, outcome === 'won') : undefined;
  const section = drawSection(
    canvas.part(0, height - 3),
    'Turning point',
    swing && `move ${grouped(swing.to.move.number)}`,
  );
  if (swing) {
    section.text(0, 0, causeOf(swing), theme.strong);
    section.spans(0, 1, [[`${figureOf(swing.from)} to ${figureOf(swing.to)} `, theme.text], swingMark(theme, swing)]);
  } else if (!ratings.isWholeUpTo(number)) section.text(0, 0, 'Working it out…', theme.muted);
  else
    section.paragraph(0, start?.isRough ? 'The chance is too rough to tell.' : 'No one move turned it.', theme.muted);
}
