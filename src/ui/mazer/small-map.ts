// A map in less room than it needs. Each character is four pixels, two by two.

import type { Board } from '../../core/board';
import { clamp } from '../../core/numbers';
import { leastExactSize, MIXED, type Miniature, miniatureOf } from '../../mazer/map/miniature';
import type { MapSize } from '../../mazer/rules/map';
import { oncePerMap } from '../../mazer/rules/once-per-map';
import { FOOD, WALL } from '../../mazer/rules/tiles';
import type { Canvas } from '../kit/canvas';
import type { Size } from '../kit/frame';
import { BOLD, edgeOf, onPaper, type Style, styleOf } from '../kit/style';
import { wallStyle } from './maze-styles';
import type { MazeView } from './maze-view';

/** By the pixels that are set: 1 and 2 in the upper row, 4 and 8 in the lower. */
const QUADRANTS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';
/** For each map: enough for a preview, a result and play, in a few sizes of window. */
const MOST_SIZES_KEPT = 8;
/** The cells in a pixel of a map whose walls are thick, such as a cave's. */
const COARSE = { height: 1.5, width: 3 };
/** With more of its pixels part wall and part floor, a picture cannot be steered by. */
const MOST_MIXED = 0.2;
/** Food beyond the picture is marked on its edge, once there is no more left than this. */
const FEW_FOOD = 12;
/** A part of a map moves by so many characters at once, so that it can be read, and is seldom sent again. */
const STRIDE = 6;

const miniaturesOf = oncePerMap(() => new Map<string, Miniature>());

function sharedMiniature(map: Board, { width, height }: Size): Miniature {
  const [kept, key] = [miniaturesOf(map), `${width} ${height}`];
  const miniature = kept.get(key) ?? miniatureOf(map, height, width);
  if (!kept.has(key) && kept.size >= MOST_SIZES_KEPT) kept.clear();
  kept.set(key, miniature);
  return miniature;
}

/** The smallest picture of a map in which its walls can still be followed. */
const legibleMiniature = oncePerMap((map) => {
  const exact = leastExactSize(map);
  const sizeOf = (axis: keyof MapSize) => Math.ceil(map[axis] / COARSE[axis]);
  const coarse = miniatureOf(map, sizeOf('height'), sizeOf('width'));
  const { cells, width } = coarse.ground;
  const isGood = exact.width > 1.5 * width && coarse.ground.positionsOf(MIXED).length <= MOST_MIXED * cells.length;
  return isGood ? coarse : miniatureOf(map, Math.max(exact.height, sizeOf('height')), Math.max(exact.width, width));
});

/** The columns that a small map to steer by can use, up to `most`. */
export const smallMapWidth = (map: Board, most: number): number =>
  Math.min(most, Math.ceil(legibleMiniature(map).ground.width / 2));

/** The characters that a map takes within a size. It is squashed by at most half, as a half-height preview is. */
export function smallMapSize(map: MapSize, room: Size): Size {
  const across = Math.min(1, room.width / map.width, (2 * room.height) / map.height);
  const down = Math.min(0.5, room.height / map.height, across);
  return { width: Math.ceil(across * map.width - 1e-9), height: Math.ceil(down * map.height - 1e-9) };
}

/** Draws the walls, and then whatever its owner adds. */
export class SmallMap {
  readonly canvas: Canvas;
  private readonly miniature: Miniature;
  /** The character of the whole picture that is at the canvas's top left. */
  private readonly origin = { x: 0, y: 0 };
  /** Pixels across a character. Without block characters it is 1. */
  private readonly grain: number;

