// A whole map in less room than it needs. Each character is two pixels, one over the other.

import type { Board } from '../../core/board';
import { MIXED, type Miniature, miniatureOf } from '../../mazer/map/miniature';
import { BLANK, FOOD, type MapSize, WALL } from '../../mazer/rules/map';
import { oncePerMap } from '../../mazer/rules/once-per-map';
import type { Canvas, Size } from '../kit/canvas';
import { BOLD, edgeOf, inkOf, onPaper, over, type Style, styleOf } from '../kit/style';
import { halfBlock } from '../kit/widgets/big-text';
import { drawBox } from '../kit/widgets/chrome';
import { placeOf, wallStyle } from './maze-styles';
import type { MazeView } from './maze-view';

/** For each map: enough for a preview, a result and play, in a few sizes of window. */
const MOST_SIZES_KEPT = 8;

const miniaturesOf = oncePerMap(() => new Map<string, Miniature>());

function sharedMiniature(map: Board, { width, height }: Size): Miniature {
  const [kept, key] = [miniaturesOf(map), `${width} ${height}`];
  const miniature = kept.get(key) ?? miniatureOf(map, 2 * height, width);
  if (!kept.has(key) && kept.size >= MOST_SIZES_KEPT) kept.clear();
  kept.set(key, miniature);
  return miniature;
}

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
  /** For each pixel, the colour that it has, as a background. */
  private readonly pixels: Int32Array;

  /** It goes in the middle of `room`. With a `view`, only the part that it shows is in colour. */
  constructor(room: Canvas, map: Board, view?: MazeView) {
    this.canvas = room.middle(smallMapSize(map, room));
    this.miniature = sharedMiniature(map, this.canvas);
    this.pixels = new Int32Array(2 * this.canvas.width * this.canvas.height);
    if (room.theme.hasShades) this.drawInShades(view);
    else this.drawInBlocks(view !== undefined);
  }

  xOf(position: number): number {
    return this.miniature.ground.columnOf(this.miniature.placeOf(position));
  }

  yOf(position: number): number {
    return this.miniature.ground.rowOf(this.miniature.placeOf(position)) >> 1;
  }

  mark(position: number, character: string, style: Style): void {
    const [x, y] = [this.xOf(position), this.yOf(position)];
    this.canvas.put(x, y, character, onPaper(style, this.paperAt(x, y)));
  }

  /** A dot where there is food, and two where there is more than one. */
  food(board: Board): void {
    const { canvas } = this;
    const counts = new Uint16Array(canvas.width * canvas.height);
    const food = board.positionsOf(FOOD);
    // The last few must not be missed.
    const single = food.length < counts.length / 10 ? '+' : '·';
    for (const position of food) {
      const count = ++counts[this.yOf(position) * canvas.width + this.xOf(position)];
      this.mark(position, count > 1 && single !== '+' ? ':' : single, canvas.theme.gold | BOLD);
    }
  }

  /** Pixels in a style's colour or, where there can be none, a character. */
  line(positions: Iterable<number>, character: string, style: Style): void {
    const { canvas, miniature, pixels } = this;
    const { theme } = canvas;
    for (const position of positions) {
      if (!theme.hasShades || !theme.hasBlocks) {
        this.mark(position, character, style);
        continue;
      }
      const place = miniature.placeOf(position);
      const colour = inkOf(style);
      if (pixels[place] === colour) continue;
      pixels[place] = colour;
      this.showPixels(this.xOf(position), this.yOf(position));
    }
  }

  private paperAt(x: number, y: number): Style {
    const { theme, width } = this.canvas;
    return theme.hasShades ? this.pixels[2 * y * width + x] : theme.text;
  }

  private showPixels(x: number, y: number): void {
    const { canvas, pixels } = this;
    const { theme, width } = canvas;
    const [upper, lower] = [pixels[2 * y * width + x], pixels[(2 * y + 1) * width + x]];
    // The floor may be the terminal's own background, which cannot be an ink.
    const isFloor = upper === placeOf(theme).floor;
    if (upper === lower || !theme.hasBlocks) canvas.put(x, y, ' ', over(theme.text, isFloor ? lower : upper));
    else canvas.put(x, y, halfBlock(!isFloor, isFloor), isFloor ? styleOf(lower, upper) : styleOf(upper, lower));
  }

  private drawInShades(view: MazeView | undefined): void {
    const { canvas, miniature, pixels } = this;
    const { ground } = miniature;
    const { wall, floor } = placeOf(canvas.theme);
    const [first, last] = view?.corners.map(miniature.placeOf) ?? [];
    const isInView = (place: number) =>
      view !== undefined &&
      ground.rowOf(place) >= ground.rowOf(first) &&
      ground.rowOf(place) <= ground.rowOf(last) &&
      ground.columnOf(place) >= ground.columnOf(first) &&
      ground.columnOf(place) <= ground.columnOf(last);
    const { inView, elsewhere, mixed } = canvas.theme.palette.smallMap;
    const shades = view ? elsewhere : [floor, mixed, wall];
    pixels.fill(floor);
    ground.cells.forEach((cell, place) => {
      pixels[place] = (isInView(place) ? inView : shades)[cell === WALL ? 2 : cell === MIXED ? 1 : 0];
    });
    for (let y = 0; y < canvas.height; y++) for (let x = 0; x < canvas.width; x++) this.showPixels(x, y);
  }

  /** Without shades, walls would drown the food, so a map that is steered by has only the solid ones, and faintly. */
  private drawInBlocks(isFaint: boolean): void {
    const { canvas } = this;
    const { theme } = canvas;
    const { rows } = this.miniature.ground;
    const style = theme.hasColour ? edgeOf(wallStyle(theme), theme.text) : theme.faint;
    for (let y = 0; y < canvas.height; y++) {
      for (let x = 0; x < canvas.width; x++) {
        const pair = [rows[2 * y][x], rows[2 * y + 1]?.[x] ?? BLANK];
        const blocks = halfBlock(pair[0] === WALL, pair[1] === WALL);
        const shade = theme.hasBlocks ? '░' : ' ';
        if (isFaint) canvas.put(x, y, pair.includes(WALL) ? shade : ' ', style);
        else canvas.put(x, y, pair.includes(MIXED) ? shade : blocks, style);
      }
    }
  }
}

/** The rows that `drawMapPanel` takes of a place. */
export const mapPanelHeight = (map: MapSize, { width, height }: Size): number =>
  smallMapSize(map, { width: width - 2, height: height - 2 }).height + 2;

/** A box with the whole map, the food that is left on the view's board, and the view's place marked on its edges. */
export function drawMapPanel(panel: Canvas, map: Board, view: MazeView): SmallMap {
  const { theme } = panel;
  const small = new SmallMap(drawBox(panel), map, view);
  const [first, last] = view.corners;
  const [left, top] = [small.canvas.left - panel.left, small.canvas.top - panel.top];
  const across = small.xOf(last) - small.xOf(first) + 1;
  const [along, beside] = theme.hasBlocks ? '━┃' : '=!';
  for (const y of [0, panel.height - 1]) panel.repeat(left + small.xOf(first), y, across, along, theme.heading);
  for (let y = small.yOf(first); y <= small.yOf(last); y++) {
    for (const x of [0, panel.width - 1]) panel.put(x, top + y, beside, theme.heading);
  }
  small.food(view.board);
  return small;
}
