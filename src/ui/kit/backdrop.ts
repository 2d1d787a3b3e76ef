import { Canvas } from './canvas';
import { Frame } from './frame';

/** The part of a scene that never moves. It is painted once for each size and theme, and copied after that. */
export class Backdrop {
  private painted: { frame: Frame; canvas: Canvas } | undefined;

  constructor(private readonly paint: (canvas: Canvas) => void) {}

  draw(canvas: Canvas): void {
    const { width, height, theme } = canvas;
    const old = this.painted?.canvas;
    if (!this.painted || old?.width !== width || old.height !== height || old.theme !== theme) {
      const frame = new Frame(width, height);
      this.painted = { frame, canvas: Canvas.over(frame, theme) };
      this.paint(this.painted.canvas);
    }
    canvas.cover(this.painted.frame);
  }
}
