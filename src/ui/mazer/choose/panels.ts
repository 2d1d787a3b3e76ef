import type { Canvas } from '../../kit/canvas';
import { drawBox } from '../../kit/widgets/chrome';

/** A titled box. Returns its inside, less a margin that is wider where there is room. */
export function drawPanel(canvas: Canvas, title: string): Canvas {
  const inside = drawBox(canvas, title);
  const pad = Number(canvas.height >= 15 && canvas.width >= 44);
  return inside.part(1 + pad, pad, inside.width - 2 - 2 * pad, inside.height - 2 * pad);
}

/** The canvas cut into equal columns. */
export function columnsOf(canvas: Canvas, count: number): Canvas[] {
  const edge = (index: number) => Math.round((index * canvas.width) / count);
  return Array.from({ length: count }, (_, index) => canvas.part(edge(index), 0, edge(index + 1) - edge(index)));
}
