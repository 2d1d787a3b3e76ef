import type { Canvas, Size } from '../kit/canvas';
import { HEROES_8, ITEMS_8, ITEMS_12 } from './art/large-tiles';
import { canShowSprites, Picture } from './art/picture';
import { sceneryOf } from './art/scenery';
import { ITEMS_4, ITEMS_6 } from './art/small-tiles';
import { heroIn } from './art/sprite';
import { KINDS, kindOf, tileOf } from './letters';

/** The room that the largest legend needs. */
export const SPRITE_LEGEND: Size = { width: 70, height: 6 };

/** All that can stand on a cell, in the largest sprites that fit, each with its name. */
export function drawLegend(canvas: Canvas, power?: number): void {
  const { theme, width, height } = canvas;
  const isLarge = width >= SPRITE_LEGEND.width && height >= SPRITE_LEGEND.height;
  const items = isLarge ? ITEMS_8 : width >= 48 && height >= 5 ? ITEMS_6 : ITEMS_4;
  const entries = [
    ...(isLarge ? [{ sprite: heroIn(HEROES_8, power), name: 'Mario' }] : []),
    ...KINDS.map(({ key, name }) => ({ sprite: items[key], name })),
  ];
  const side = items.coin.length;
  // Where the names would touch, every second one stands above its sprite.
  const isCramped = side === 4;
  const picture = new Picture(canvas.part(0, Number(isCramped), width, side / 2 + Number(!isCramped)));
  picture.fill(sceneryOf(theme, 1).ground);
  for (const [index, { sprite, name }] of entries.entries()) {
    const middle = Math.round((width * (index + 0.5)) / entries.length);
    picture.sprite(sprite, middle - side / 2, Number(!isCramped));
    canvas.text(middle - (name.length >> 1), isCramped && index % 2 === 1 ? 0 : side / 2 + 1, name, theme.muted);
  }
  picture.show();
}

/** One thing at the left of a canvas: the largest sprite that fits its height, or else its letter. Returns its width. */
export function drawIcon(canvas: Canvas, cell: number): number {
  const { theme, height } = canvas;
  const [kind, tile] = [kindOf(cell), tileOf(cell, theme)];
  if (!kind || !tile) return 0;
  const sprite = [ITEMS_12, ITEMS_8, ITEMS_6].map((items) => items[kind.key]).find(({ length }) => length < 2 * height);
  if (!sprite || !canShowSprites(theme)) return canvas.text(0, (height - 1) >> 1, ` ${tile.face[1]} `, tile.style);
  const picture = new Picture(canvas.part(0, 0, sprite.length + 2));
  picture.fill(sceneryOf(theme, 1).ground);
  picture.sprite(sprite, 1, (picture.height - sprite.length) >> 1);
  picture.show();
  return picture.width;
}
