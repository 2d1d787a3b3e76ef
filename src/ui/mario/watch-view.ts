import { clamp, wrapped } from '../../core/numbers';
import { counted, grouped } from '../../core/text';
import { endingLine } from '../../mario/log/log';
import { COINS_PER_LIFE, ENEMIES_PER_LIFE, TOP_POWER } from '../../mario/rules/constants';
import type { Timeline } from '../../mario/show/timeline';
import type { Canvas } from '../kit/canvas';
import type { Hint } from '../kit/keys';
import { BOLD, INVERSE, type Style } from '../kit/style';
import { drawBigText } from '../kit/widgets/big-text';
import { drawLineChart, drawMeter } from '../kit/widgets/charts';
import { drawBox, hintSpans } from '../kit/widgets/chrome';
import { momentOf } from './moments';
import { drawLevel, heroTile, levelFit } from './tiles';

const PANEL_WIDTH = 37;
const SCROLL_MARGIN = 4;
const SEQUELS: Hint[] = [
  ['N', 'new game'],
  ['R', 'watch again'],
  ['S', 'save the log'],
  ['←', 'step back'],
  ['O', 'see the odds'],
  ['W', 'other worlds'],
];

/** The first cell to show along one axis, moved just enough to keep Mario clear of the edge. */
function follow(first: number, hero: number, shown: number, size: number): number {
  if (shown >= size) return 0;
  const offset = wrapped(hero - first, size);
  if (offset >= shown) return wrapped(hero - (shown >> 1), size);
  return wrapped(hero - clamp(offset, SCROLL_MARGIN, shown - 1 - SCROLL_MARGIN), size);
}

/** Mario's level and the panels beside it. */
export class WatchView {
  private corner = { row: 0, column: 0 };

  /** A moment's banner stays for `bannerMoves` moves, so that it can be read at any speed. */
  draw(canvas: Canvas, timeline: Timeline, bannerMoves: number): void {
    const stage = canvas.part(0, 0, canvas.width - PANEL_WIDTH);
    if (timeline.isOver) drawEnding(stage, timeline);
    else this.drawStage(stage, timeline, bannerMoves);
    drawPanels(canvas.part(stage.width + 2, 0, PANEL_WIDTH - 3, canvas.height - 1), timeline);
  }

  private drawStage(stage: Canvas, { game, history }: Timeline, bannerMoves: number): void {
    const { theme } = stage;
    const { state, board } = game;
    const event = history.events.findLast((one) => momentOf(one).face && state.moves - one.move < bannerMoves);
    const moment = event && momentOf(event);
    const isNow = moment && event.move === state.moves;
    const loud = theme[moment?.tone ?? 'text'] | BOLD | INVERSE;

    // The last row is the banner's. Ten rows of large tiles need all the rest, so the frame is only two sides.
    const inside = stage.part(1, 0, stage.width - 2, stage.height - 1);
    stage.fill(isNow ? theme[moment.tone] : theme.faint, isNow ? '█' : '│');
    stage.part(1, 0, inside.width).fill(theme.text);
    if (moment) stage.centred(inside.height, [`  ${moment.words}  `, loud]);
    const { rows, columns } = levelFit(inside, board.width);
    this.corner = {
      row: follow(this.corner.row, board.rowOf(state.position), rows, board.height),
      column: follow(this.corner.column, board.columnOf(state.position), columns, board.width),
    };
    const hero = isNow && moment.face ? { face: moment.face, style: loud } : heroTile(theme);
    drawLevel(inside, board, { ...hero, position: state.position }, this.corner);
  }
}

function drawPanels(panel: Canvas, { game, history }: Timeline): void {
  const { theme } = panel;
  const { state, world, board } = game;
  const gauge = (y: number, label: string, figure: string, share: number, style: Style) => {
    panel.text(0, y, label, theme.muted);
    panel.text(8, y, figure, theme.strong);
    drawMeter(panel.part(20, y, panel.width - 20, 1), share, style);
  };
  const heading = (y: number, title: string, aside = '') => {
    panel.text(0, y, '─'.repeat(panel.width), theme.faint);
    panel.text(0, y, `${title} `, theme.heading);
    if (aside) panel.rightAligned(0, y, [` ${aside}`, theme.muted]);
  };

  panel.spans(0, 1, [
    ['Move    ', theme.muted],
    [grouped(state.moves), theme.strong],
  ]);
  panel.text(20, 1, `at (${board.rowOf(state.position)},${board.columnOf(state.position)})`, theme.muted);
  const levelsDone = state.level - Number(!state.leavingLevel && state.outcome !== 'won');
  gauge(2, 'Level', `${state.level}/${world.levels}`, levelsDone / world.levels, theme.accent);
  panel.spans(0, 3, [
    ['Lives   ', theme.muted],
    [grouped(state.lives), theme.strong],
  ]);
  panel.text(20, 3, '♥ '.repeat(Math.min(state.lives, 7)).trimEnd() + (state.lives > 7 ? '+' : ''), theme.bad);
  gauge(4, 'Power', `PL${state.power}`, state.power / TOP_POWER, theme.accent);
  gauge(5, 'Coins', `${state.coins}/${COINS_PER_LIFE}`, state.coins / COINS_PER_LIFE, theme.gold);
  gauge(6, 'Enemies', `${state.enemies}/${ENEMIES_PER_LIFE}`, state.enemies / ENEMIES_PER_LIFE, theme.good);

  const lives = [...history.lives.slice(0, -1), state.lives];
  const [least, most] = [Math.min(...lives), Math.max(...lives)];
  heading(8, 'Lives over time', least === most ? '' : `${grouped(least)} to ${grouped(most)}`);
  // With many lives, a chart from zero would be flat.
  drawLineChart(panel.part(0, 9, panel.width, 3), lives, most > 12 ? least - 1 : 0, Math.max(most, 6), theme.bad);

  heading(13, 'Recent actions');
  const moveWidth = grouped(state.moves).length;
  for (const [index, event] of history.events.toReversed().entries()) {
    const { words, tone } = momentOf(event);
    panel.spans(0, 14 + index, [
      [`${grouped(event.move).padStart(moveWidth)} `, theme.muted],
      [words, theme[tone]],
    ]);
  }
}

function drawEnding(stage: Canvas, { game: { state, world }, history }: Timeline): void {
  const { theme } = stage;
  const hasWon = state.outcome === 'won';
  const style = hasWon ? theme.gold : theme.bad;
  const box = drawBox(stage, '', style).middle({ width: stage.width - 2, height: 17 });
  drawBigText(box, 0, hasWon ? 'MARIO' : 'GAME', style);
  drawBigText(box, 3, hasWon ? 'WINS' : 'OVER', style);
  box.centred(7, [endingLine(state), theme.strong]);
  const lastWords = momentOf(history.events[history.events.length - 1]).words;
  box.centred(9, [hasWon ? 'The princess is saved,' : lastWords.replace('Lost a', 'He lost his last'), theme.text]);
  const detail = hasWon
    ? `with ${counted(state.lives, 'life', 'lives')} to spare.`
    : `on level ${state.level} of ${world.levels}.`;
  box.centred(10, [detail, theme.text]);
  for (const [index, [key, meaning]] of SEQUELS.entries()) {
    box.spans(4 + (index % 2) * 18, 13 + (index >> 1), hintSpans(theme, [[key, meaning]]));
  }
}
