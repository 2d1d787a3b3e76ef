import { clamp } from '../../../core/numbers';
import { fitted } from '../../../core/text-cells';
import type { ScoreEntry } from '../../../mazer/records/top-ten';
import type { Canvas } from '../../kit/canvas';
import { BOLD } from '../../kit/style';
import { drawBigText } from '../../kit/widgets/big-text';
import { drawBox } from '../../kit/widgets/chrome';

export const LEAST_PODIUM_HEIGHT = 10;

/** The big font takes four columns a digit. */
const DIGIT_WIDTH = 4;
const LOWEST_STEP = 5;

/** The first three, on steps: second, first, third. */
export function drawPodium(canvas: Canvas, entries: readonly ScoreEntry[]): void {
  const { theme, height } = canvas;
  const width = clamp(Math.floor(canvas.width / 3) - 2, 24, 36);
  const rise = clamp(Math.floor((height - LOWEST_STEP - 2) / 4), 1, 4);
  const lowest = Math.max(LOWEST_STEP, height - 3 * rise - 4);
  const stage = canvas.middle({ width: 3 * width, height });
  for (const [place, { score, name }] of entries.slice(0, 3).entries()) {
    const metal = [theme.gold, theme.silver, theme.bronze][place];
    const top = height - lowest - (2 - place) * rise;
    const column = stage.part([1, 0, 2][place] * width, 0, width);
    column.centred(top - 1, [fitted(name, width - 2), metal | BOLD]);
    const step = drawBox(column.part(0, top), '', metal);
    const y = step.height > 4 ? 1 : 0;
    if (`${score}`.length * DIGIT_WIDTH <= step.width) drawBigText(step, y, `${score}`, metal);
    else step.centred(y + 1, [`${score}`, metal | BOLD]);
    column.centred(height - 1, [` ${['1st', '2nd', '3rd'][place]} `, metal]);
  }
}
