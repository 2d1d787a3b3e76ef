import { clamp } from '../../core/numbers';
import { percent } from '../../mario/odds/wording';
import type { Canvas } from '../kit/canvas';
import { over, type Style } from '../kit/style';
import { halfBlock } from '../kit/widgets/big-text';

const AXIS_WIDTH = 5;

/** A chart of a rate, with its axes. Whatever is drawn is given as a function of the column. */
export class RatePlot {
  readonly area: Canvas;

  /** The canvas's last row is for `label`. The rates run from `least` at the bottom to `most` at the top. */
  constructor(
    private readonly canvas: Canvas,
    private readonly least = 0,
    private readonly most = 1,
  ) {
    const { theme, height } = canvas;
    // Each label of the axis needs a row of its own, at an even distance from the next.
    const parts = height > 13 ? 4 : 2;
    const rows = height - 1 - ((height - 2) % parts);
    this.area = canvas.part(AXIS_WIDTH, height - 1 - rows, canvas.width, rows);
    const axis = canvas.part(0, height - 1 - rows, AXIS_WIDTH, rows);
    axis.part(AXIS_WIDTH - 1, 0).fill(theme.faint, '│');
    for (let part = 0; part <= parts; part++) {
      const y = ((rows - 1) * part) / parts;
      axis.rightAligned(0, y, [percent(most - ((most - least) * part) / parts, 0), theme.muted], ['┤', theme.faint]);
    }
  }

  /** Shades what lies between two rates. Without shades it would drown the line, so only its edges are dotted. */
  band(boundsAt: (x: number) => readonly [low: number, high: number] | undefined): void {
    const { area } = this;
    const { theme } = area;
    const style = theme.pen(theme.palette.chart.band, theme.palette.chart.band);
    for (let x = 0; x < area.width; x++) {
      const [bottom, top] = boundsAt(x)?.map((rate) => this.rowOf(rate)) ?? [0, 0];
      if (top === bottom) continue;
      if (theme.hasShades) area.part(x, top, 1, bottom - top + 1).fill(style);
      else for (const y of [top, bottom]) area.put(x, y, '·', theme.faint);
    }
  }

  /** A dashed line across at one rate. */
  rule(rate: number, style: Style): void {
    for (let x = 0; x < this.area.width; x++) this.put(x, this.rowOf(rate), '╌', style);
  }

  /** A line through the rates of each column, joined up where it is steep. Beyond the range it runs off the plot. */
  line(ratesAt: (x: number) => readonly number[], style: Style): void {
    const { area } = this;
    let last: number | undefined;
    for (let x = 0; x < area.width; x++) {
      const halves = ratesAt(x).map((rate) => this.halfRowOf(rate));
      if (halves.length > 0 && last !== undefined) halves.unshift(last + Math.sign(halves[0] - last));
      const [top, bottom] = [Math.min(...halves), Math.max(...halves)];
      const isOn = (half: number) => half >= top && half <= bottom;
      for (let y = top >> 1; halves.length > 0 && y <= bottom >> 1; y++) {
        this.put(x, y, area.theme.hasBlocks ? halfBlock(isOn(2 * y), isOn(2 * y + 1)) : '*', style);
      }
      last = halves.at(-1);
    }
  }

  /** A dot at a rate, with a dashed line down to the axis. */
  point(x: number, rate: number, style: Style): void {
    const row = this.rowOf(rate);
    for (let y = row + 1; y < this.area.height; y++) this.put(x, y, '╎', style);
    this.put(x, row, this.area.theme.hasBlocks ? '●' : 'O', style);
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

  private put(x: number, y: number, character: string, style: Style): void {
    this.area.put(x, y, character, over(style, this.area.styleAt(x, y)));
  }

  /** The ends of the range are in the middles of the first and last rows, where their labels are. */
  private halfRowOf(rate: number): number {
    const fromTop = (this.most - rate) / (this.most - this.least);
    const halves = 2 * this.area.height - 2;
    return fromTop === 1 ? halves : Math.floor(1 + fromTop * halves);
  }

  private rowOf(rate: number): number {
    return this.halfRowOf(clamp(rate, this.least, this.most)) >> 1;
  }
}
