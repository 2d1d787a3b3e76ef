import { counted } from '../../../core/text';
import { halfTickMilliseconds, timeText } from '../../../mazer/run/time';
import { describeFinish, describeMatch } from '../../../mazer/versus/commentary';
import type { Match } from '../../../mazer/versus/match';
import { type Round, SIDES } from '../../../mazer/versus/round';
import type { Canvas } from '../../kit/canvas';
import type { Hint } from '../../kit/keys';
import { drawBigText } from '../../kit/widgets/big-text';
import { drawBox, drawHints } from '../../kit/widgets/chrome';
import { drawLeadStrip } from './lead-strip';
import { sideStyles, tallySpans } from './side-look';

/** How a round ended, in a box over its map. */
export function drawVerdictCard(window: Canvas, round: Round, match: Match, hints: readonly Hint[]): void {
  const { theme } = window;
  const winner = SIDES.find((side) => side === round.verdict);
  const style = winner ? sideStyles(theme)[winner].strong : theme.strong;
  const card = drawBox(window.middle({ width: 68, height: 18 }), '', style);
  drawBigText(card, 1, winner ? `${winner} WINS` : round.verdict === 'dead-heat' ? 'DEAD HEAT' : 'BOTH OUT', style);
  card.centred(4, [describeFinish(round), theme.text]);
  card.focus(1, 4);
  for (const [index, side] of SIDES.entries()) {
    const { eaten, food, score, lives, ending } = round.runs[side].game;
    const figures = [`${eaten}/${food} food`, `${score} points`, counted(lives, 'life', 'lives')];
    const time = ending === 'cleared' ? timeText(round.time * halfTickMilliseconds(round.clock.speed)) : '';
    card.text(5, 6 + index, ` ${side} `, sideStyles(theme)[side].block);
    card.text(
      9,
      6 + index,
      [...figures, time].map((figure) => figure.padStart(13)).join(''),
      side === winner ? theme.strong : theme.text,
    );
  }
  card.text(5, 9, 'Lead', theme.muted);
  drawLeadStrip(card.part(11, 9, 50, 1), round);
  card.centred(11, ...tallySpans(match, theme));
  card.centred(12, [describeMatch(match), theme.text]);
  // Takes the mouse, which the hints alone would not.
  card.onClick(() => undefined);
  drawHints(card.part(0, 0, card.width, 15), hints);
}
