import type { Pace } from '../../../mazer/race/pace';
import type { Hint } from '../../kit/keys';
import { drawBigText, drawTallText } from '../../kit/widgets/big-text';
import { drawHints } from '../../kit/widgets/chrome';
import type { RunLayout } from './run-layout';
import { drawMedalTimes, drawSplits } from './splits-panel';

const CARD_WIDTH = 36;

/** In place of the board, or a pause would be free time to plan in. */
export function drawPause(layout: RunLayout, pace: Pace, hints: readonly Hint[]): void {
  const { field, message, panel, hasChrome } = layout;
  const { theme } = field;
  const { name, difficulty } = pace.runner.course;
  for (const part of hasChrome ? [field] : [field, message]) part.fill(theme.text);

  const top = panel ? 8 : 3;
  if (field.width > 2 * 60) drawTallText(field.part(0, top - 2), 'PAUSED', theme.accent);
  else drawBigText(field, top, 'PAUSED', theme.accent);
  field.centred(top + 4, ['Paused on ', theme.muted], [name, theme.strong], [` at ${difficulty}`, theme.muted]);
  field.focus((field.width >> 1) - 10, top + 4);
  if (panel) drawHints(field.part(0, 0, field.width, top + 8), hints);
  else {
    const cards = field.part((field.width >> 1) - CARD_WIDTH - 1, top + 6, 2 * CARD_WIDTH + 2, 13);
    drawSplits(cards.part(0, 0, CARD_WIDTH, Math.min(cards.height, Math.max(5, pace.runner.game.food + 3))), pace);
    drawMedalTimes(cards.part(CARD_WIDTH + 2, 0, CARD_WIDTH, 6), pace);
    if (!hasChrome) drawHints(message, hints);
  }
}
