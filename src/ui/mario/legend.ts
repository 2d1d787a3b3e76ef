import type { Canvas, Span } from '../kit/canvas';
import type { Size } from '../kit/frame';
import { Picture, sceneryOf } from './art/picture';
import { tilingFor } from './art/sprites';
import { drawHero } from './hero-picture';
import { heroTile, KINDS, letterStyles } from './letters';

const NAMES = ['Mario', ...KINDS.map(({ name }) => name)];
/** The room for the longest name. */
const NAME_WIDTH = 9;

/** The rows that the legend takes in a panel. */
export const legendHeight = ({ width, height }: Size, inSprites: boolean): number =>
  !inSprites ? 2 : height >= 40 && width >= 10 * NAMES.length ? 5 : 4;

function drawLetterLegend(canvas: Canvas, power: number): void {
  const { theme } = canvas;
  const tiles = [heroTile(theme, power), ...KINDS.map(({ face, key }) => ({ face, style: letterStyles(theme)[key] }))];
  const entry = (index: number): Span[] => [
    [tiles[index].face, tiles[index].style],
    [` ${NAMES[index]} `, theme.muted],
  ];
  // The longest names would not share a row of the narrowest panel with a fourth.
  canvas.spans(0, 0, [0, 1, 5, 6].flatMap(entry));
  canvas.spans(0, 1, [2, 3, 4].flatMap(entry));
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
