import type { Board } from '../../core/board';
import type { Chapter } from '../../mazer/campaign/chapters';
import { BLANK, FOOD, isStandardSize, START, sizeOf, WALL } from '../../mazer/rules/map';
import { MARKS } from '../../mazer/rules/tiles';
import type { Canvas, Size } from '../kit/canvas';
import { edgeOf, over, type Style } from '../kit/style';
import type { Theme } from '../kit/theme';
import { halfBlock } from '../kit/widgets/big-text';
import { mazeStyles, tileLook, wallStyle } from './maze-styles';
import { MazeView } from './maze-view';
import { SmallMap } from './small-map';

type Look = readonly [character: string, style: Style];

/** The largest picture of a map in which every cell shows: half height, full size, or full size with square cells. */
export function exactSizeIn(map: Board, { width, height }: Size): Size | undefined {
  if (width < map.width || 2 * height < map.height) return undefined;
  if (height < map.height) return { width: map.width, height: Math.ceil(map.height / 2) };
  return { width: map.width * (width >= 2 * map.width ? 2 : 1), height: map.height };
}

/** Food that shares its character with a wall keeps to its own half of it. */
function foodBesideWall(isUpper: boolean, theme: Theme, wall: Style): Look {
  const { food } = mazeStyles(theme);
  if (theme.hasColour && theme.hasBlocks) return [halfBlock(isUpper, !isUpper), over(food, wall)];
  return [isUpper ? '*' : '.', food];
}

function lookOfPair(upper: number, lower: number, theme: Theme, wall: Style): Look {
  const pair = [upper, lower];
  const shown = MARKS.find((cell) => cell === upper || cell === lower);
  if (shown === FOOD && pair.includes(WALL)) return foodBesideWall(upper === FOOD, theme, wall);
  if (shown === undefined) {
    return [halfBlock(upper === WALL, lower === WALL), theme.hasColour ? edgeOf(wall, theme.text) : theme.text];
  }
  const { character, style } = tileLook(theme, shown);
  return [character, style];
}

/** A board with two of its rows in each of the canvas's. */
function drawHalfHeight(canvas: Canvas, { rows, height, width }: Board, chapter?: Chapter): void {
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

function drawShrunk(canvas: Canvas, board: Board): void {
  const { theme } = canvas;
  const small = new SmallMap(canvas, board);
  const { character, style } = tileLook(theme, START);
  small.food(board);
  for (const position of board.positionsOf(START)) small.mark(position, character, style);
  if (isStandardSize(board)) return;
  const { left, top, width, height } = small.canvas;
  const size = ` ${sizeOf(board)} `;
  canvas.text(
    Math.min(left - canvas.left + width, canvas.width - size.length),
    top - canvas.top + height - 1,
    size,
    theme.muted,
  );
}

/** A whole map in the middle of the canvas, as large as there is room for. A standard map needs 80 by 12 to be exact. */
export function drawMapPreview(canvas: Canvas, board: Board, chapter?: Chapter): void {
  const size = exactSizeIn(board, canvas);
  if (!size) drawShrunk(canvas, board);
  else if (size.height < board.height) drawHalfHeight(canvas.middle(size), board, chapter);
  else drawFullSize(canvas.middle(size), board, chapter);
}
