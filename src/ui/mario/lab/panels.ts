import { Board } from '../../../core/board';
import { Random } from '../../../core/random';
import { counted, grouped } from '../../../core/text';
import { percent } from '../../../mario/odds/summary';
import type { WinRate, WinRates } from '../../../mario/odds/win-rates';
import type { WorldEditor } from '../../../mario/odds/world-editor';
import { COIN, GOOMBA, KOOPA, MUSHROOM } from '../../../mario/rules/constants';
import { LevelMaker } from '../../../mario/rules/level';
import { FIELD_NAMES, SHARE_FIELDS, WORLD_FIELDS, type World, type WorldField } from '../../../mario/world/world';
import type { Canvas } from '../../kit/canvas';
import { drawBigText } from '../../kit/widgets/big-text';
import { drawMeter, drawSection } from '../../kit/widgets/chrome';
import { canShowSprites, sceneryOf } from '../art/picture';
import { tileOf } from '../letters';
import { drawLevelPart } from '../level-view';
import { RatePlot } from '../plot';

export const FIELD_LABELS: Readonly<Record<WorldField, string>> = {
  levels: 'Levels',
  size: 'Grid size',
  lives: 'Lives',
  coins: 'Coins',
  nothing: 'Nothing',
  goombas: 'Goombas',
  koopas: 'Koopas',
  mushrooms: 'Mushrooms',
};
const CELLS: Partial<World> = { coins: COIN, goombas: GOOMBA, koopas: KOOPA, mushrooms: MUSHROOM };
const KNOB = { left: 11, width: 13 };

export const describeValue = (field: WorldField, value: number): string =>
  grouped(value) + (SHARE_FIELDS.includes(field) ? '%' : '');

/** A share's letter and its bar. */
function drawShare(canvas: Canvas, world: World, field: WorldField): void {
  const { theme } = canvas;
  const tile = tileOf(CELLS[field] ?? 0, theme);
  if (tile) canvas.text(0, 0, ` ${tile.face[1]} `, tile.style);
  drawMeter(canvas.part(4, 0), world[field] / 100, theme.accent);
}

/** The eight numbers. A click on one gives it the focus, and a click on its arrows steps it. */
export function drawNumbers(canvas: Canvas, editor: WorldEditor): void {
  const { theme } = canvas;
  const { world, digits, range } = editor;
  const list = drawSection(canvas, 'The eight numbers');
  for (const [y, field] of WORLD_FIELDS.entries()) {
    const row = list.part(0, y, list.width, 1);
    const hasFocus = field === editor.field;
    const knob = row.part(KNOB.left, 0, KNOB.width);
    const figure = hasFocus && digits !== undefined ? `${digits}_` : describeValue(field, world[field]);
    row.onClick(() => void editor.focus(field));
    if (hasFocus) {
      row.part(0, 0, KNOB.left + KNOB.width).fill(theme.selected);
      row.focus(1);
      for (const [x, arrow, key, canStep] of [
        [0, '◄', 'left', world[field] > range.least],
        [KNOB.width - 2, '►', 'right', world[field] < range.most],
      ] as const) {
        if (canStep) knob.put(x, 0, arrow, theme.selected);
        knob.part(x, 0, 2).onClick(() => key);
      }
    }
    row.text(1, 0, FIELD_LABELS[field], hasFocus ? theme.selected : theme.text);
    knob.part(1, 0, KNOB.width - 3).centred(0, [figure, hasFocus ? theme.selected : theme.strong]);
    if (SHARE_FIELDS.includes(field)) drawShare(row.part(KNOB.left + KNOB.width + 1, 0), world, field);
  }
}

const LARGEST_SAMPLE = 40;

/** A level that this world could have, or a part of one. The dice are fixed, so a small change alters few cells. */
export function drawSampleLevel(canvas: Canvas, world: World): void {
  const { theme } = canvas;
  const size = Math.min(world.size, LARGEST_SAMPLE);
  const board = new Board(size, size);
  new LevelMaker({ ...world, size }).lay(board, world.levels > 1, new Random('sample'));
  const look = { scenery: sceneryOf(theme, 1, world.levels), inSprites: canShowSprites(theme) };
  const { rows, columns } = drawLevelPart(canvas.part(0, 1), board, look);
  const title = Math.min(rows, columns) < world.size ? 'Part of a level like it' : 'A level like it';
  drawSection(canvas, title, `${grouped(world.size)}×${grouped(world.size)}`);
}

export function drawWinRate(canvas: Canvas, rate: WinRate | 'too long' | undefined): void {
  const { theme } = canvas;
  const section = drawSection(canvas, 'Win rate', typeof rate === 'object' ? counted(rate.games, 'game') : '');
  if (rate === 'too long') {
    section.paragraph(1, "This world's games are too long for a quick answer.", theme.muted);
    return;
  }
  const words = section.part(20, 1);
  if (!rate) {
    words.text(0, 0, 'Playing…', theme.muted);
    return;
  }
  drawBigText(section.part(0, 1, 19), 0, percent(rate.rate, 0), theme.gold);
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
  const rateAt = (x: number) => {
    const [from, to] = [points.findLast((point) => point.x <= x), points.find((point) => point.x >= x)];
    if (typeof from?.rate !== 'object' || typeof to?.rate !== 'object') return undefined;
    return from.rate.rate + ((to.rate.rate - from.rate.rate) * (x - from.x)) / Math.max(1, to.x - from.x);
  };
  plot.line(rateAt, () => theme.accent);
  const rate = rates.of(world);
  if (typeof rate === 'object') plot.point(columnOf(world[field]), rate.rate, theme.key);
  const labelOf = (value: number, style = theme.muted) =>
    [columnOf(value), describeValue(field, value), style] as const;
  const between = [1 / 2, 1 / 4, 3 / 4]
    .map((share) => share * last)
    .filter((value) => value > first && value % 1 === 0);
  plot.label([labelOf(world[field], theme.key), ...[first, last, ...between].map((value) => labelOf(value))]);
}
