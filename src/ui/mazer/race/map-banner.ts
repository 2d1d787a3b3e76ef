import type { Board } from '../../../core/board';
import { COLUMN_STEP, DIRECTIONS, ROW_STEP } from '../../../core/direction';
import { BLANK, WALL } from '../../../mazer/rules/tiles';
import type { Canvas } from '../../kit/canvas';
import type { Size } from '../../kit/frame';
import { BOLD } from '../../kit/style';
import { drawBigText } from '../../kit/widgets/big-text';
import { drawBox } from '../../kit/widgets/chrome';
import type { MazeView } from '../maze-view';

/** What covering each thing costs, against a column further from the middle. */
const COST = { head: 100_000, feature: 1000, outline: 6, blank: 0.1, wallUnderLine: 500 };
/** How many columns around a head stay in sight, and half as many rows. */
const HEAD_ROOM = 6;

/** Where a box hides no head and little else, as near the middle of row `towards` as it can be. */
function placeFor(maze: MazeView, heads: readonly number[], size: Size, towards: number): { x: number; y: number } {
  const { canvas: field, board, window } = maze;
  const { cellWidth } = window;
  const [columns, rows] = [Math.floor(field.width / cellWidth), field.height];
  const [width, height] = [Math.ceil(size.width / cellWidth), size.height];
  // A line lies on the map while the player plans, and must not be taken for floor.
  const wallCost = height === 1 ? COST.wallUnderLine : 0;
  const costs = new Float32Array(columns * rows);
  for (let index = 0; index < costs.length; index++) {
    const at = maze.positionAt((index % columns) * cellWidth, Math.floor(index / columns));
    if (at === undefined) continue;
    const cell = board.cells[at];
    // Where wall meets floor is the shape of the maze, which a plain stretch of either is not.
    const outline = Number(cell !== board.cells[at - 1]) + Number(cell !== board.cells[at - board.width]);
    costs[index] = (cell === WALL ? wallCost : cell === BLANK ? COST.blank : COST.feature) + COST.outline * outline;
  }
  const hides = (x: number, y: number, head: number) =>
    Math.abs(maze.xOf(head) / cellWidth - x - (width - 1) / 2) < width / 2 + HEAD_ROOM &&
    Math.abs(maze.yOf(head) - y - (height - 1) / 2) < (height + HEAD_ROOM) / 2;

  let best = { x: 0, y: 0, cost: Infinity };
  // The last row may hold the footer, and only a footer is one row high.
  for (let y = 0; y + height < rows + Number(height === 1); y++) {
    const columnCosts = new Float32Array(columns);
    for (let at = y * columns; at < (y + height) * columns; at++) columnCosts[at % columns] += costs[at];
    let covered = columnCosts.slice(0, width).reduce((total, cost) => total + cost);
    for (let x = 0; x + width <= columns; covered += columnCosts[x + width] - columnCosts[x], x++) {
      const offCentre = Math.abs(x - (columns - width) / 2) + 2 * Math.abs(y + height / 2 - towards);
      if (covered + offCentre >= best.cost) continue;
      const cost = covered + offCentre + (heads.some((head) => hides(x, y, head)) ? COST.head : 0);
      if (cost < best.cost) best = { x, y, cost };
    }
  }
  return { x: best.x * cellWidth, y: best.y };
}

/** By a game's own board. A banner stays for many frames, and finding its place costs more than the rest of one. */
const places = new WeakMap<Board, { readonly key: string; readonly x: number; readonly y: number }>();

/** The part of the map that is best covered. */
export function clearPlace(
  maze: MazeView,
  heads: readonly number[],
  size: Size,
  towards = maze.canvas.height / 2,
): Canvas {
  const { canvas, board, window } = maze;
  const key = JSON.stringify([canvas.width, canvas.height, window, heads, size]);
  const known = places.get(board);
  const place = known?.key === key ? known : { key, ...placeFor(maze, heads, size, towards) };
  places.set(board, place);
  return canvas.part(place.x, place.y, size.width, size.height);
}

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
  const banner = drawBox(clearPlace(maze, heads, { width: 7, height: theme.hasBlocks ? 5 : 3 }), '', style);
  if (theme.hasBlocks) drawBigText(banner, 0, String(count), style);
  else banner.centred(0, [String(count), style]);
}
