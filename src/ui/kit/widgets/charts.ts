import type { Canvas } from '../canvas';
import type { Style } from '../style';

/** A bar on a track, along the canvas's first row. */
export function drawMeter(canvas: Canvas, share: number, style: Style): void {
  canvas.text(0, 0, '·'.repeat(canvas.width), canvas.theme.faint);
  canvas.text(0, 0, '■'.repeat(Math.ceil(Math.min(1, share) * canvas.width)), style);
}
