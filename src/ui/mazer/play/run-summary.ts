import { counted } from '../../../core/text';
import type { Par } from '../../../mazer/par/par';
import { describePar } from '../../../mazer/par/par-text';
import type { MazerGame } from '../../../mazer/rules/game';
import type { Difficulty } from '../../../mazer/rules/rules';
import { whyItEnded } from '../../../mazer/run/ending-text';
import { medalFor, medalScore } from '../../../mazer/run/medal';
import type { Canvas, Span } from '../../kit/canvas';
import type { Style } from '../../kit/style';
import type { Theme } from '../../kit/theme';
import { drawBigText } from '../../kit/widgets/big-text';
import { drawMeter } from '../../kit/widgets/charts';
import { medalSpan, medalStyle } from './medal-look';

export { medalSpan, whyItEnded };

function medalLine(game: MazerGame, parTicks: number, theme: Theme): Span[] {
  const { score, food, rules } = game;
  const needed = (medal: 'gold' | 'silver') => medalScore(medal, parTicks, food, rules);
  if (game.ending !== 'cleared') {
    return [[`Clear the map for bronze; silver takes ${needed('silver')} and gold ${needed('gold')}.`, theme.muted]];
  }
  const medal = medalFor(score, parTicks, food, rules);
  const next = medal === 'bronze' ? 'silver' : 'gold';
  const late = game.ticks - parTicks;
  const atTheTop = late > 0 ? `${counted(late, 'tick')} over par` : late === 0 ? 'a perfect run' : 'you beat par';
  const remark = medal === 'gold' ? atTheTop : `${needed(next) - score} more for ${next}`;
  return [medalSpan(medal, theme), [' medal', medalStyle(medal, theme)], [`: ${remark}`, theme.text]];
}

/** Why the game ended, and its score against par. Eleven rows. */
export function drawRunSummary(canvas: Canvas, game: MazerGame, par: Par | undefined, difficulty: Difficulty): void {
  const { theme } = canvas;
  const isCleared = game.ending === 'cleared';
  drawBigText(canvas, 0, isCleared ? 'CLEARED' : 'GAME OVER', isCleared ? theme.good : theme.bad);
  canvas.centred(4, [whyItEnded(game), theme.text]);

  const top = Math.max(1, game.score, par?.verdict === 'clearable' ? par.score : 0);
  const scoreRow = (y: number, label: string, score: number, ticks: string, style: Style) => {
    canvas.text(8, y, label, theme.muted);
    canvas.text(14, y, String(score).padStart(6), theme.strong);
    drawMeter(canvas.part(23, y, 30, 1), score / top, style);
    canvas.text(55, y, ticks, theme.muted);
  };
  scoreRow(6, 'Score', game.score, counted(game.ticks, 'tick'), isCleared ? theme.good : theme.bad);
  if (par?.verdict === 'clearable') {
    scoreRow(8, 'Par', par.score, counted(par.ticks, 'tick') + (par.exact ? '' : ', best found'), theme.accent);
    canvas.centred(10, ...medalLine(game, par.ticks, theme));
  } else {
    canvas.centred(8, [par ? `This map ${describePar(par, difficulty)}.` : 'Working out par…', theme.muted]);
  }
}
