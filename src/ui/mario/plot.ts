import { percent } from '../../mario/odds/summary';
import type { Canvas } from '../kit/canvas';
import type { Style } from '../kit/style';
import { halfBlock } from '../kit/widgets/big-text';

const AXIS_WIDTH = 5;

/** A chart of a rate, with its axes. Whatever is drawn is given as a function of the column. */
export class RatePlot {
  readonly area: Canvas;

  /** The canvas's last row is for `label`. */
  constructor(private readonly canvas: Canvas) {
    const { theme, height } = canvas;
    // Each label of the axis needs a row of its own, at an even distance from the next.
    const parts = height > 13 ? 4 : 2;
    const rows = height - 1 - ((height - 2) % parts);
    this.area = canvas.part(AXIS_WIDTH, height - 1 - rows, canvas.width, rows);
    const axis = canvas.part(0, height - 1 - rows, AXIS_WIDTH, rows);
    axis.part(AXIS_WIDTH - 1, 0).fill(theme.faint, '│');
    for (let part = 0; part <= parts; part++) {
      const y = ((rows - 1) * part) / parts;
      axis.rightAligned(0, y, [percent(1 - part / parts, 0), theme.muted], ['┤', theme.faint]);
    }
  }

  /** A line through the rate of each column that has one, joined up where it is steep. */
  line(rateAt: (x: number) => number | undefined, styleOf: (rate: number) => Style): void {
    const { area } = this;
    let last: number | undefined;
    for (let x = 0; x < area.width; x++) {
      const rate = rateAt(x);
      if (rate === undefined) continue;
      const half = this.halfRowOf(rate);
      const from = last === undefined ? half : last + Math.sign(half - last);
      const [top, bottom] = [Math.min(half, from), Math.max(half, from)];
      const isOn = (one: number) => one >= top && one <= bottom;
      for (let y = top >> 1; y <= bottom >> 1; y++) {
        area.put(x, y, area.theme.hasBlocks ? halfBlock(isOn(2 * y), isOn(2 * y + 1)) : '*', styleOf(rate));
      }
      last = half;
    }
  }

  /** A dot at a rate, with a dashed line down to the axis. */
  point(x: number, rate: number, style: Style): void {
    const row = this.halfRowOf(rate) >> 1;
    for (let y = row + 1; y < this.area.height; y++) this.area.put(x, y, '╎', style);
    this.area.put(x, row, this.area.theme.hasBlocks ? '●' : 'O', style);
  }

  /** Words under the plot, centred on a column. Each is left out if it would touch one before it in the list. */
  label(labels: readonly (readonly [x: number, text: string, style: Style])[]): void {
    const { canvas } = this;
    const taken: [number, number][] = [];
    for (const [column, text, style] of labels) {
      const x = Math.min(AXIS_WIDTH + column - (text.length >> 1), canvas.width - text.length);
      if (taken.some(([from, to]) => x <= to && x + text.length >= from)) continue;
      taken.push([x, canvas.text(x, canvas.height - 1, text, style)]);
    }
  }

  /** The ends of the range are in the middles of the first and last rows, where their labels are. */
  private halfRowOf(rate: number): number {
    const halves = 2 * this.area.height - 2;
    return rate === 0 ? halves : Math.floor(1 + (1 - rate) * halves);
  }
}
