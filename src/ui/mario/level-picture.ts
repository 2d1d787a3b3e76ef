import type { Board } from '../../core/board';
import { COLUMN_STEP, DIRECTIONS, ROW_STEP } from '../../core/direction';
import { clamp, wrapped } from '../../core/numbers';
import { UNSEEN } from '../../mario/show/move';
import type { Picture } from './art/picture';
import type { Scenery } from './art/scenery';
import { type Heroes, heroIn, type Items } from './art/sprite';
import { kindOf } from './letters';

export interface Hero {
  readonly position: number;
  readonly power: number;
  readonly facesLeft: boolean;
  /** The cells that he came by, ending with this one. */
  readonly trail: readonly number[];
}

/** Which cells of a level show: so many rows and columns from a corner on, round the torus. */
export interface Framing {
  readonly top: number;
  readonly left: number;
  readonly rows: number;
  readonly columns: number;
}

/** How cells become pixels. `pitch` is a cell's side, which may leave room around its sprite. */
export interface Tiling {
  readonly items: Items;
  readonly heroes: Heroes;
  readonly scale: number;
  readonly pitch: number;
}

export const positionIn = (board: Board, { top, left }: Framing, row: number, column: number): number =>
  board.position(wrapped(top + row, board.height), wrapped(left + column, board.width));

/** Paints a level in sprites, in the middle of a picture. */
export class LevelPicture {
  private readonly x: number;
  private readonly y: number;

  constructor(
    private readonly picture: Picture,
    private readonly board: Board,
    private readonly framing: Framing,
    private readonly tiling: Tiling,
    private readonly scenery: Scenery,
  ) {
    this.x = (picture.width - framing.columns * tiling.pitch) >> 1;
    // Even, so that a cell of the terminal shows part of one tile only.
    this.y = ((picture.height - framing.rows * tiling.pitch) >> 1) & (tiling.pitch % 2 === 0 ? ~1 : ~0);
  }

  /** Bricks all over. The level then covers the middle. */
  wall(): void {
    const { picture, scenery } = this;
    picture.fill(scenery.mortar);
    for (let y = 0; y < picture.height; y += 4) {
      for (let x = y % 8 === 0 ? 0 : -3; x < picture.width; x += 6) picture.box(x, y, 5, 3, scenery.wall);
    }
  }

  level(hero: Hero | undefined): void {
    const { picture, board, framing, scenery } = this;
    const { items, scale, pitch } = this.tiling;
    picture.box(this.x, this.y, framing.columns * pitch, framing.rows * pitch, scenery.ground);
    const inset = (pitch - items.coin.length * scale) >> 1;
    const places: [x: number, y: number][] = [];
    for (let row = 0; row < framing.rows; row++) {
      for (let column = 0; column < framing.columns; column++) {
        const position = positionIn(board, framing, row, column);
        const x = this.x + column * pitch;
        const y = this.y + row * pitch;
        const kind = position === hero?.position ? undefined : kindOf(board.cells[position]);
        if (position === hero?.position) places.push([x, y]);
        if (!kind) this.bareCell(x, y, board.cells[position]);
        if (hero?.trail.includes(position)) this.trail(x, y, position, hero.trail);
        if (kind) picture.sprite(items[kind.key], x + inset, y + inset, { scale });
      }
    }
    for (const [x, y] of places) if (hero) this.hero(x, y, hero);
  }

  /** He may be larger than his cell, and is then kept from being cut off at the top or bottom of the picture. */
  private hero(cellX: number, cellY: number, { power, facesLeft: isMirrored }: Hero): void {
    const { picture } = this;
    const { heroes, scale, pitch } = this.tiling;
    const sprite = heroIn(heroes, power);
    const side = sprite.length * scale;
    const x = cellX + ((pitch - side) >> 1);
    const wanted = cellY + ((pitch - side) >> 1);
    const y = cellY < 0 || cellY + pitch > picture.height ? wanted : clamp(wanted, 0, picture.height - side);
    picture.sprite(sprite, x, y, { scale, isMirrored });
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
