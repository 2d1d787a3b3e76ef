import { grouped } from '../../../core/text';
import type { WorldEditor } from '../../../mario/odds/world-editor';
import { COIN, GOOMBA, KOOPA, MUSHROOM } from '../../../mario/rules/constants';
import { SHARE_FIELDS, WORLD_FIELDS, type World, type WorldField } from '../../../mario/world/world';
import type { Canvas } from '../../kit/canvas';
import { drawMeter } from '../../kit/widgets/chrome';
import { tileOf } from '../letters';
import { drawSection } from '../section';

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

/** A share's letter and its bar, and where there is room, how many cells of a level that is on average. */
function drawShare(canvas: Canvas, world: World, field: WorldField): void {
  const { theme, width } = canvas;
  const tile = tileOf(CELLS[field] ?? 0, theme);
  if (tile) canvas.text(0, 0, ` ${tile.face[1]} `, tile.style);
  const count = ((world.size ** 2 - (world.levels > 1 ? 2 : 1)) * world[field]) / 100;
  const words = width < 36 ? '' : `${count < 10 ? count.toFixed(1) : grouped(Math.round(count))} a level`.padStart(18);
  drawMeter(canvas.part(4, 0, width - 4 - words.length), world[field] / 100, theme.accent);
  canvas.rightAligned(0, 0, [words, theme.muted]);
}

/** The eight numbers. A click on one gives it the focus, and a click on its arrows steps it. */
export function drawNumbers(
  canvas: Canvas,
  editor: WorldEditor,
  isActive: boolean,
  focus: (field: WorldField) => void,
): void {
  const { theme } = canvas;
  const { world, digits, range } = editor;
  const list = drawSection(canvas, 'The eight numbers');
  for (const [y, field] of WORLD_FIELDS.entries()) {
    const row = list.part(0, y, list.width, 1);
    const hasFocus = isActive && field === editor.field;
    const knob = row.part(KNOB.left, 0, KNOB.width);
    const figure = hasFocus && digits !== undefined ? `${digits}_` : describeValue(field, world[field]);
    row.onClick(() => void focus(field));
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
