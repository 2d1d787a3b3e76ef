import { InputError } from '../../../../core/input-error';
import { sum } from '../../../../core/numbers';
import { FOOD, START, WALL } from '../../../rules/map';
import { picked, range } from '../grid';
import { accountOf, type MarkMeaning } from '../meanings';
import { type Clues, NotAMaze, placeIn, type SourceMaze } from '../source-maze';
import type { Cells } from './cells';
import { checkedWalls } from './checked-walls';
import { colourMarks, floorColours, nearestColour } from './colour-marks';
import { type Bitmap, type IndexedImage, indexColours } from './colours';
import { thicknessOf } from './measure';
import { type PixelSpot, spotsIn } from './spots';
import type { PictureWalls } from './walls';

/** A larger picture is thinned out before it is searched. */
const MOST_PIXELS_SEARCHED = 640_000;
/** A drawing is mostly in this many colours; a photograph is not. */
const FEW_COLOURS = 6;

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

const nearest = (lines: readonly number[], line: number): number =>
  lines.reduce((best, one, index) => (Math.abs(one - line) < Math.abs(lines[best] - line) ? index : best), 0);

/** The colour of most of a maze's floor. */
function floorColourOf(pixels: IndexedImage, { board, rows, columns, isWall }: PictureWalls): number {
  const counts = isWall.map(() => 0);
  const { cells } = picked(pixels.board, rows, columns);
  for (let at = 0; at < cells.length; at++) if (board.cells[at] !== WALL && !isWall[cells[at]]) counts[cells[at]]++;
  return counts.indexOf(Math.max(...counts));
}

/** Finds the maze in a picture. Throws `NotAMaze` if there is none, and `AmbiguousMaze` if it needs a clue. */
export function readPictureMaze(picture: Bitmap, clues: Clues = {}): SourceMaze {
  if ((clues.level ?? 1) > 1) throw new InputError(`there is no level ${clues.level}; a picture has one`);
  if (clues.lines !== undefined) throw new InputError('a picture has no lines; leave out --lines');
  const whole = indexColours(picture);
  const { palette } = whole;
  if (sum(whole.shares.toSorted((a, b) => b - a).slice(0, FEW_COLOURS)) < 0.75)
    throw new NotAMaze('it has too many colours');
  const thin = thinnedOut(whole);
  const image = { ...whole, board: thin.board };
  const walls = checkedWalls(image, clues);
  const { board, rows, columns, isWall } = walls;

  const meanings = isWall.map((is): MarkMeaning => (is ? 'wall' : 'left out'));
  const floors = [
    floorColourOf(image, walls),
    ...floorColours(clues.floor).map((colour) => nearestColour(colour, palette)),
  ];
  for (const colour of floors) if (!isWall[colour]) meanings[colour] = 'floor';
  const positionOf = (row: number, column: number) => board.position(nearest(rows, row), nearest(columns, column));
  const isOnFloor = ({ row, column }: PixelSpot) => {
    const at = positionOf(row, column);
    const gap = Math.hypot(rows[board.rowOf(at)] - row, columns[board.columnOf(at)] - column);
    return board.cells[at] !== WALL && gap <= 2.5 * walls.floor;
  };
  const found = spotsIn(image, { ...walls, isOnFloor }, clues);
  const notes: string[] = [];
  for (const [name, tile, meaning] of [
    ['goal', FOOD, 'food'],
    ['start', START, 'start'],
  ] as const) {
    const given = placeIn(clues[name]);
    if (given) {
      const position = positionOf(nearest(thin.rows, given.row), nearest(thin.columns, given.column));
      if (given.row >= picture.height || given.column >= picture.width || board.cells[position] === WALL)
        throw new InputError(`${clues[name]} is not on the maze's floor; check --${name}`);
      board.cells[position] = tile;
      notes.unshift(`took the place given for the ${name}`);
    }
    const { spots, colours } = found[name];
    const positions = spots.map(({ row, column }) => positionOf(row, column)).filter((at) => board.cells[at] !== WALL);
    for (const position of positions) board.cells[position] = tile;
    if (positions.length > 0) for (const colour of colours) meanings[colour] = meaning;
  }
  const drawing = { board: whole.board, marks: colourMarks(image, (colour) => meanings[colour]) };
  return {
    kind: 'a picture of a maze',
    board,
    drawing,
    size: `${picture.width}×${picture.height} pixels`,
    level: 1,
    levels: 1,
    hasTunnels: false,
    notes: [...notes, ...accountOf(drawing), ...walls.notes],
  };
}
