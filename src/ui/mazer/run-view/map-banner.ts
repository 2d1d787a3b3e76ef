import type { Board } from '../../../core/board';
import { BLANK, WALL } from '../../../mazer/rules/map';
import type { Canvas, Size } from '../../kit/canvas';
import type { Style } from '../../kit/style';
import { drawBox } from '../../kit/widgets/chrome';

/** What covering each thing costs, against a column further from the middle. */
const COST = { head: 100_000, feature: 1000, outline: 6, blank: 0.1 };
/** How many columns around a head stay in sight, and half as many rows. */
const HEAD_ROOM = 6;

/** A box on the map, as near the middle as it can be without hiding a head, and with little else hidden. Returns its inside. */
export function drawMapBanner(
  field: Canvas,
  board: Board,
  heads: readonly number[],
  size: Size,
  border: Style,
): Canvas {
  const cellWidth = Math.floor(field.width / board.width);
  const [width, height] = [Math.ceil(size.width / cellWidth), size.height];
  const costOf = (cell: number, at: number) =>
    (cell === WALL ? 0 : cell === BLANK ? COST.blank : COST.feature) +
    // Where wall meets floor is the shape of the maze, which a plain stretch of either is not.
    COST.outline * (Number(cell !== board.cells[at - 1]) + Number(cell !== board.cells[at - board.width]));
  const costs = Float32Array.from(board.cells, costOf);
  const hides = (x: number, y: number, head: number) =>
    Math.abs(board.columnOf(head) - x - (width - 1) / 2) < width / 2 + HEAD_ROOM &&
    Math.abs(board.rowOf(head) - y - (height - 1) / 2) < (height + HEAD_ROOM) / 2;

  let best = { x: 0, y: 0, cost: Infinity };
  // The first and last rows may hold the score and the keys.
  for (let y = 1; y + height < board.height; y++) {
    const columnCosts = new Float32Array(board.width);
    for (let at = y * board.width; at < (y + height) * board.width; at++) columnCosts[at % board.width] += costs[at];
    let covered = columnCosts.slice(0, width).reduce((total, cost) => total + cost);
    for (let x = 0; x + width <= board.width; covered += columnCosts[x + width] - columnCosts[x], x++) {
      const offCentre = Math.abs(x - (board.width - width) / 2) + 2 * Math.abs(y - (board.height - height) / 2);
      if (covered + offCentre >= best.cost) continue;
      const cost = covered + offCentre + (heads.some((head) => hides(x, y, head)) ? COST.head : 0);
      if (cost < best.cost) best = { x, y, cost };
    }
  }
  return drawBox(field.part(best.x * cellWidth, best.y, size.width, height), '', border);
}
