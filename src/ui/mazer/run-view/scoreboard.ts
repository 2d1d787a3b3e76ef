import { fitted } from '../../../core/text-cells';
import type { Pace } from '../../../mazer/run/pace';
import type { Canvas } from '../../kit/canvas';
import type { Style } from '../../kit/style';
import type { Theme } from '../../kit/theme';
import { drawTallText, TALL_TEXT_ROWS } from '../../kit/widgets/big-text';
import { medalStyle } from '../medal-styles';
import { gapStyle } from './race-styles';

/** Too narrow for a medal's name, it shows the time and the gap alone. */
const COLUMNS_FOR_MEDAL = 160;

type Figure = readonly [text: string, caption: string, style: Style];

function timeFigure(pace: Pace, theme: Theme): Figure {
  const { game, trace } = pace.runner;
  const meal = trace.meals.at(-1);
  const toBeat = pace.rivals.ghost ?? pace.rivals.par;
  if (game.ending) return [pace.time(), 'at the end', theme.text];
  if (meal) return [pace.time(meal.ticks), `at food ${game.eaten}`, theme.text];
  return toBeat ? [pace.time(toBeat.ticks), 'to beat', theme.muted] : [pace.time(0), 'at the start', theme.muted];
}

function gapFigure({ gap, rivals, runner: { game } }: Pace, theme: Theme): Figure {
  if (gap === undefined || !rivals.choice) return [String(game.food - game.eaten), 'food to go', theme.gold];
  const way = gap < 0 ? 'ticks ahead of' : gap > 0 ? 'ticks behind' : 'level with';
  return [
    gap > 0 ? `+${gap}` : String(gap),
    `${way} ${fitted(rivals.nameOf(rivals.choice), 20)}`,
    gapStyle(gap, theme),
  ];
}

function drawFigure(canvas: Canvas, [text, caption, style]: Figure): void {
  drawTallText(canvas.part(0, 1), text, style);
  canvas.centred(1 + TALL_TEXT_ROWS, [caption, canvas.theme.muted]);
}

/** Figures large enough for the corner of the eye. They change only at a meal or a lost medal, so a change is news. */
export function drawScoreboard(canvas: Canvas, pace: Pace): void {
  const { theme, width } = canvas;
  const { medalInReach, runner } = pace;
  const share = Math.floor(width / (width >= COLUMNS_FOR_MEDAL ? 3.6 : 2));
  drawFigure(canvas.part(0, 0, share), timeFigure(pace, theme));
  drawFigure(canvas.part(share, 0, share), gapFigure(pace, theme));
  if (!medalInReach || width < COLUMNS_FOR_MEDAL) return;
  const caption = runner.game.ending ? 'earned' : 'still in reach';
  drawFigure(canvas.part(2 * share, 0), [medalInReach.toUpperCase(), caption, medalStyle(medalInReach, theme)]);
}
