import type { Board } from '../../../../core/board';
import { InputError } from '../../../../core/input-error';
import { sum } from '../../../../core/numbers';
import { BLANK, FOOD, START, WALL } from '../../../rules/map';
import { boxOf, cut, picked, range, translated } from '../grid';
import { type Clues, NONE, NotAMaze, placeIn, type SourceMaze } from '../source-maze';
import { blockCells, type Cells } from './cells';
import { type Bitmap, type IndexedImage, indexColours, lightness, type Rgb } from './colours';
import { latticeCells } from './lattice';
import { corridorWidth, longestWalls, looseFrameShare, mazeBox, thicknessOf } from './measure';
import { tableOf, wallColours } from './wall-colours';

/** A larger picture is thinned out before it is searched. */
const MOST_PIXELS_SEARCHED = 640_000;
/** A drawing is mostly in this many colours; a photograph is not. */
const FEW_COLOURS = 6;

/** In pixels. */
interface Spot {
  readonly row: number;
  readonly column: number;
}

/** Of lines that repeat the one before, only the first few. */
function withoutRepeats(lines: readonly number[], isRepeat: (index: number) => boolean, most: number): number[] {
  let repeats = 0;
  return lines.filter((_, index) => {
    repeats = index > 0 && isRepeat(index) ? repeats + 1 : 0;
    return repeats < most;
  });
}

/** The pixel rows and columns of a large picture that show all there is to see: a few through each thing in it. */
function thinnedOut({ board, shares }: IndexedImage): Cells {
  const { height, width } = board;
  if (height * width <= MOST_PIXELS_SEARCHED) return { board, rows: range(height), columns: range(width) };
  const thickness = Math.min(
    ...[0, 1, 2].filter((index) => shares[index] > 0.002).map((index) => thicknessOf(board, index)),
  );
  const step = Math.max(1, Math.floor(thickness / 3));
  const every = (length: number) => range(Math.ceil(length / step)).map((line) => line * step);
  const most = 8 * Math.ceil(thickness / step);
  const allRows = every(height);
  const allColumns = every(width);
  const isSameRow = (index: number) =>
    allColumns.every((column) => board.rows[allRows[index]][column] === board.rows[allRows[index - 1]][column]);
  const rows = withoutRepeats(allRows, isSameRow, most);
  const isSameColumn = (index: number) =>
    rows.every((row) => board.rows[row][allColumns[index]] === board.rows[row][allColumns[index - 1]]);
  const columns = withoutRepeats(allColumns, isSameColumn, most);
  return {
    board: rows.length === height && columns.length === width ? board : picked(board, rows, columns),
    rows,
    columns,
  };
}

const isGreen = ([red, green, blue]: Rgb): boolean => green > 1.3 * red && green > 1.15 * blue;
const isVivid = (colour: Rgb): boolean => Math.max(...colour) - Math.min(...colour) > 100;

/** Small patches of a vivid colour: a green one is the start, and another the goal. A long one is a solution. */
function patchesIn(pixels: Board, palette: readonly Rgb[], isWall: readonly boolean[], floor: number) {
  const patchOf = (isIn: (colour: Rgb) => boolean): Spot | undefined => {
    const table = Uint8Array.from(palette, (colour, index) =>
      Number(!isWall[index] && isVivid(colour) && isIn(colour)),
    );
    const box = table.includes(1) ? boxOf(translated(pixels, table), 1) : undefined;
    if (!box || Math.max(box.height, box.width) > 2.5 * floor) return undefined;
    return { row: box.top + (box.height >> 1), column: box.left + (box.width >> 1) };
  };
  const isRed = ([red, green, blue]: Rgb) => red > 1.3 * green && red > blue;
  const [green, red, other] = [isGreen, isRed, (colour: Rgb) => !isGreen(colour) && !isRed(colour)].map(patchOf);
  return { start: green ?? (red && other), goal: red ?? other };
}

const nearest = (lines: readonly number[], line: number): number =>
  lines.reduce((best, one, index) => (Math.abs(one - line) < Math.abs(lines[best] - line) ? index : best), 0);

/** Finds the maze in a picture. Throws `NotAMaze` if there is none. */
export function readPictureMaze(picture: Bitmap, clues: Clues = {}): SourceMaze {
  if ((clues.level ?? 1) > 1) throw new InputError(`there is no level ${clues.level}; a picture has one`);
  const image = indexColours(picture);
  if (sum(image.shares.toSorted((a, b) => b - a).slice(0, FEW_COLOURS)) < 0.75)
    throw new NotAMaze('it has too many colours');
  const thin = thinnedOut(image);
  const isWall = wallColours({ ...image, board: thin.board }, clues.wall);
  const whole = translated(thin.board, tableOf(isWall));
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
  const patches = patchesIn(thin.board, image.palette, isWall, floor);
  const notes: string[] = [];
  for (const [name, tile] of [
    ['goal', FOOD],
    ['start', START],
  ] as const) {
    const given = placeIn(clues[name]);
    if (!given && clues[name] !== undefined && clues[name] !== NONE) {
      throw new InputError(`for a picture, --${name} is ROW,COLUMN in pixels from its top left`);
    }
    const spot = given
      ? { row: nearest(thin.rows, given.row), column: nearest(thin.columns, given.column) }
      : clues[name] === NONE
        ? undefined
        : patches[name];
    if (!spot) continue;
    const position = board.position(nearest(rows, spot.row - box.top), nearest(columns, spot.column - box.left));
    const isOutside = given && (given.row >= picture.height || given.column >= picture.width);
    if (given && (isOutside || board.cells[position] === WALL))
      throw new InputError(`${clues[name]} is not on the maze's floor; check --${name}`);
    if (board.cells[position] === WALL) continue;
    board.cells[position] = tile;
    notes.unshift(`took ${given ? 'the place given' : 'a coloured patch'} for the ${name}`);
  }
  const size = `${picture.width}×${picture.height} pixels`;
  const [ink, paper] = [true, false].map((kind) => lightness(image.palette[isWall.indexOf(kind)]));
  const otherWall = ink < paper ? 'light' : 'dark';
  return { kind: 'a picture of a maze', board, size, otherWall, level: 1, levels: 1, hasTunnels: false, notes };
}
