import { clamp } from '../../core/numbers';
import { ordinal } from '../../core/text';
import { fitted } from '../../core/text-cells';
import type { Canvas } from '../kit/canvas';
import { BOLD, type Style } from '../kit/style';
import { drawBigText, pixelRows } from '../kit/widgets/big-text';
import { drawBox } from '../kit/widgets/chrome';

const LOWEST_STEP = 5;
const MOST_ROWS = 20;

export interface PodiumPlace {
  /** From 1 to 3. Those who are level stand equally high. */
  readonly rank: number;
  readonly name: string;
  /** A score or a time. */
  readonly figure: string;
  readonly nameStyle?: Style;
}

/** The first three, on steps: second, first, third. */
export function drawPodium(room: Canvas, places: readonly PodiumPlace[]): void {
  const canvas = room.middle({ width: room.width, height: MOST_ROWS });
  const { theme, height } = canvas;
  const width = clamp(Math.floor(canvas.width / 3) - 2, 26, 36);
  const rise = clamp(Math.floor((height - LOWEST_STEP + 1) / 4), 1, 4);
  const lowest = Math.max(LOWEST_STEP, height - 3 * rise - 4);
  const stage = canvas.middle({ width: 3 * width, height });
  for (const [index, { rank, name, figure, nameStyle }] of places.slice(0, 3).entries()) {
    const metal = [theme.gold, theme.silver, theme.bronze][rank - 1];
    const top = height - lowest - (3 - rank) * rise;
    const column = stage.part([1, 0, 2][index] * width, 0, width);
    column.centred(top - 1, [fitted(name, width - 2), (nameStyle ?? metal) | BOLD]);
    const step = drawBox(column.part(0, top), '', metal);
    const y = step.height > 4 ? 1 : 0;
    if (pixelRows(figure)[0].length <= step.width) drawBigText(step, y, figure, metal);
    else step.centred(y + 1, [figure, metal | BOLD]);
    column.centred(height - 1, [` ${ordinal(rank)} `, metal]);
  }
}
