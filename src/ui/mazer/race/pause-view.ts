import { fitted } from '../../../core/text-cells';
import type { Pace } from '../../../mazer/race/pace';
import { type Canvas, PAGE, type Span } from '../../kit/canvas';
import type { Hint } from '../../kit/keys';
import { drawBigText } from '../../kit/widgets/big-text';
import { drawHints } from '../../kit/widgets/chrome';
import { drawMedalLadder } from '../choose/panels';

const LADDER = { width: 30, height: 6 };

/** In place of the board, or a pause would be free time to plan in. */
export function drawPause(
  canvas: Canvas,
  { rivals, speed }: Pace,
  isSolo: boolean,
  tip: readonly Span[] | undefined,
  hints: readonly Hint[],
): void {
  const { theme } = canvas;
  const { course, verdict, best } = rivals;
  canvas.fill(theme.text);
  drawHints(canvas, hints);
  const page = canvas.middle({ width: PAGE.width, height: isSolo ? 6 + LADDER.height : 7 });
  const name: Span = [fitted(course.name, 40), theme.strong];
  drawBigText(page, 0, 'PAUSED', theme.accent);
  page.centred(4, ['Paused on ', theme.muted], name, [` at ${course.difficulty}`, theme.muted]);
  page.focus((page.width >> 1) - 10, 4);
  if (isSolo) drawMedalLadder(page.part(0, 6).middle(LADDER), { course, par: verdict, best }, speed);
  else page.centred(6, ...(tip ?? []));
}
