import type { Board } from '../../core/board';
import type { Canvas, Size } from '../kit/canvas';
import { HEROES_8, HEROES_12, ITEMS_8, ITEMS_12 } from './art/large-tiles';
import { Picture } from './art/picture';
import type { Scenery } from './art/scenery';
import { HEROES_6, ITEMS_4, ITEMS_6 } from './art/small-tiles';
import { drawBareCell, drawLetterTile, heroTile, type LetterTile, tileOf } from './letters';
import { type Framing, type Hero, LevelPicture, positionIn, type Tiling } from './level-picture';

/** Largest first. In the small ones Mario is a size larger than his cell, so that he has a face and stands out. */
const TILINGS: readonly Tiling[] = [
  { items: ITEMS_12, heroes: HEROES_12, scale: 2, pitch: 24 },
  { items: ITEMS_8, heroes: HEROES_8, scale: 2, pitch: 16 },
  { items: ITEMS_12, heroes: HEROES_12, scale: 1, pitch: 12 },
  { items: ITEMS_8, heroes: HEROES_8, scale: 1, pitch: 8 },
  { items: ITEMS_6, heroes: HEROES_8, scale: 1, pitch: 6 },
  { items: ITEMS_4, heroes: HEROES_6, scale: 1, pitch: 4 },
];

/** The largest sprites of which so many fit across and down, spaced out if there is room. Failing that, the smallest. */
export function tilingFor({ width, height }: Size, across: number, down = across): Tiling {
  const room = Math.floor(Math.min(width / across, (2 * height) / down));
  const tiling = TILINGS.find(({ pitch }) => pitch <= room) ?? TILINGS[TILINGS.length - 1];
  return { ...tiling, pitch: Math.max(tiling.pitch, Math.min(room, tiling.pitch + 3)) };
}

/** A level that does not fit in the smallest sprites scrolls, with about this many cells in view. */
const CELLS_WHEN_SCROLLING = 14;

/** The side of a cell in pixels, of which a column of the screen is one and a row is two. */
function pitchFor(room: Size, size: number, inSprites: boolean): number {
  const fits = (pitch: number) => size * pitch <= Math.min(room.width, 2 * room.height);
  if (inSprites) return tilingFor(room, fits(4) ? size : CELLS_WHEN_SCROLLING).pitch;
  return [8, 6, 4].find(fits) ?? 2;
}

/** How many of a level's rows and columns a canvas can show. */
export function levelFit(room: Size, size: number, inSprites: boolean): Pick<Framing, 'rows' | 'columns'> {
  const pitch = pitchFor(room, size, inSprites);
  return {
    rows: Math.min(size, Math.floor((2 * room.height) / pitch)),
    columns: Math.min(size, Math.floor(room.width / pitch)),
  };
}

/** A level in sprites, inside a wall that fills the rest of the canvas. */
export function drawSpriteLevel(canvas: Canvas, board: Board, framing: Framing, scenery: Scenery, hero?: Hero): void {
  const picture = new Picture(canvas);
  const pitch = pitchFor(canvas, board.width, true);
  const painter = new LevelPicture(picture, board, framing, tilingFor({ width: pitch, height: pitch }, 1), scenery);
  painter.wall();
  painter.level(hero);
  picture.show();
}

/** A level in the log's letters, in the middle of the canvas. `face` replaces Mario's usual tile. */
export function drawLetterLevel(canvas: Canvas, board: Board, framing: Framing, hero?: Hero, face?: LetterTile): void {
  const { theme } = canvas;
  const { rows, columns } = framing;
  const pitch = pitchFor(canvas, board.width, false);
  const grid = canvas.middle({ width: columns * pitch - Number(pitch > 2), height: (rows * pitch) / 2 });
  const area = canvas.part(grid.left - canvas.left, grid.top - canvas.top);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const position = positionIn(board, framing, row, column);
      const cell = board.cells[position];
      const tile = position === hero?.position ? (face ?? heroTile(theme, hero.power)) : tileOf(cell, theme);
      const place = area.part(column * pitch, (row * pitch) / 2, pitch, pitch / 2);
      if (tile) drawLetterTile(place, tile);
      else drawBareCell(place, cell, hero?.trail.includes(position) ?? false);
    }
  }
}
