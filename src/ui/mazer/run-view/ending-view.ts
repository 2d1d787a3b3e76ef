import { counted } from '../../../core/text';
import { BLANK, WALL } from '../../../mazer/rules/map';
import { causeOfLoss } from '../../../mazer/run/ending-text';
import type { Pace } from '../../../mazer/run/pace';
import { type Canvas, type Span, spansWidth } from '../../kit/canvas';
import type { Hint } from '../../kit/keys';
import { BOLD, over, type Style } from '../../kit/style';
import { drawBigText } from '../../kit/widgets/big-text';
import { drawHints } from '../../kit/widgets/chrome';
import { MazeView } from '../maze-view';
import { medalSpan, medalStyle } from '../medal-styles';
import { drawMapBanner } from './map-banner';

const BANNER_WIDTH = 54;

/** A ring that spreads from the head, `radius` rows out. Walls light up as it passes over them. */
function drawWave(field: Canvas, { runner }: Pace, radius: number, style: Style): void {
  const { board, head } = runner.game;
  const cellWidth = field.width / board.width;
  // The first row may hold the score.
  for (let y = 1; y < board.height; y++) {
    for (let column = 0; column < board.width; column++) {
      const cell = board.rows[y][column];
      const behind = radius - Math.hypot(y - board.rowOf(head), ((column - board.columnOf(head)) * cellWidth) / 2);
      if (behind < 0 || behind >= 2 || behind > radius - 1 || (cell !== WALL && cell !== BLANK)) continue;
      const x = column * cellWidth;
      if (cell === WALL) field.repeat(x, y, cellWidth, '#', over(style, field.styleAt(x, y)));
      else if (behind < 1 || (column + y) % 2 === 0) field.put(x, y, behind < 1 ? '*' : '·', style);
    }
  }
}

function drawFinish(field: Canvas, pace: Pace, frame: number): void {
  const { theme } = field;
  const { runner, medalInReach: medal, rivals } = pace;
  const { board, head, ticks } = runner.game;
  const style = medal ? medalStyle(medal, theme) : theme.good | BOLD;
  for (const delay of [0, 4]) drawWave(field, pace, 2.5 * (frame + 1 - delay), style);
  const gain = rivals.best ? rivals.best.ticks - ticks : 0;
  const line: Span[] = [
    [`${pace.time()}   `, theme.strong],
    medal ? medalSpan(medal, theme) : [counted(ticks, 'tick'), theme.text],
    [gain > 0 ? `   ${counted(gain, 'tick')} faster` : '', theme.good | BOLD],
  ];
  const banner = drawMapBanner(field, board, [head], { width: Math.max(46, spansWidth(line) + 4), height: 6 }, style);
  drawBigText(banner, 0, gain > 0 ? 'NEW BEST' : 'CLEARED', style);
  banner.centred(3, ...line);
}

/** The snake falls apart from the head down, and the wall that did it stays marked. */
function drawLoss(field: Canvas, pace: Pace, frame: number, note: string, hints: readonly Hint[]): void {
  const { theme } = field;
  const { game, snake, wallHit } = pace.runner;
  const maze = new MazeView(field, game.board);
  const isCrash = game.ending === 'no-lives';
  if (isCrash && frame < 7) drawWave(field, pace, frame + 2, theme.bad | BOLD);
  for (const position of snake.body.slice(0, frame >> 1)) maze.cell(position, 'x', theme.bad);
  maze.cell(game.head, frame < 2 ? 'O' : 'x', theme.alarm);
  if (isCrash && wallHit !== undefined) maze.cell(wallHit, 'X', theme.alarm, 'X');

  const banner = drawMapBanner(
    field,
    game.board,
    [game.head],
    { width: BANNER_WIDTH, height: note ? 8 : 7 },
    theme.bad,
  );
  drawBigText(banner, 0, isCrash ? 'CRASHED' : 'TIME UP', theme.bad);
  banner.centred(3, [`Game over: ${causeOfLoss(game)}.`, theme.text]);
  banner.centred(4, [note, theme.gold]);
  drawHints(banner, hints);
}

/** What is drawn over the board when a run has ended, `frame` frames ago. */
export function drawEnding(field: Canvas, pace: Pace, frame: number, note: string, hints: readonly Hint[]): void {
  if (pace.runner.game.ending === 'cleared') drawFinish(field, pace, frame);
  else drawLoss(field, pace, frame, note, hints);
}
