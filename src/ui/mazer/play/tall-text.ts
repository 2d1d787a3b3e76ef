import type { Canvas } from '../../kit/canvas';
import type { Style } from '../../kit/style';
import { drawBigText, halfBlock, pixelRows } from '../../kit/widgets/big-text';

export const TALL_TEXT_ROWS = 5;

/** Five rows high and centred, for the largest windows. */
export function drawTallText(canvas: Canvas, text: string, style: Style): void {
  const rows = pixelRows(text);
  const left = (canvas.width - 2 * rows[0].length) >> 1;
  for (const [y, row] of rows.entries()) {
    for (let x = row.indexOf('#'); x >= 0; x = row.indexOf('#', x + 1)) canvas.repeat(left + 2 * x, y, 2, '█', style);
  }
}

/** Three rows high and centred, with its spare half row on top: for a place right under the title bar. */
export function drawLowBigText(canvas: Canvas, text: string, style: Style): void {
  if (!canvas.theme.hasBlocks) {
    drawBigText(canvas, 0, text, style);
    return;
  }
  const rows = pixelRows(text);
  for (let y = 0; y < 3; y++) {
    const line = [...rows[2 * y]].map((pixel, x) => halfBlock(rows[2 * y - 1]?.[x] === '#', pixel === '#'));
    canvas.centred(y, [line.join(''), style]);
  }
}
