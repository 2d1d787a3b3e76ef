import { fitted } from '../../../core/text-cells';
import type { Pace } from '../../../mazer/run/pace';
import { Ghost } from '../../../mazer/run/runner';
import { type Trace, traceOf } from '../../../mazer/run/trace';
import type { Canvas } from '../../kit/canvas';
import type { Style } from '../../kit/style';
import { medalMark } from '../medal-styles';
import { rivalStyle } from './race-styles';

const NAME_COLUMNS = 9;
const TIME_COLUMNS = 9;
/** The player's track grows in strides, since each change of it costs as many bytes as a third of the snake. */
const STRIDE_TICKS = 10;

/** Time runs along a row for each runner, with a mark at each food, under the times that the medals take. */
export class Tracks {
  private readonly rowStep: number;
  private readonly length: number;
  private readonly lastTick: number;

  constructor(
    private readonly canvas: Canvas,
    private readonly pace: Pace,
  ) {
    const { rivals } = pace;
    this.rowStep = canvas.height >> 2;
    this.length = canvas.width - NAME_COLUMNS - TIME_COLUMNS;
    const ends = [rivals.medalTimes?.silver ?? 0, ...rivals.kinds.map((kind) => rivals[kind]?.ticks ?? 0)];
    this.lastTick = 1.1 * Math.max(...ends.filter(Number.isFinite), 0);
  }

  /** All but the player's own progress. */
  drawRivals(): void {
    const { canvas, pace } = this;
    const { theme } = canvas;
    const { rivals, runner } = pace;
    if (this.lastTick === 0) return;
    const you = this.rowOf(1);
    const name = runner instanceof Ghost ? (runner.replay.player ?? 'Replay') : 'You';
    canvas.text(1, you, fitted(name, NAME_COLUMNS - 2), theme.strong);
    canvas.repeat(NAME_COLUMNS, you, this.length, '·', theme.faint);
    for (const [index, kind] of rivals.kinds.slice(0, 2).entries()) {
      const [run, y, style] = [rivals[kind], this.rowOf(2 + index), rivalStyle(kind, rivals, theme)];
      if (!run) continue;
      canvas.text(1, y, fitted(rivals.nameOf(kind), NAME_COLUMNS - 2), style);
      const end = this.drawTrack(y, traceOf(run), run.ticks, '─', style);
      canvas.text(end + 2, y, pace.time(run.ticks), style);
    }
    for (const medal of ['silver', 'gold', 'platinum'] as const) {
      const ticks = rivals.medalTimes?.[medal] ?? Infinity;
      if (ticks === Infinity) continue;
      const [mark, style] = medalMark(medal, theme);
      canvas.put(this.columnOf(ticks), you - 1, mark, style);
      canvas.put(this.columnOf(ticks), you, '│', style);
    }
  }

  drawPlayer(): void {
    const { trace, game } = this.pace.runner;
    const ticks = game.ending
      ? game.ticks
      : Math.max(game.ticks - (game.ticks % STRIDE_TICKS), trace.meals.at(-1)?.ticks ?? 0);
    if (this.lastTick > 0) this.drawTrack(this.rowOf(1), trace, ticks, '━', this.canvas.theme.good);
  }

  private rowOf(track: number): number {
    return track * this.rowStep;
  }

  private columnOf(ticks: number): number {
    return NAME_COLUMNS + Math.round(Math.min(1, ticks / this.lastTick) * (this.length - 1));
  }

  private drawTrack(y: number, trace: Trace, ticks: number, line: string, style: Style): number {
    const end = this.columnOf(ticks);
    this.canvas.repeat(NAME_COLUMNS, y, end - NAME_COLUMNS + 1, line, style);
    for (const meal of trace.meals) this.canvas.put(this.columnOf(meal.ticks), y, '●', style);
    return end;
  }
}
