import type { Canvas } from '../kit/canvas';

/** A section's title on a rule. Returns the room below it. */
export function drawSection(canvas: Canvas, title: string, aside = ''): Canvas {
  const { theme } = canvas;
  canvas.repeat(0, 0, canvas.width, '─', theme.faint);
  canvas.text(0, 0, `${title} `, theme.heading);
  if (aside) canvas.rightAligned(0, 0, [` ${aside}`, theme.muted]);
  return canvas.part(0, 1);
}
