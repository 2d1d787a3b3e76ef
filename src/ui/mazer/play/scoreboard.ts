import { fitted } from '../../../core/text-cells';
import type { Pace } from '../../../mazer/run/pace';
import type { Canvas } from '../../kit/canvas';
import type { Style } from '../../kit/style';
import { medalStyle } from './medal-look';
import { gapStyle } from './race-styles';
import { drawTallText, TALL_TEXT_ROWS } from './tall-text';

/** Too narrow for a medal's name, it shows the time and the gap alone. */
const COLUMNS_FOR_MEDAL = 160;

function figuresIn(canvas: Canvas): Canvas[] {
  const share = Math.floor(canvas.width / (canvas.width >= COLUMNS_FOR_MEDAL ? 3.6 : 2));
  return [canvas.part(0, 0, share), canvas.part(share, 0, share), canvas.part(2 * share, 0)];
}

function drawFigure(canvas: Canvas, caption: string, text: string, style: Style): void {
  drawTallText(canvas.part(0, 1), text, style);
  canvas.centred(1 + TALL_TEXT_ROWS, [caption, canvas.theme.muted]);
}

/** Figures large enough to be read from the corner of the eye: those that change only at a meal or a lost medal. */
export function drawScoreboard(canvas: Canvas, { gap, rivals, runner, medalInReach }: Pace): void {
  const { theme } = canvas;
  const [, middle, right] = figuresIn(canvas);
  if (gap === undefined || !rivals.choice) {
    drawFigure(middle, 'food to go', String(runner.game.food - runner.game.eaten), theme.gold);
  } else {
    const way = gap < 0 ? 'ticks ahead of' : gap > 0 ? 'ticks behind' : 'level with';
    const caption = `${way} ${fitted(rivals.nameOf(rivals.choice), 20)}`;
    drawFigure(middle, caption, gap > 0 ? `+${gap}` : String(gap), gapStyle(gap, theme));
  }
  if (medalInReach && canvas.width >= COLUMNS_FOR_MEDAL) {
    const caption = runner.game.ending ? 'your medal' : 'still in reach';
    drawFigure(right, caption, medalInReach.toUpperCase(), medalStyle(medalInReach, theme));
  }
}

export const clockIn = (scoreboard: Canvas): Canvas => figuresIn(scoreboard)[0];

export function drawClock(canvas: Canvas, time: string): void {
  drawFigure(canvas, 'time', time, canvas.theme.text);
}
