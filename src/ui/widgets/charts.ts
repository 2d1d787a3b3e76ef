import type { Canvas } from '../canvas';
import type { Style } from '../style';
import { halfBlock } from './big-text';

/** A bar on a track, along the canvas's first row. */
export function drawMeter(canvas: Canvas, share: number, style: Style): void {
  canvas.text(0, 0, '·'.repeat(canvas.width), canvas.theme.faint);
  canvas.text(0, 0, '■'.repeat(Math.ceil(Math.min(1, share) * canvas.width)), style);
}

/** Values over time as columns, squeezed to the canvas's width. `floor` is drawn as nothing and `top` as full. */
export function drawColumns(canvas: Canvas, values: readonly number[], floor: number, top: number, style: Style): void {
  const { width, height } = canvas;
  const columns = Math.min(width, values.length);
  for (let x = 0; x < columns; x++) {
    const value = values[Math.round((x * (values.length - 1)) / Math.max(1, columns - 1))];
    const halves = Math.ceil(((value - floor) / (top - floor)) * height * 2);
    for (let row = 0; row < height; row++) {
      canvas.put(x, height - 1 - row, halfBlock(halves > row * 2 + 1, halves > row * 2), style);
    }
  }
}
