import { clamp, wrapped } from '../../core/numbers';
import type { MarioGame } from '../../mario/rules/game';
import type { Canvas } from '../kit/canvas';
import { canShowSprites, Picture, sceneryOf } from './art/picture';
import { tilingFor } from './art/sprites';
import type { Hero } from './hero-picture';
import { drawLevel, LevelPicture, levelFit } from './level-view';

/** How far Mario may stray from the middle before the window moves. */
const LEEWAY = { rows: 1, columns: 3 };
const TRAIL_CELLS = 4;

/** The middle, moved just enough to have him within `leeway` of it. */
function drawnAfter(middle: number, hero: number, leeway: number, size: number): number {
  const half = size >> 1;
  return hero - clamp(wrapped(hero - middle + half, size) - half, -leeway, leeway);
}

/** A window of any shape onto a running game, for the menus. Levels of ten cells or more look best in it. */
export class LevelWindow {
  private middle = { row: 0, column: 0 };
  private hero: Hero = { position: 0, power: 0, facesLeft: false, trail: [] };

  constructor(private readonly game: MarioGame) {
    this.follow();
  }

  /** To be called after each move. */
  follow(): void {
    const { board, state } = this.game;
    const { position, power } = state;
    const { middle, hero } = this;
    const [row, column] = [board.rowOf(position), board.columnOf(position)];
    const across = wrapped(column - board.columnOf(hero.position), board.width);
    const facesLeft = across === 0 ? hero.facesLeft : across > 1;
    this.hero = { position, power, facesLeft, trail: [...hero.trail, position].slice(-TRAIL_CELLS) };
    this.middle = {
      row: drawnAfter(middle.row, row, LEEWAY.rows, board.height),
      column: drawnAfter(middle.column, column, LEEWAY.columns, board.width),
    };
  }

  draw(canvas: Canvas): void {
    const { board, state, world } = this.game;
    const around = ({ rows, columns }: { rows: number; columns: number }) => ({
      rows,
      columns,
      top: this.middle.row - (rows >> 1),
      left: this.middle.column - (columns >> 1),
    });
    const scenery = sceneryOf(canvas.theme, state.level, world.levels);
    if (!canShowSprites(canvas.theme)) {
      drawLevel(canvas, board, around(levelFit(canvas, board.width, false)), {
        scenery,
        inSprites: false,
        hero: this.hero,
      });
      return;
    }
    const tiling = tilingFor(canvas, 2 * LEEWAY.columns + 3, 2 * LEEWAY.rows + 3);
    // An odd number, so that the middle cell is in the middle. The outermost are cut off.
    const covering = (pixels: number) => Math.ceil(pixels / tiling.pitch) | 1;
    const viewport = around({ rows: covering(2 * canvas.height), columns: covering(canvas.width) });
    const picture = new Picture(canvas);
    new LevelPicture(picture, board, viewport, tiling, scenery).paint(this.hero);
    picture.show();
  }
}
