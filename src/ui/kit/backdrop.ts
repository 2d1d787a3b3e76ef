import { Canvas, type Size } from './canvas';
import { Frame } from './frame';

/** A picture that never changes. It is painted once for each size and theme, and copied after that. */
export class Backdrop {
  private painted: { frame: Frame; canvas: Canvas } | undefined;

  constructor(private readonly paint: (canvas: Canvas) => void) {}

  /** A picture that is larger than the canvas is shown from `left` and `top` on. */
  draw(canvas: Canvas, { width, height }: Size = canvas, left = 0, top = 0): void {
    const { theme } = canvas;
    const old = this.painted?.canvas;
    if (!this.painted || old?.width !== width || old.height !== height || old.theme !== theme) {
      const frame = new Frame(width, height);
      this.painted = { frame, canvas: Canvas.over(frame, theme) };
      this.paint(this.painted.canvas);
    }
    canvas.cover(this.painted.frame, left, top);
  }
}
