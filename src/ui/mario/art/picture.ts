import type { Canvas } from '../../kit/canvas';
import { styleOf } from '../../kit/style';
import type { Theme } from '../../kit/theme';
import { type Ink, type Inks, inksOf } from './inks';
import type { Sprite } from './sprite';

const CLEAR = -1;

export interface Pose {
  /** How many pixels each way one of the sprite's takes. */
  readonly scale?: number;
  readonly isMirrored?: boolean;
  /** One colour for the whole sprite. */
  readonly tint?: number;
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

  /** The outline of a box, one pixel thick. */
  outline(x: number, y: number, width: number, height: number, colour: number): void {
    for (const row of [y, y + height - 1]) this.box(x, row, width, 1, colour);
    for (const column of [x, x + width - 1]) this.box(column, y, 1, height, colour);
  }

  fill(colour: number): void {
    this.pixels.fill(colour);
  }

  /** `x` and `y` are its top left corner. */
  sprite(sprite: Sprite, x: number, y: number, { scale = 1, isMirrored = false, tint }: Pose = {}): void {
    for (let row = 0; row < sprite.length; row++) {
      const line = sprite[row];
      for (let column = 0; column < line.length; column++) {
        const letter = line[isMirrored ? line.length - 1 - column : column];
        if (letter === '.') continue;
        this.box(x + column * scale, y + row * scale, scale, scale, tint ?? this.inks[letter as Ink]);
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
