import type { Board } from '../../core/board';
import { BLANK, FOOD, MAP_HEIGHT, MAP_WIDTH, START, WALL } from '../../mazer/rules/map';
import type { Canvas, Size } from '../kit/canvas';
import { edgeOf, over, type Style } from '../kit/style';
import type { Theme } from '../kit/theme';
import { halfBlock } from '../kit/widgets/big-text';
import { mazeStyles } from './maze-styles';
import { MazeView } from './maze-view';

type Look = readonly [character: string, style: Style];

/** The largest preview that fits: half height, full size, or full size with square cells. */
export const previewSizeIn = ({ width, height }: Size): Size =>
  height < MAP_HEIGHT
    ? { width: MAP_WIDTH, height: MAP_HEIGHT / 2 }
    : { width: MAP_WIDTH * (width >= 2 * MAP_WIDTH ? 2 : 1), height: MAP_HEIGHT };

function lookOf(cell: number, theme: Theme): Look {
  const styles = mazeStyles(theme);
  if (cell === START) return ['O', styles.head];
  return [String.fromCharCode(cell), cell === FOOD ? styles.food : theme.heading];
}

/** Food that shares its character with a wall keeps to its own half of it. */
function foodBesideWall(isUpper: boolean, theme: Theme): Look {
  const { food, wall } = mazeStyles(theme);
  if (theme.hasColour && theme.hasBlocks) return [halfBlock(isUpper, !isUpper), over(food, wall)];
  return [isUpper ? '*' : '.', food];
}

function lookOfPair(upper: number, lower: number, theme: Theme): Look {
  const pair = [upper, lower];
  const shown =
    [START, FOOD].find((cell) => pair.includes(cell)) ?? pair.find((cell) => cell !== WALL && cell !== BLANK);
  if (shown === FOOD && pair.includes(WALL)) return foodBesideWall(upper === FOOD, theme);
  if (shown !== undefined) return lookOf(shown, theme);
  const wall = theme.hasColour ? edgeOf(mazeStyles(theme).wall, theme.text) : theme.text;
  return [halfBlock(upper === WALL, lower === WALL), wall];
}

function drawHalfHeight(canvas: Canvas, { rows, height, width }: Board): void {
  for (let y = 0; y < height / 2; y++) {
    for (let x = 0; x < width; x++) canvas.put(x, y, ...lookOfPair(rows[2 * y][x], rows[2 * y + 1][x], canvas.theme));
  }
}

function drawFullSize(canvas: Canvas, board: Board): void {
  const view = new MazeView(canvas, board);
  view.walls();
  for (const [position, cell] of board.cells.entries()) {
    if (cell !== WALL && cell !== BLANK) view.cell(position, ...lookOf(cell, canvas.theme));
  }
}

/** A whole map in the middle of the canvas, as large as there is room for. It needs 80 by 12. */
export function drawMapPreview(canvas: Canvas, board: Board): void {
  const field = canvas.middle(previewSizeIn(canvas));
  if (field.height < MAP_HEIGHT) drawHalfHeight(field, board);
  else drawFullSize(field, board);
}
