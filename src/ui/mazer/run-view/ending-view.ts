import { counted } from '../../../core/text';
import { causeOfLoss } from '../../../mazer/race/ending-text';
import type { Pace } from '../../../mazer/race/pace';
import { BLANK, WALL } from '../../../mazer/rules/map';
import { type Span, spansWidth } from '../../kit/canvas';
import type { Hint } from '../../kit/keys';
import { BOLD, type Style } from '../../kit/style';
import { drawBigText } from '../../kit/widgets/big-text';
import { drawHints } from '../../kit/widgets/chrome';
import type { MazeView } from '../maze-view';
import { medalSpan, medalStyle } from '../medal-styles';
import { drawMapBanner } from './map-banner';

const BANNER_WIDTH = 54;

/** A ring that spreads from the head, `radius` rows out. Walls light up as it passes over them. */
function drawWave(maze: MazeView, head: number, radius: number, style: Style): void {
  const { board, canvas, window } = maze;
  const [headX, headY] = [maze.xOf(head), maze.yOf(head)];
  for (let y = 0; y < canvas.height; y++) {
    for (let x = 0; x < canvas.width; x += window.cellWidth) {
      const behind = radius - Math.sqrt((y - headY) ** 2 + ((x - headX) / 2) ** 2);
      const position = behind < 0 || behind >= 2 || behind > radius - 1 ? undefined : maze.positionAt(x, y);
      if (position === undefined) continue;
      if (board.cells[position] === WALL) maze.cell(position, '#', style, '#');
      else if (board.cells[position] === BLANK && (behind < 1 || (position + y) % 2 === 0))
        maze.cell(position, behind < 1 ? '*' : '·', style);
    }
  }
}

function drawFinish(maze: MazeView, pace: Pace, frame: number): void {
  const { theme } = maze.canvas;
  const { runner, medalInReach: medal, rivals } = pace;
  const { head, ticks } = runner.game;
  const style = medal ? medalStyle(medal, theme) : theme.good | BOLD;
  for (const delay of [0, 4]) drawWave(maze, head, 2.5 * (frame + 1 - delay), style);
  const margin = rivals.best && pace.marginTo(rivals.best);
  const line: Span[] = [
    [`${pace.time()}   `, theme.strong],
    medal ? medalSpan(medal, theme) : [counted(ticks, 'tick'), theme.text],
    [margin?.isAhead ? `   ${margin.text} faster` : '', theme.good | BOLD],
  ];
  const banner = drawMapBanner(maze, [head], { width: Math.max(46, spansWidth(line) + 4), height: 6 }, style);
  drawBigText(banner, 0, margin?.isAhead ? 'NEW BEST' : 'CLEARED', style);
  banner.centred(3, ...line);
}

/** The snake falls apart from the head down, and the wall that did it stays marked. */
function drawLoss(maze: MazeView, pace: Pace, frame: number, note: string, hints: readonly Hint[]): void {
  const { theme } = maze.canvas;
  const { game, snake, wallHit } = pace.runner;
  const isCrash = game.ending === 'no-lives';
  if (isCrash && frame < 7) drawWave(maze, game.head, frame + 2, theme.bad | BOLD);
  for (const position of snake.body.slice(0, frame >> 1)) maze.cell(position, 'x', theme.bad);
  maze.cell(game.head, frame < 2 ? 'O' : 'x', theme.alarm);
  if (isCrash && wallHit !== undefined) maze.cell(wallHit, 'X', theme.alarm, 'X');

  const banner = drawMapBanner(maze, [game.head], { width: BANNER_WIDTH, height: note ? 8 : 7 }, theme.bad);
  drawBigText(banner, 0, isCrash ? 'CRASHED' : 'TIME UP', theme.bad);
  banner.centred(3, [`Game over: ${causeOfLoss(game)}.`, theme.text]);
  banner.centred(4, [note, theme.gold]);
  drawHints(banner, hints);
}

/** What is drawn over the board when a run has ended, `frame` frames ago. */
export function drawEnding(maze: MazeView, pace: Pace, frame: number, note: string, hints: readonly Hint[]): void {
  if (pace.runner.game.ending === 'cleared') drawFinish(maze, pace, frame);
  else drawLoss(maze, pace, frame, note, hints);
}
