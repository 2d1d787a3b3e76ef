import type { Board } from '../../../core/board';
import { COLUMN_STEP, DIRECTIONS, ROW_STEP } from '../../../core/direction';
import { BLANK } from '../../../mazer/rules/map';
import type { Canvas } from '../../kit/canvas';
import { BOLD } from '../../kit/style';
import { drawBigText } from '../../kit/widgets/big-text';
import { drawMapBanner } from './map-banner';

/** The count, clear of the food, and a sight that closes in on each head. `field` is the map's own canvas. */
export function drawCountdown(field: Canvas, board: Board, count: number, heads: readonly number[]): void {
  const { theme } = field;
  const style = [theme.good, theme.gold, theme.bad][count - 1] | BOLD;
  const cellWidth = Math.floor(field.width / board.width);
  for (const head of heads) {
    for (const direction of DIRECTIONS) {
      const row = board.rowOf(head) + ROW_STEP[direction] * count;
      const column = board.columnOf(head) + (COLUMN_STEP[direction] * count * 2) / cellWidth;
      const isFree = board.rows[row]?.[column] === BLANK;
      if (isFree) field.put(column * cellWidth, row, '││──'[direction], style);
    }
  }
  const banner = drawMapBanner(field, board, heads, { width: 7, height: theme.hasBlocks ? 5 : 3 }, style);
  if (theme.hasBlocks) drawBigText(banner, 0, String(count), style);
  else banner.centred(0, [String(count), style]);
}
