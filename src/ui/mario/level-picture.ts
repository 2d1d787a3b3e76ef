import type { Board } from '../../core/board';
import { COLUMN_STEP, DIRECTIONS, ROW_STEP } from '../../core/direction';
import { wrapped } from '../../core/numbers';
import { UNSEEN } from '../../mario/show/move';
import type { Picture } from './art/picture';
import type { Scenery } from './art/scenery';
import type { Tiling } from './art/tilings';
import { drawHero, type Hero } from './hero-picture';
import { kindOf } from './letters';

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
    this.seams();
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

  /** A dashed line where a view that has scrolled runs over the level's edge, and in at the other side. */
  private seams(): void {
    const { picture, board, viewport, x, y, scenery } = this;
    const { pitch } = this.tiling;
    const row = wrapped(-viewport.top, board.height);
    const column = wrapped(-viewport.left, board.width);
    for (let at = 0; row > 0 && row < viewport.rows && at < viewport.columns * pitch; at += 4) {
      picture.box(x + at, y + row * pitch, 2, 1, scenery.wall);
    }
    for (let at = 0; column > 0 && column < viewport.columns && at < viewport.rows * pitch; at += 4) {
      picture.box(x + column * pitch - 1, y + at, 1, 2, scenery.wall);
    }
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
