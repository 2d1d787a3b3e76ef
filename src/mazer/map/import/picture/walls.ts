import type { Board } from '../../../../core/board';
import { BLANK, WALL } from '../../../rules/map';
import { boxOf, cut, likenessOf, translated } from '../grid';
import { isBare, isFieldOfDots } from '../shape';
import { NotAMaze } from '../source-maze';
import { blockCells, type Cells } from './cells';
import { latticeCells } from './lattice';
import { mazeBox } from './maze-box';
import { corridorWidth, longestWalls, looseFrameShare, thicknessOf } from './measure';
import { type Guess, tableOf } from './wall-colours';

/** A picture's maze, once its wall's colours are chosen. `rows` and `columns` are those of the pixels that were read. */
export interface PictureWalls extends Cells {
  readonly isWall: Guess;
  /** A corridor's width, in pixels. */
  readonly floor: number;
  readonly notes: readonly string[];
}

/** Reads the walls from a picture's pixels. Throws `NotAMaze` if they make none. */
export function wallsIn(pixels: Board, isWall: Guess): PictureWalls {
  const whole = translated(pixels, tableOf(isWall));
  const box = mazeBox(whole);
  if (!box || box.height < 3 || box.width < 3) throw new NotAMaze('it has no walls');
  const mask = cut(whole, box);
  if (!mask.cells.includes(BLANK)) throw new NotAMaze('it has no way between its walls');
  if (looseFrameShare(mask) < 0.4 && !longestWalls(mask).rows.some((length) => length > mask.width / 6)) {
    throw new NotAMaze('its shapes do not make walls');
  }

  const [wall, floor] = [thicknessOf(mask, WALL), corridorWidth(mask)];
  const lattice = floor >= 2 * wall + 1 ? latticeCells(mask, wall, floor) : undefined;
  const { board, rows, columns } = lattice ?? blockCells(mask, Math.min(wall, thicknessOf(mask, BLANK)));
  const all = boxOf(whole, WALL) ?? box;
  const hasMore = all.height > box.height + floor / 2 || all.width > box.width + floor / 2;
  return {
    board,
    rows: rows.map((row) => box.top + row),
    columns: columns.map((column) => box.left + column),
    isWall,
    floor,
    notes: hasMore ? ["left out what is drawn outside the maze's outer wall"] : [],
  };
}

/** What shows that a reading is not the maze that was drawn, if anything does. */
export function faultOf({ board }: Cells): string | undefined {
  if (isBare(board)) return 'an empty room';
  if (isFieldOfDots(board)) return 'a field of dots';
  return likenessOf(board).joined < 0.3 ? 'the floor in small pieces' : undefined;
}
