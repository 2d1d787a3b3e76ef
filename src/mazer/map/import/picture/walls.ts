import type { Board } from '../../../../core/board';
import { BLANK, WALL } from '../../../rules/map';
import { boxOf, cut, likenessOf, translated } from '../grid';
import { runsOf } from '../runs';
import { NotAMaze } from '../source-maze';
import { blockCells, type Cells, fineCells } from './cells';
import { latticeCells } from './lattice';
import { mazeBox } from './maze-box';
import { corridorWidth, isAllLines, islandsIn, longestWalls, looseFrameShare, thicknessOf } from './measure';
import { type Guess, tableOf } from './wall-colours';

/** With this many more different rows and columns than its corridors and walls need, a reading keeps to no grid. */
const ROUGH = { times: 1.6, least: 24 };
const FEW_ISLANDS = 4;

/** A picture's maze, once its wall's colours are chosen. `rows` and `columns` are those of the pixels that were read. */
export interface PictureWalls extends Cells {
  readonly isWall: Guess;
  /** The pixels that it was read from, as wall and floor. */
  readonly mask: Board;
  /** A corridor's width, in pixels. */
  readonly floor: number;
  /** What it was read as: thin walls on a grid, blocks, or shapes that keep to neither. */
  readonly form: 'lines' | 'blocks' | 'shapes';
  readonly notes: readonly string[];
}

/** As a round or a hexagonal maze is: many lines, nearly all joined to each other, with one floor among them. */
function isWebOfLines(mask: Board): boolean {
  const { wallShare, joined } = likenessOf(mask);
  return wallShare >= 0.05 && joined >= 0.5 && isAllLines(mask) && islandsIn(mask) <= FEW_ISLANDS;
}

/** Reads the walls from a picture's pixels. Throws `NotAMaze` if they make none. */
export function wallsIn(pixels: Board, isWall: Guess): PictureWalls {
  const whole = translated(pixels, tableOf(isWall));
  const box = mazeBox(whole);
  if (!box || box.height < 3 || box.width < 3) throw new NotAMaze('it has no walls');
  const mask = cut(whole, box);
  if (!mask.cells.includes(BLANK)) throw new NotAMaze('it has no way between its walls');
  const hasStraightWalls =
    looseFrameShare(mask) >= 0.4 || longestWalls(mask).rows.some((length) => length > mask.width / 6);
  if (!hasStraightWalls && !isWebOfLines(mask)) throw new NotAMaze('its shapes do not make walls');

  const [wall, floor] = [thicknessOf(mask, WALL), corridorWidth(mask)];
  const lattice = floor >= 2 * wall + 1 ? latticeCells(mask, wall, floor) : undefined;
  const cell = Math.min(wall, thicknessOf(mask, BLANK));
  const blocks = lattice ? undefined : blockCells(mask, cell);
  const { board, rows, columns } = lattice ?? blocks ?? fineCells(mask, cell);
  const runs = runsOf(board);
  const isRough = (lines: number, pixels: number) =>
    lines > Math.max(ROUGH.least, ROUGH.times * ((2 * pixels) / (floor + wall) + 1));
  const isBlocks = blocks && !(isRough(runs.rows.length, mask.height) && isRough(runs.columns.length, mask.width));
  const all = boxOf(whole, WALL) ?? box;
  const hasMore = all.height > box.height + floor / 2 || all.width > box.width + floor / 2;
  return {
    board,
    rows: rows.map((row) => box.top + row),
    columns: columns.map((column) => box.left + column),
    isWall,
    mask,
    floor,
    form: lattice ? 'lines' : isBlocks ? 'blocks' : 'shapes',
    notes: hasMore ? ["left out what is drawn outside the maze's outer wall"] : [],
  };
}
