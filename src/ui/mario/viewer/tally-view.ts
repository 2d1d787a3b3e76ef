import { clamp } from '../../../core/numbers';
import { counted, grouped } from '../../../core/text';
import { Z_95 } from '../../../mario/odds/summary';
import type { WinRate } from '../../../mario/odds/win-rates';
import { percent } from '../../../mario/odds/wording';
import type { WinTally } from '../../../mario/show/win-tally';
import type { Canvas, Span } from '../../kit/canvas';
import type { Theme } from '../../kit/theme';
import { drawBigText } from '../../kit/widgets/big-text';
import { RatePlot } from '../plot';
import { drawSection } from '../section';

/** A tick or a cross for each of the last so many games. */
export const resultSpans = (theme: Theme, { recent }: WinTally, count: number): Span[] =>
  recent.slice(-count).map((hasWon) => (hasWon ? ['✓', theme.good] : ['✗', theme.bad]));

export const describeTally = ({ games, wins }: WinTally): string =>
  `Won ${grouped(wins)}, lost ${grouped(games - wins)}`;

/** The share of games won so far, game by game, in the funnel that chance allows around the true odds. */
function drawFunnel(canvas: Canvas, tally: WinTally, odds: WinRate | undefined): void {
  const { theme } = canvas;
  let span = 10;
  while (span < tally.games) span *= String(span)[0] === '2' ? 2.5 : 2;
  // The more games, the closer the look.
  const reach = !odds || span <= 50 ? 0.5 : span <= 500 ? 0.2 : 0.1;
  const middle = clamp(Math.round(10 * (odds?.rate ?? 0.5)) / 10, reach, 1 - reach);
  const plot = new RatePlot(canvas, middle - reach, middle + reach);
  const { width } = plot.area;
  const gamesAt = (x: number) => Math.ceil(((x + 1) * span) / width);
  if (odds) {
    const { rate } = odds;
    plot.band((x) => {
      const error = Z_95 * Math.sqrt((rate * (1 - rate)) / (((x + 1) * span) / width));
      return [rate - error, rate + error];
    });
    plot.rule(rate, theme.gold);
  }
  const samples = [...tally.samples, tally];
  plot.line((x) => {
    if (tally.games === 0 || (x * span) / width >= tally.games) return [];
    const upTo = samples.filter(({ games }) => games <= gamesAt(x));
    const within = upTo.filter(({ games }, index) => games > gamesAt(x - 1) || index === upTo.length - 1);
    return within.map(({ wins, games }) => wins / games);
  }, theme.accent);
  plot.label([
    [width, counted(span, 'game'), theme.muted],
    [0, '0', theme.muted],
    [width >> 1, grouped(span / 2), theme.muted],
  ]);
}

const describeOdds = (odds: WinRate | undefined): string => (odds ? `true odds ${percent(odds.rate, 1)}` : '');

/** The tally in a part of the panel. */
export function drawSmallTally(canvas: Canvas, tally: WinTally, odds: WinRate | undefined): void {
  const title = tally.games > 0 ? `Won ${percent(tally.wins / tally.games, 1)}` : 'Games won';
  drawFunnel(drawSection(canvas, title, describeOdds(odds)), tally, odds);
}

/** The tally with a window to itself. */
export function drawLargeTally(canvas: Canvas, tally: WinTally, odds: WinRate | undefined): void {
  const { theme, width, height } = canvas;
  const top = canvas.part(Math.max(0, (width - 76) >> 1), 1, 76, 3);
  if (tally.games > 0) drawBigText(top.part(0, 0, 26), 0, percent(tally.wins / tally.games, 1), theme.accent);
  top.text(28, 0, `${describeTally(tally)}, in ${counted(tally.games, 'game')}`, theme.strong);
  if (odds) {
    top.spans(28, 1, [
      [`╌╌ ${describeOdds(odds)}`, theme.gold],
      [`, from ${counted(odds.games, 'other game')}`, theme.muted],
    ]);
    top.text(28, 2, '19 times in 20, the tally is in the funnel.', theme.muted);
  }
  drawFunnel(canvas.part(0, 5, width, height - 7), tally, odds);
  canvas.spans(5, height - 2, resultSpans(theme, tally, width - 5));
}
