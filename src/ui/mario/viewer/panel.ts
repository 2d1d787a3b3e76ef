import { clamp } from '../../../core/numbers';
import { grouped } from '../../../core/text';
import { COINS_PER_LIFE, ENEMIES_PER_LIFE, TOP_POWER } from '../../../mario/rules/constants';
import { describeMove } from '../../../mario/show/move-text';
import type { ShowPlayback } from '../../../mario/show/playback';
import type { Canvas } from '../../kit/canvas';
import type { Style } from '../../kit/style';
import { drawLineChart, drawMeter } from '../../kit/widgets/charts';
import { drawLegend, SPRITE_LEGEND } from '../legend';
import { drawSection } from '../section';

const STANDING_ROWS = 6;
const TWO_COLUMNS = 72;
/** From this height on, the top's usual share is room enough for anything. */
const TALL_PANEL = 44;
/** A panel with no room for both shows the legend until there are so many actions to list. */
const EVENTS_AFTER_LEGEND = 8;

/** The panel's top part is the source's own: a game's win chance, or a log's lines. */
export function drawPanel(
  panel: Canvas,
  playback: ShowPlayback,
  { inSprites, isTopTall }: { inSprites: boolean; isTopTall: boolean },
  drawTop: (top: Canvas) => void,
): void {
  if (isTopTall && panel.height < TALL_PANEL) {
    const rows = panel.height - (panel.height > 24 ? STANDING_ROWS : 0);
    drawTop(panel.part(0, 0, panel.width, rows));
    drawStanding(panel.part(0, rows), playback);
    return;
  }
  const topRows = Math.round(panel.height * 0.42);
  drawTop(panel.part(0, 0, panel.width, topRows));
  const rest = panel.part(0, topRows + 1);
  if (rest.width < TWO_COLUMNS) {
    drawStanding(rest, playback);
    const below = rest.part(0, STANDING_ROWS + Number(panel.height > 24));
    const isEarly = playback.eventsShown.length < EVENTS_AFTER_LEGEND;
    if (inSprites && isEarly) drawLegend(drawSection(below, "Who's who"));
    else drawEvents(below, playback);
    return;
  }
  const hasLegend = inSprites && rest.height >= 22 && rest.width >= SPRITE_LEGEND.width;
  const columns = rest.part(0, 0, rest.width, rest.height - (hasLegend ? SPRITE_LEGEND.height + 1 : 0));
  const half = (rest.width >> 1) - 2;
  drawStanding(drawSection(columns.part(0, 0, half), 'Mario'), playback);
  drawLives(columns.part(0, STANDING_ROWS + 2, half), playback);
  drawEvents(columns.part(half + 4, 0), playback);
  if (hasLegend) drawLegend(rest.part(0, columns.height + 1), playback.shown.power);
}

function drawStanding(canvas: Canvas, { shown, timeline: { source } }: ShowPlayback): void {
  const { theme } = canvas;
  const { number, level, position, lives, power, coins, enemies } = shown;
  const row = (y: number, label: string, figure: string) => {
    canvas.text(0, y, label, theme.muted);
    canvas.text(8, y, figure, theme.strong);
    return canvas.part(19, y, canvas.width - 19, 1);
  };
  const gauge = (y: number, label: string, value: number, most: number, style: Style, figure: string) =>
    drawMeter(row(y, label, figure), Math.max(0, value) / most, style);

  const place = `${source.board.rowOf(position)},${source.board.columnOf(position)}`;
  row(0, 'Move', grouped(number)).text(0, 0, `at (${place})`, theme.muted);
  row(1, 'Level', `${level}/${source.levels}`);
  const hearts = row(2, 'Lives', lives === undefined ? '?' : grouped(lives));
  const count = clamp(lives ?? 0, 0, hearts.width >> 1);
  hearts.text(0, 0, '♥ '.repeat(count).trimEnd() + ((lives ?? 0) > count ? '+' : ''), theme.bad);
  gauge(3, 'Power', power, TOP_POWER, theme.accent, `PL${power}`);
  gauge(4, 'Coins', coins, COINS_PER_LIFE, theme.gold, `${coins}/${COINS_PER_LIFE}`);
  if (enemies !== undefined)
    gauge(5, 'Enemies', enemies, ENEMIES_PER_LIFE, theme.good, `${enemies}/${ENEMIES_PER_LIFE}`);
}

function drawLives(canvas: Canvas, { shown, timeline }: ShowPlayback): void {
  if (shown.lives === undefined) return;
  // The last sample may be of a move whose result is still to be seen.
  const lives = [...timeline.history.lives.slice(0, -1), shown.lives];
  const [least, most] = [Math.min(...lives), Math.max(...lives)];
  const chart = drawSection(canvas, 'Lives over time', least === most ? '' : `${grouped(least)} to ${grouped(most)}`);
  // With many lives, a chart from zero would be flat.
  drawLineChart(chart, lives, most > 12 ? least - 1 : 0, Math.max(most, 6), canvas.theme.bad);
}

function drawEvents(canvas: Canvas, { shown, eventsShown }: ShowPlayback): void {
  const { theme } = canvas;
  const list = drawSection(canvas, 'Recent actions');
  const events = eventsShown.toReversed();
  const numberWidth = grouped(shown.number).length;
  for (const [y, event] of events.slice(0, list.height).entries()) {
    const { words, tone } = describeMove(event);
    list.spans(0, y, [
      [`${grouped(event.number).padStart(numberWidth)} `, theme.muted],
      [words, theme[tone]],
    ]);
  }
}
