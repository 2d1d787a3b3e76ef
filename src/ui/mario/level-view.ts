import type { Board } from '../../core/board';
import { wrapped } from '../../core/numbers';
import type { Canvas, Size } from '../kit/canvas';
import { BOLD } from '../kit/style';
import { Picture } from './art/picture';
import type { Scenery } from './art/scenery';
import { tilingFor } from './art/tilings';
import type { Hero } from './hero-picture';
import { drawBareCell, drawLetterTile, heroTile, type LetterTile, tileOf } from './letters';
import { LevelPicture, type LevelViewport, positionIn } from './level-picture';

export interface LevelLook {
  readonly scenery: Scenery;
  readonly inSprites: boolean;
  readonly hero?: Hero;
  /** In letters, this replaces Mario's usual tile. */
  readonly face?: LetterTile;
}

/** A level that does not fit in the smallest sprites scrolls, with about this many cells in view. */
const CELLS_WHEN_SCROLLING = 14;

/** What is left of a canvas inside the arrows at a level's edges. */
const insideArrows = ({ width, height }: Size): Size => ({ width: width - 4, height: height - 2 });

/** The side of a cell in pixels, of which a column of the screen is one and a row is two. */
function pitchFor(room: Size, size: number, inSprites: boolean): number {
  const fits = (pitch: number) => size * pitch <= Math.min(room.width, 2 * room.height);
  if (inSprites) return tilingFor(room, fits(4) ? size : CELLS_WHEN_SCROLLING).pitch;
  return [8, 6, 4].find(fits) ?? 2;
}

type Fit = Pick<LevelViewport, 'rows' | 'columns'>;

/** How many of a level's rows and columns `drawLevel` can show on a canvas. */
export const levelFit = (canvas: Size, size: number, inSprites: boolean): Fit =>
  fitIn(insideArrows(canvas), size, inSprites);

function fitIn(room: Size, size: number, inSprites: boolean): Fit {
  const pitch = pitchFor(room, size, inSprites);
  return {
    rows: Math.min(size, Math.floor((2 * room.height) / pitch)),
    columns: Math.min(size, Math.floor(room.width / pitch)),
  };
}

/** Every row and column runs on past the edge. The arrows of Mario's are lit, and so show where he would come back in. */
function drawEdgeArrows(frame: Canvas, board: Board, viewport: LevelViewport, pitch: number, look: LevelLook): void {
  const { theme, width, height } = frame;
  const { hero, scenery, inSprites } = look;
  const usual = theme.pen([scenery.trail, scenery.wall]);
  const lit = theme.text | BOLD;
  const heroRow = hero && wrapped(board.rowOf(hero.position) - viewport.top, board.height);
  const heroColumn = hero && wrapped(board.columnOf(hero.position) - viewport.left, board.width);
  for (let row = 0; row < viewport.rows; row++) {
    const y = 1 + Math.floor(((row + 0.5) * pitch) / 2);
    frame.put(0, y, row === heroRow ? '◄' : '←', row === heroRow ? lit : usual);
    frame.put(width - 1, y, row === heroRow ? '►' : '→', row === heroRow ? lit : usual);
  }
  for (let column = 0; column < viewport.columns; column++) {
    const x = 1 + column * pitch + ((pitch - Number(!inSprites || pitch % 2 === 0)) >> 1);
    frame.put(x, 0, column === heroColumn ? '▲' : '↑', column === heroColumn ? lit : usual);
    frame.put(x, height - 1, column === heroColumn ? '▼' : '↓', column === heroColumn ? lit : usual);
  }
}

function drawLetters(
  grid: Canvas,
  board: Board,
  viewport: LevelViewport,
  pitch: number,
  { hero, face }: LevelLook,
): void {
  const { theme } = grid;
  for (let row = 0; row < viewport.rows; row++) {
    for (let column = 0; column < viewport.columns; column++) {
      const position = positionIn(board, viewport, row, column);
      const cell = board.cells[position];
      const tile = position === hero?.position ? (face ?? heroTile(theme, hero.power)) : tileOf(cell, theme);
      const place = grid.part(column * pitch, (row * pitch) / 2, pitch, pitch / 2);
      if (tile) drawLetterTile(place, tile);
      else drawBareCell(place, cell, hero?.trail.includes(position) ?? false);
    }
  }
}

function drawSprites(canvas: Canvas, board: Board, viewport: LevelViewport, pitch: number, look: LevelLook): void {
  const picture = new Picture(canvas);
  const tiling = tilingFor({ width: pitch, height: pitch }, 1);
  new LevelPicture(picture, board, viewport, tiling, look.scenery).paint(look.hero);
  picture.show();
}

/** A level in the middle of a canvas, in sprites or in the log's letters, with arrows where its edges wrap. */
export function drawLevel(canvas: Canvas, board: Board, viewport: LevelViewport, look: LevelLook): void {
  const pitch = pitchFor(insideArrows(canvas), board.width, look.inSprites);
  const [width, height] = [viewport.columns * pitch, Math.ceil((viewport.rows * pitch) / 2)];
  const frame = canvas.middle({ width: width + 4, height: height + 2 });
  drawEdgeArrows(frame.part(1, 0, width + 2), board, viewport, pitch, look);
  // The picture takes in the margin, because Mario may be larger than his cell.
  if (look.inSprites) drawSprites(frame, board, viewport, pitch, look);
  else drawLetters(frame.part(2, 1), board, viewport, pitch, look);
}

/** As much of a level as fits, from its corner on, with no arrows. Tells how much that was. */
export function drawLevelPart(canvas: Canvas, board: Board, look: LevelLook): Fit {
  const viewport = { top: 0, left: 0, ...fitIn(canvas, board.width, look.inSprites) };
  const pitch = pitchFor(canvas, board.width, look.inSprites);
  const area = canvas.middle({ width: viewport.columns * pitch, height: Math.ceil((viewport.rows * pitch) / 2) });
  (look.inSprites ? drawSprites : drawLetters)(area, board, viewport, pitch, look);
  return viewport;
}
