import type { Canvas } from '../../kit/canvas';
import { BLACK, BLUE, CYAN, GREEN, MAGENTA, RED, YELLOW } from '../../kit/palettes/colour';
import { styleOf } from '../../kit/style';
import { perTheme, type Theme } from '../../kit/theme';
import type { Sprite } from './sprites';

/** A letter that sprites are drawn in. */
export type Ink = keyof Theme['palette']['inks'];

export type Inks = Readonly<Record<Ink, number>>;

export const inksOf = perTheme((theme) => {
  const entries = Object.entries(theme.palette.inks).map(([letter, [rich, basic]]) => [
    letter,
    theme.hasShades ? rich : basic,
  ]);
  return Object.fromEntries(entries) as Inks;
});

const CLEAR = -1;

export interface Pose {
  /** How many pixels each way one of the sprite's takes. */
  readonly scale?: number;
  readonly isMirrored?: boolean;
  /** One colour for the whole sprite. */
  readonly tint?: number;
  /** A square outside which nothing of it is drawn. */
  readonly within?: { readonly x: number; readonly y: number; readonly side: number };
}

/** Pixel art needs colours and half blocks. */
export const canShowSprites = (theme: Theme): boolean => theme.hasColour && theme.hasBlocks;

/** Square pixels for a canvas, two to a cell, each a palette index. What falls outside it is left out. */
export class Picture {
  readonly width: number;
  readonly height: number;
  readonly inks: Inks;
  private readonly pixels: Int16Array;

  constructor(readonly canvas: Canvas) {
    this.width = Math.max(0, canvas.width);
    this.height = Math.max(0, canvas.height * 2);
    this.inks = inksOf(canvas.theme);
    this.pixels = new Int16Array(this.width * this.height).fill(CLEAR);
  }

  box(x: number, y: number, width: number, height: number, colour: number): void {
    const left = Math.max(0, x);
    const right = Math.min(this.width, x + width);
    for (let row = Math.max(0, y); row < Math.min(this.height, y + height); row++) {
      for (let column = left; column < right; column++) this.pixels[row * this.width + column] = colour;
    }
  }

  /** The outline of a square, one pixel thick. */
  outline(x: number, y: number, side: number, colour: number): void {
    for (const row of [y, y + side - 1]) this.box(x, row, side, 1, colour);
    for (const column of [x, x + side - 1]) this.box(column, y, 1, side, colour);
  }

  /** `x` and `y` are its top left corner. */
  sprite(sprite: Sprite, x: number, y: number, { scale = 1, isMirrored = false, tint, within }: Pose = {}): void {
    const isOut = (offset: number) => within !== undefined && (offset < 0 || offset + scale > within.side);
    for (let row = 0; row < sprite.length; row++) {
      const line = sprite[row];
      for (let column = 0; column < line.length; column++) {
        const letter = line[isMirrored ? line.length - 1 - column : column];
        const [left, top] = [x + column * scale, y + row * scale];
        if (letter === '.' || (within && (isOut(left - within.x) || isOut(top - within.y)))) continue;
        this.box(left, top, scale, scale, tint ?? this.inks[letter as Ink]);
      }
    }
  }

  /** Puts the pixels on the canvas. Where there are none, what was there stays. */
  show(): void {
    const { canvas, pixels, width } = this;
    const paper = canvas.theme.text & 0x1ff;
    for (let y = 0; y < canvas.height; y++) {
      for (let x = 0; x < width; x++) {
        const upper = pixels[2 * y * width + x];
        const lower = pixels[(2 * y + 1) * width + x];
        if (upper === lower) {
          if (upper !== CLEAR) canvas.put(x, y, ' ', styleOf(upper, upper));
        } else if (lower === CLEAR) canvas.put(x, y, '▀', styleOf(upper, paper));
        // The terminal's own paper can only be a background, so a clear pixel is never the block.
        else canvas.put(x, y, '▄', styleOf(lower, upper === CLEAR ? paper : upper));
      }
    }
  }
}

/** The look of one level, as palette indexes: its floor, marks on that, its edges, and Mario's trail. */
export type Scenery = Readonly<Record<'ground' | 'speck' | 'wall' | 'trail', number>>;

/** With eight colours the ground is always black, and the walls tell the levels apart. */
const BASIC_WALLS = [GREEN, YELLOW, MAGENTA, CYAN, RED];

const sceneries = perTheme((theme) =>
  theme.palette.levels.map((shades, index): Scenery => {
    const [ground, speck, wall, trail] = theme.hasShades ? shades : [BLACK, BLUE, BASIC_WALLS[index], BLUE];
    return { ground, speck, wall, trail };
  }),
);

/** The last of several levels is the castle, and the others take turns. */
export function sceneryOf(theme: Theme, level: number, levels?: number): Scenery {
  const all = sceneries(theme);
  const castle = all.length - 1;
  return all[level === levels && level > 1 ? castle : Math.max(0, level - 1) % castle];
}
