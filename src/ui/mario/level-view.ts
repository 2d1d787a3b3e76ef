import type { Board } from '../../core/board';
import { COLUMN_STEP, DIRECTIONS, ROW_STEP } from '../../core/direction';
import { wrapped } from '../../core/numbers';
import { UNSEEN } from '../../mario/show/move';
import type { Canvas, Size } from '../kit/canvas';
import { BOLD } from '../kit/style';
import { Picture, type Scenery } from './art/picture';
import { type Tiling, tilingFor } from './art/sprites';
import { drawHero, type Hero } from './hero-picture';
import { drawBareCell, drawLetterTile, heroTile, kindOf, type LetterTile, tileOf } from './letters';

/** Which cells of a level show: so many rows and columns from a corner on, round the torus. */
export interface LevelViewport {
  readonly top: number;
  readonly left: number;
  readonly rows: number;
  readonly columns: number;
}

export const positionIn = (board: Board, { top, left }: LevelViewport, row: number, column: number): number =>
  board.position(wrapped(top + row, board.height), wrapped(left + column, board.width));

/** Paints a level in sprites, in the middle of a picture. */
export class LevelPicture {
  private readonly x: number;
  private readonly y: number;

  constructor(
    private readonly picture: Picture,
    private readonly board: Board,
    private readonly viewport: LevelViewport,
    private readonly tiling: Tiling,
    private readonly scenery: Scenery,
  ) {
    this.x = (picture.width - viewport.columns * tiling.pitch) >> 1;
    // Even, so that the level starts on a whole row of the screen.
    this.y = ((picture.height - viewport.rows * tiling.pitch) >> 1) & ~1;
  }

  paint(hero: Hero | undefined): void {
    const { picture, board, viewport, scenery } = this;
    const { items, scale, pitch } = this.tiling;
    picture.box(this.x, this.y, viewport.columns * pitch, viewport.rows * pitch, scenery.ground);
    const inset = (pitch - items.coin.length * scale) >> 1;
    const places: [x: number, y: number][] = [];
    for (let row = 0; row < viewport.rows; row++) {
      for (let column = 0; column < viewport.columns; column++) {
        const position = positionIn(board, viewport, row, column);
        const x = this.x + column * pitch;
        const y = this.y + row * pitch;
        const kind = position === hero?.position ? undefined : kindOf(board.cells[position]);
        if (position === hero?.position) places.push([x, y]);
        if (!kind) this.bareCell(x, y, board.cells[position]);
        if (hero?.trail.includes(position)) this.trail(x, y, position, hero.trail);
        if (kind) picture.sprite(items[kind.key], x + inset, y + inset, { scale });
      }
    }
    for (const [x, y] of places) if (hero) drawHero(picture, x, y, this.tiling, hero);
  }

  private bareCell(x: number, y: number, cell: number): void {
    const { pitch } = this.tiling;
    const side = cell === UNSEEN ? pitch - 1 : pitch < 8 ? 1 : 2;
    const spare = cell === UNSEEN ? 0 : pitch - side;
    this.picture.box(x + (spare >> 1), y + ((spare + 1) >> 1), side, side, this.scenery.speck);
  }

  /** A line from the cell's middle to each edge that he crossed. At a wrap it runs off one side and in at the other. */
  private trail(x: number, y: number, position: number, trail: readonly number[]): void {
    const { pitch } = this.tiling;
    const thickness = pitch < 8 ? 1 : 2;
    const spare = pitch - thickness;
    /** Where the line starts along one axis, and its length. */
    const extent = (step: number, middle: number) =>
      step < 0 ? [0, middle + thickness] : [middle, step > 0 ? pitch - middle : thickness];
    for (const direction of DIRECTIONS) {
      const next = this.board.neighbourOnTorus(position, direction);
      if (!trail.some((one, at) => one === position && (trail[at - 1] === next || trail[at + 1] === next))) continue;
      const [left, width] = extent(COLUMN_STEP[direction], spare >> 1);
      const [top, height] = extent(ROW_STEP[direction], (spare + 1) >> 1);
      this.picture.box(x + left, y + top, width, height, this.scenery.trail);
    }
  }
}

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