  /**
   * It goes in the middle of `room`. With a `view`, the part which that shows is lit. It is the whole map, however
   * blurred, unless it is to be steered by: then its walls are sharp, and it may be only the part `around` a position.
   */
  constructor(room: Canvas, map: Board, view?: MazeView, around?: number) {
    const grain = room.theme.hasBlocks ? 2 : 1;
    const [whole, legible] = [smallMapSize(map, room), legibleMiniature(map)];
    const across = grain * whole.width <= map.width ? grain : 1;
    const pixels = { width: across * whole.width, height: grain * whole.height };
    const fitsIn = ({ width, height }: Size) => legible.ground.width <= width && legible.ground.height <= height;
    // A picture that is stretched is better than one that is blurred.
    const isLegible =
      around !== undefined || (!fitsIn(pixels) && fitsIn({ width: grain * room.width, height: grain * room.height }));
    [this.miniature, this.grain] = isLegible ? [legible, grain] : [sharedMiniature(map, pixels), across];
    const { ground } = this.miniature;
    const size = { width: Math.ceil(ground.width / this.grain), height: Math.ceil(ground.height / grain) };
    this.canvas = room.middle(size);
    if (around !== undefined) {
      const first = (at: number, shown: number, all: number) =>
        clamp(Math.round(at / STRIDE) * STRIDE - (shown >> 1), 0, all - shown);
      const { width, height } = this.canvas;
      this.origin = { x: first(this.xOf(around), width, size.width), y: first(this.yOf(around), height, size.height) };
    }
    this.drawWalls(view, !isLegible);
  }

  xOf(position: number): number {
    return Math.floor(this.miniature.ground.columnOf(this.miniature.placeOf(position)) / this.grain) - this.origin.x;
  }

  yOf(position: number): number {
    const row = this.miniature.ground.rowOf(this.miniature.placeOf(position));
    return (this.canvas.theme.hasBlocks ? row >> 1 : row) - this.origin.y;
  }

  mark(position: number, character: string, style: Style): void {
    this.put(this.xOf(position), this.yOf(position), character, style);
  }

  /** Dots, until there is so little that none of it must be missed. */
  food(board: Board): void {
    const { width, height, theme } = this.canvas;
    const food = board.positionsOf(FOOD);
    const mark = food.length < (width * height) / 10 ? '+' : '·';
    for (const position of food) {
      const [x, y] = [this.xOf(position), this.yOf(position)];
      if (food.length > FEW_FOOD) this.put(x, y, mark, theme.gold | BOLD);
      else this.put(clamp(x, 0, width - 1), clamp(y, 0, height - 1), mark, theme.gold | BOLD);
    }
  }

  private put(x: number, y: number, character: string, style: Style): void {
    this.canvas.put(x, y, character, onPaper(style, this.canvas.styleAt(x, y)));
  }

  /** Where a pixel is part wall and part floor, a picture that `mayBlur` has a shade. */
  private drawWalls(view: MazeView | undefined, mayBlur: boolean): void {
    const { canvas, origin, grain } = this;
    const { theme } = canvas;
    const { rows } = this.miniature.ground;
    const wall = theme.hasColour ? edgeOf(wallStyle(theme), theme.text) : theme.text;
    const { inView, elsewhere } = theme.palette.smallMap;
    const shaded = ([floor, ink]: readonly number[]) => (theme.hasShades ? styleOf(ink, floor) : wall);
    const [lit, dim] = view ? [shaded(inView), shaded(elsewhere)] : [wall, wall];
    const [[left, top], [right, bottom]] = (view?.corners ?? [0, 0]).map((at) => [this.xOf(at), this.yOf(at)]);
    const down = theme.hasBlocks ? 2 : 1;
    for (let y = 0; y < canvas.height; y++) {
      const [upper, lower] = [rows[down * (origin.y + y)], rows[down * (origin.y + y + 1) - 1] ?? []];
      for (let x = 0; x < canvas.width; x++) {
        const [first, last] = [grain * (origin.x + x), grain * (origin.x + x + 1) - 1];
        const pixels = [upper[first], upper[last], lower[first], lower[last]];
        const bits = pixels.reduce((set, cell, at) => set | (Number(cell === WALL || cell === MIXED) << at), 0);
        const isBlurred = mayBlur && pixels.filter((cell) => cell === MIXED).length > 1;
        const isLit = x >= left && x <= right && y >= top && y <= bottom;
        canvas.put(x, y, isBlurred ? '░' : QUADRANTS[bits], isLit ? lit : dim);
      }
    }
  }
}
