import { fitted } from '../../../core/text-cells';
import type { Pace } from '../../../mazer/race/pace';
import type { Canvas } from '../../kit/canvas';
import type { Style } from '../../kit/style';
import type { Theme } from '../../kit/theme';
import { drawTallText, TALL_TEXT_ROWS } from '../../kit/widgets/big-text';
import { medalStyle } from '../medal-styles';
import { gapStyle } from './race-styles';

/** Too narrow for a medal's name, it shows the time and the gap alone. */
const COLUMNS_FOR_MEDAL = 160;

type Figure = readonly [text: string, caption: string, style: Style];

/** Whole seconds while it runs: large tenths would flicker. */
function timeFigure(pace: Pace, theme: Theme): Figure {
  const { ghost } = pace.rivals;
  const time = pace.runner.game.ending ? pace.time() : pace.time().replace(/\..*/, '');
  return [time, ghost ? `your time, against ${pace.timeOf(ghost)}` : 'your time', theme.text];
}

function gapFigure({ gap, rivals, runner: { game } }: Pace, theme: Theme): Figure {
  if (!gap || !rivals.choice) return [String(game.food - game.eaten), 'food to go', theme.gold];
  const isInSeconds = gap.text.endsWith('s');
  const way = gap.text === '=0' ? 'level with' : `${isInSeconds ? 'seconds' : 'ticks'} against`;
  return [gap.text.replace(/[=s]/, ''), `${way} ${fitted(rivals.nameOf(rivals.choice), 20)}`, gapStyle(gap, theme)];
}

function drawFigure(canvas: Canvas, [text, caption, style]: Figure): void {
  drawTallText(canvas.part(0, 1), text, style);
  canvas.centred(1 + TALL_TEXT_ROWS, [caption, canvas.theme.muted]);
}

/** Figures large enough for the corner of the eye. */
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
