import type { Canvas } from '../kit/canvas';
import { ITEMS_8, ITEMS_12 } from './art/large-tiles';
import { canShowSprites, Picture } from './art/picture';
import { sceneryOf } from './art/scenery';
import { ITEMS_6 } from './art/small-tiles';
import { tilingFor } from './art/tilings';
import { drawHero } from './hero-picture';
import { letterStyles } from './letter-styles';
import { heroTile, KINDS, kindOf, tileOf } from './letters';

const NAMES = ['Mario', ...KINDS.map(({ name }) => name)];
/** The room for the longest name, or for a letter's tile and that name. */
const NAME_WIDTH = 9;
const LETTER_WIDTH = 13;

/** The rows that the legend takes in a panel. */
export function legendHeight(width: number, isTall: boolean, inSprites: boolean): number {
  if (!inSprites) return width >= LETTER_WIDTH * NAMES.length ? 1 : 2;
  return isTall && width >= 10 * NAMES.length ? 5 : 4;
}

function drawLetterLegend(canvas: Canvas, power: number): void {
  const { theme, width, height } = canvas;
  const tiles = [heroTile(theme, power), ...KINDS.map(({ face, key }) => ({ face, style: letterStyles(theme)[key] }))];
  let [x, y] = [0, 0];
  // The two longest names would not share a row of the narrowest panel.
  for (const index of height > 1 ? [0, 1, 5, 6, 2, 3, 4] : NAMES.keys()) {
    if (index === 2 && height > 1) [x, y] = [0, 1];
    const { face, style } = tiles[index];
    const gap = width > 44 ? '   ' : ' ';
    x = canvas.spans(x, y, [
      [face, style],
      [` ${NAMES[index]}`, theme.muted],
    ]);
    x += gap.length;
  }
}

/** Mario and all that can stand on a cell, as the grid shows them, each with its name. */
export function drawLegend(canvas: Canvas, power: number, inSprites: boolean): void {
  const { theme, width, height } = canvas;
  if (!inSprites) {
    drawLetterLegend(canvas, power);
    return;
  }
  // Where the names would touch, every second one stands above its sprite.
  const isCramped = width < NAME_WIDTH * NAMES.length;
  const side = height > 4 ? 8 : 4;
  const tiling = tilingFor({ width: side, height: side }, 1);
  const picture = new Picture(canvas.part(0, 0, width, height - 1));
  const top = picture.height - side;
  picture.box(0, isCramped ? top : 0, width, picture.height, sceneryOf(theme, 1).ground);
  for (const [index, name] of NAMES.entries()) {
    const middle = Math.round((width * (index + 0.5)) / NAMES.length);
    const hero = { position: 0, power, facesLeft: false, trail: [] };
    if (index === 0) drawHero(picture, middle - side / 2, top - Number(side === 4), tiling, hero);
    else picture.sprite(tiling.items[KINDS[index - 1].key], middle - side / 2, top);
    const x = Math.max(middle - (name.length >> 1), index === 1 ? 7 : 0);
    canvas.text(x, isCramped && index % 2 === 1 ? 0 : height - 1, name, theme.muted);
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
