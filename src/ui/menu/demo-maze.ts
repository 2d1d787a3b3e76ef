import { Board } from '../../core/board';
import type { Random } from '../../core/random';
import { BLANK, FOOD, START, WALL } from '../../mazer/rules/map';
import type { Size } from '../kit/canvas';

const CELLS_A_FOOD = 40;
const LEAST_FOOD = 5;

/** Lanes between broken walls, in any size. Each wall is shorter than its row, so every lane joins the next. */
export function demoMaze({ width, height }: Size, random: Random): Board {
  const board = new Board(height, width, WALL);
  const pitch = height > 9 ? 3 : 2;
  for (let y = 1; y < height - 1; y++) {
    const row = board.rows[y].fill(BLANK, 1, width - 1);
    if (y % pitch !== 0 || y === height - 2) continue;
    for (let x = 3 + random.below(3); x < width - 5; x += 2 + random.below(3)) {
      const end = Math.min(width - 3, x + 4 + random.below(8));
      row.fill(WALL, x, end);
      x = end;
    }
  }
  const floor = board.positionsOf(BLANK);
  const food = Math.max(LEAST_FOOD, floor.length / CELLS_A_FOOD);
  board.cells[floor[0]] = START;
  for (let count = 0; count < food; count++) board.cells[floor[1 + random.below(floor.length - 1)]] = FOOD;
  return board;
}
