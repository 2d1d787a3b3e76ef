import type { Board } from '../../core/board';
import type { Chapter } from '../../mazer/campaign/chapters';
import { BLANK, FOOD, MAP_HEIGHT, MAP_WIDTH, START, WALL } from '../../mazer/rules/map';
import { GATES, WARPS } from '../../mazer/rules/tiles';
import type { Canvas, Size } from '../kit/canvas';
import { edgeOf, over, type Style } from '../kit/style';
import type { Theme } from '../kit/theme';
import { halfBlock } from '../kit/widgets/big-text';
import { mazeStyles, tileLook, wallStyle } from './maze-styles';
import { MazeView } from './maze-view';

type Look = readonly [character: string, style: Style];

/** Of two cells that share a character, the earlier here is shown. */
const MOST_TELLING = [START, ...WARPS, FOOD, ...GATES];

/** The largest preview that fits: half height, full size, or full size with square cells. */
export const previewSizeIn = ({ width, height }: Size): Size =>
  height < MAP_HEIGHT
    ? { width: MAP_WIDTH, height: MAP_HEIGHT / 2 }
    : { width: MAP_WIDTH * (width >= 2 * MAP_WIDTH ? 2 : 1), height: MAP_HEIGHT };

/** Food that shares its character with a wall keeps to its own half of it. */
function foodBesideWall(isUpper: boolean, theme: Theme, wall: Style): Look {
  const { food } = mazeStyles(theme);
  if (theme.hasColour && theme.hasBlocks) return [halfBlock(isUpper, !isUpper), over(food, wall)];
  return [isUpper ? '*' : '.', food];
}

function lookOfPair(upper: number, lower: number, theme: Theme, wall: Style): Look {
  const pair = [upper, lower];
  const shown = MOST_TELLING.find((cell) => cell === upper || cell === lower);
  if (shown === FOOD && pair.includes(WALL)) return foodBesideWall(upper === FOOD, theme, wall);
  if (shown === undefined) {
    return [halfBlock(upper === WALL, lower === WALL), theme.hasColour ? edgeOf(wall, theme.text) : theme.text];
  }
  const { character, style } = tileLook(theme, shown);
  return [character, style];
}

/** A board with two of its rows in each of the canvas's. */
export function drawHalfHeight(canvas: Canvas, { rows, height, width }: Board, chapter?: Chapter): void {
  const { theme } = canvas;
  const wall = wallStyle(theme, chapter);
  for (let y = 0; y < height / 2; y++) {
    for (let x = 0; x < width; x++)
      canvas.put(x, y, ...lookOfPair(rows[2 * y][x], rows[2 * y + 1]?.[x] ?? BLANK, theme, wall));
  }
}

function drawFullSize(canvas: Canvas, board: Board, chapter?: Chapter): void {
  const view = new MazeView(canvas, board);
  const { character, style } = tileLook(canvas.theme, START);
  view.fixedTiles(chapter);
  view.food();
  for (const position of board.positionsOf(START)) view.cell(position, character, style);
}

/** A whole map in the middle of the canvas, as large as there is room for. It needs 80 by 12. */
export function drawMapPreview(canvas: Canvas, board: Board, chapter?: Chapter): void {
  const field = canvas.middle(previewSizeIn(canvas));
  if (field.height < MAP_HEIGHT) drawHalfHeight(field, board, chapter);
  else drawFullSize(field, board, chapter);
}
