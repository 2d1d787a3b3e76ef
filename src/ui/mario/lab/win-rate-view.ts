import { counted } from '../../../core/text';
import type { WinRate, WinRates } from '../../../mario/odds/win-rates';
import { percent } from '../../../mario/odds/wording';
import { FIELD_NAMES, type World, type WorldField } from '../../../mario/world/world';
import type { Canvas } from '../../kit/canvas';
import { drawBigText } from '../../kit/widgets/big-text';
import { RatePlot } from '../plot';
import { drawSection } from '../section';
import { describeValue } from './numbers-view';

/** `stale` is the figure before, which stands in, dimmed, for the moment until the first games are in. */
export function drawWinRate(canvas: Canvas, rate: WinRate | 'too long' | undefined, stale: WinRate | undefined): void {
  const { theme } = canvas;
  const section = drawSection(canvas, 'Win rate', typeof rate === 'object' ? counted(rate.games, 'game') : '');
  if (rate === 'too long') {
    section.paragraph(1, "This world's games are too long for a quick answer. O plays them out.", theme.muted);
    return;
  }
  const shown = rate ?? stale;
  if (shown) drawBigText(section.part(0, 1, 19), 0, percent(shown.rate, 0), rate ? theme.gold : theme.faint);
  const words = section.part(20, 1);
  if (!rate) {
    words.text(0, 0, 'Playing…', theme.muted);
    return;
  }
  words.text(0, 0, `He wins ${percent(rate.rate, 1)}`, theme.strong);
  words.text(0, 1, '95% interval:', theme.muted);
  words.text(0, 2, `${percent(rate.low, 1)} to ${percent(rate.high, 1)}`);
}

/** The win rate against one number, through `curve`'s worlds, with `world`'s place on it. */
export function drawCurve(
  canvas: Canvas,
  rates: WinRates,
  world: World,
  field: WorldField,
  curve: readonly World[],
): void {
  const { theme } = canvas;
  const plot = new RatePlot(drawSection(canvas, `Win rate by ${FIELD_NAMES[field]}`));
  const [first, last] = [curve[0][field], curve[curve.length - 1][field]];
  const columnOf = (value: number) => Math.round(((value - first) * (plot.area.width - 1)) / Math.max(1, last - first));
  const points = curve.map((one) => ({ x: columnOf(one[field]), rate: rates.of(one) }));
  /** Straight between the two points around a column, if both are known. */
  const figureAt = (x: number, figure: 'rate' | 'low' | 'high'): number[] => {
    const [from, to] = [points.findLast((point) => point.x <= x), points.find((point) => point.x >= x)];
    if (typeof from?.rate !== 'object' || typeof to?.rate !== 'object') return [];
    return [from.rate[figure] + ((to.rate[figure] - from.rate[figure]) * (x - from.x)) / Math.max(1, to.x - from.x)];
  };
  plot.band((x) => {
    const [low, high] = [...figureAt(x, 'low'), ...figureAt(x, 'high')];
    // A narrow interval is within the line's own thickness.
    return (high - low) * plot.area.height > 1.5 ? [low, high] : undefined;
  });
  plot.line((x) => figureAt(x, 'rate'), theme.accent);
  const rate = rates.of(world);
  if (typeof rate === 'object') plot.point(columnOf(world[field]), rate.rate, theme.key);
  const labelOf = (value: number, style = theme.muted) =>
    [columnOf(value), describeValue(field, value), style] as const;
  const between = [1 / 2, 1 / 4, 3 / 4]
    .map((share) => share * last)
    .filter((value) => value > first && value % 1 === 0);
  plot.label([labelOf(world[field], theme.key), ...[first, last, ...between].map((value) => labelOf(value))]);
}
