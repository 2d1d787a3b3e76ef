import type { Canvas } from '../canvas';
import type { Style } from '../style';
import { halfBlock } from './big-text';

/** A bar on a track, along the canvas's first row. */
export function drawMeter(canvas: Canvas, share: number, style: Style): void {
  canvas.text(0, 0, '·'.repeat(canvas.width), canvas.theme.faint);
  canvas.text(0, 0, '■'.repeat(Math.ceil(Math.min(1, share) * canvas.width)), style);
}

/** Values over time, squeezed to the canvas's width. The line runs from `floor`, just out of sight, up to `top`. */
export function drawLineChart(
  canvas: Canvas,
  values: readonly number[],
  floor: number,
  top: number,
  style: Style,
): void {
  const { width, height } = canvas;
  const columns = Math.min(width, values.length);
  const halvesAt = (x: number) => {
    const value = values[Math.round((x * (values.length - 1)) / Math.max(1, columns - 1))];
    return Math.ceil(((value - floor) / (top - floor)) * height * 2);
  };
  for (let x = 0; x < columns; x++) {
    const [low, high] = [halvesAt(Math.max(0, x - 1)), halvesAt(x)].sort((a, b) => a - b);
    const isOn = (half: number) => half >= low && half <= high;
    for (let row = 0; row < height; row++) {
      canvas.put(x, height - 1 - row, halfBlock(isOn(row * 2 + 2), isOn(row * 2 + 1)), style);
    }
  }
}
