import { fitted } from '../../../core/text-cells';
import type { Pace } from '../../../mazer/race/pace';
import { Ghost } from '../../../mazer/race/runner';
import { type Trace, traceOf } from '../../../mazer/race/trace';
import type { Canvas } from '../../kit/canvas';
import type { Style } from '../../kit/style';
import { medalMark } from '../medal-styles';
import { rivalStyle } from './race-styles';

const NAME_COLUMNS = 9;
const TICKS_COLUMNS = 12;

/** Ticks run along a row for each runner, with a mark at each food, under the ticks that the medals allow. */
export function drawTracks(canvas: Canvas, { rivals, runner }: Pace): void {
  const { theme } = canvas;
  const rowStep = canvas.height >> 2;
  const length = canvas.width - NAME_COLUMNS - TICKS_COLUMNS;
  const ends = [(rivals.medalTimes?.silver ?? 0) / 2, ...rivals.kinds.map((kind) => rivals.runOf(kind)?.ticks ?? 0)];
  const lastTick = 1.1 * Math.max(...ends.filter(Number.isFinite), 0);
  if (lastTick === 0) return;
  const columnOf = (ticks: number) => NAME_COLUMNS + Math.round(Math.min(1, ticks / lastTick) * (length - 1));
  const drawTrack = (y: number, name: string, trace: Trace, ticks: number, line: string, style: Style) => {
    canvas.text(1, y, fitted(name, NAME_COLUMNS - 2), style);
    canvas.repeat(NAME_COLUMNS, y, columnOf(ticks) - NAME_COLUMNS + 1, line, style);
    // With much food the marks would hide the track.
    if (runner.game.food > length / 2) return;
    for (const meal of trace.meals) canvas.put(columnOf(meal.ticks), y, '●', style);
  };

  canvas.repeat(NAME_COLUMNS, rowStep, length, '·', theme.faint);
  for (const medal of ['silver', 'gold', 'platinum'] as const) {
    const ticks = (rivals.medalTimes?.[medal] ?? Infinity) / 2;
    if (ticks === Infinity) continue;
    const [mark, style] = medalMark(medal, theme);
    canvas.put(columnOf(ticks), rowStep - 1, mark, style);
    canvas.put(columnOf(ticks), rowStep, '│', style);
  }
  const name = runner instanceof Ghost ? (runner.replay.player ?? 'Replay') : 'You';
  drawTrack(rowStep, name, runner.trace, runner.game.ticks, '━', theme.good);
  for (const [index, kind] of rivals.kinds.slice(0, 2).entries()) {
    const [run, y, style] = [rivals.runOf(kind), (2 + index) * rowStep, rivalStyle(kind, rivals, theme)];
    if (!run) continue;
    drawTrack(y, rivals.nameOf(kind), traceOf(run), run.ticks, '─', style);
    canvas.text(columnOf(run.ticks) + 2, y, `${run.ticks} ticks`, style);
  }
}
