import { COLUMN_STEP, DIRECTIONS, ROW_STEP } from '../../../core/direction';
import { BLANK } from '../../../mazer/rules/map';
import { BOLD } from '../../kit/style';
import { drawBigText } from '../../kit/widgets/big-text';
import type { MazeView } from '../maze-view';
import { drawMapBanner } from './map-banner';

/** The count, clear of the food, and a sight that closes in on each head. */
export function drawCountdown(maze: MazeView, count: number, heads: readonly number[]): void {
  const { board, canvas, window } = maze;
  const { theme } = canvas;
  const style = [theme.good, theme.gold, theme.bad][count - 1] | BOLD;
  for (const head of heads) {
    for (const direction of DIRECTIONS) {
      const row = board.rowOf(head) + ROW_STEP[direction] * count;
      const column = board.columnOf(head) + (COLUMN_STEP[direction] * count * 2) / window.cellWidth;
      if (board.rows[row]?.[column] === BLANK) maze.cell(board.position(row, column), '││──'[direction], style);
    }
  }
  const banner = drawMapBanner(maze, heads, { width: 7, height: theme.hasBlocks ? 5 : 3 }, style);
  if (theme.hasBlocks) drawBigText(banner, 0, String(count), style);
  else banner.centred(0, [String(count), style]);
}
