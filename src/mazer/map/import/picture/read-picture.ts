import { attempt, InputError } from '../../../../core/input-error';
import { listed } from '../../../../core/text';
import { FOOD, START, sizeOf } from '../../../rules/map';
import { isBeside } from '../convert';
import { cut, frameShare, loopsIn, picked, range, translated } from '../grid';
import { withMeanings } from '../meanings';
import { gapsOf, insideOf } from '../openings';
import { type Cells, type Clues, clueAt, NotAMaze, type Question, type SourceMaze } from '../source-maze';
import { CUSTOM, hasOneFloor } from '../wall-choice';
import { everyNth, ruledTiles } from './cells';
import { type Bitmap, coloursIn, distance, hexOf, type IndexedImage, indexColours, nearestColour } from './colours';
import { CS50_WALL, isByCs50, marksOf } from './marks';
import { thicknessOf } from './measure';
import { findWalls, isPlainMaze, type PictureWalls } from './walls';

/** A larger picture is thinned out before it is searched. */
const MOST_PIXELS_SEARCHED = 1_000_000;
/** Each answer costs another reading, and all must end within the time that a picture has. */
const MOST_PIXELS_REREAD = 500_000;
/** More of the wall's colour than this, outside the maze, is no mere caption. */
const MOST_OUTSIDE = 0.2;
const MOST_ISLANDS = 4;
/** Between narrower curves, a blur may have shut a way. */
const LEAST_CORRIDOR = 8;
/** No map holds so many cells of a pixel each, so only the corner that could be cropped is read. */
const VAST = { pixels: 3_000_000, side: 1000 };
const TITLE_BAR = { least: 15, most: 64 };
const WINDOW_BORDER = 2;

/** Of lines that repeat the one before, only the first few. */
function withoutRepeats(lines: readonly number[], isRepeat: (index: number) => boolean, most: number): number[] {
  let repeats = 0;
  return lines.filter((_, index) => {
    repeats = index > 0 && isRepeat(index) ? repeats + 1 : 0;
    return repeats < most;
  });
}

/** The pixel rows and columns of a large picture that show all there is to see: a few through each thing in it. */
function thinnedOut({ board, palette, shares }: IndexedImage): Cells {
  const { height, width } = board;
  if (height * width <= MOST_PIXELS_SEARCHED) return { board, rows: range(height), columns: range(width) };
  // The hatching on a wall is in a shade of it, and need not be seen.
  const isInk = (at: number) =>
    shares[at] > (at < 3 ? 0.002 : 0.05) && (at < 2 || distance(palette[at], palette[1]) > 60);
  const thickness = Math.min(
    ...range(5)
      .filter(isInk)
      .map((index) => thicknessOf(board, index)),
  );
  const step = Math.max(1, Math.floor(thickness / 3));
  const most = 8 * Math.ceil(thickness / step);
  const [allRows, allColumns] = [everyNth(height, step), everyNth(width, step)];
  const isSameRow = (index: number) =>
    allColumns.every((column) => board.rows[allRows[index]][column] === board.rows[allRows[index - 1]][column]);
  const rows = withoutRepeats(allRows, isSameRow, most);
  const isSameColumn = (index: number) =>
    rows.every((row) => board.rows[row][allColumns[index]] === board.rows[row][allColumns[index - 1]]);
  const columns = withoutRepeats(allColumns, isSameColumn, most);
  return { board: picked(board, rows, columns), rows, columns };
}

/** How many rows a window's title bar takes: a few small things on a plain ground, above an edge right across. */
function titleBarOf({ board: { rows, width, height } }: IndexedImage): number {
  const changes = range(Math.min(TITLE_BAR.most, height >> 2), 1).map(
    (y) => rows[y].filter((cell, x) => cell !== rows[y - 1][x]).length,
  );
  const edge = changes.findIndex((count, y) => y > 1 && count > width / 2);
  const things = changes.slice(0, edge).filter(Boolean);
  // In a JPEG the rows of a maze's own blocks differ a little too, but some of them differ a lot.
  const areSmall = changes.slice(2, edge).every((count) => count < width / 4);
  return edge >= TITLE_BAR.least && things.length >= TITLE_BAR.least / 2 && areSmall ? edge + 1 : 0;
}

/** The picture with a pixel for each tile, if it is a ruled grid of them. */
function tiledImage(image: IndexedImage): (Cells & { image: IndexedImage }) | undefined {
  const tiles = ruledTiles(image);
  if (!tiles) return undefined;
  const counts = image.palette.map((_, colour) => tiles.board.positionsOf(colour).length);
  const inks = range(counts.length)
    .filter((colour) => counts[colour] > 0)
    .sort((a, b) => counts[b] - counts[a]);
  const ranks = Uint8Array.from(counts, (_, colour) => inks.indexOf(colour));
  const board = translated(tiles.board, ranks);
  const palette = inks.map((ink) => image.palette[ink]);
  const shares = inks.map((ink) => counts[ink] / board.cells.length);
  return inks.length < 2 ? undefined : { ...tiles, image: { board, palette, shares } };
}

/** What to give as `--wall` for a reading. */
function wallClue({ isWall }: PictureWalls, { palette, shares }: IndexedImage): string {
  const chief = palette.filter((_, at) => isWall[at] && (at === isWall.indexOf(true) || shares[at] > 0.01));
  return chief.map(hexOf).join(',');
}

/** Where the start is at one of two gaps and the goal is not at the other, that goal may be only a sprite. */
function unusedWayOut(maze: SourceMaze): Question[] {
  const doors = gapsOf(maze.board);
  const [exit, other] = doors.filter((door) => !isBeside(maze.board, door, START));
  if (doors.length !== 2 || other !== undefined || exit === undefined) return [];
  if (maze.board.positionsOf(FOOD).length !== 1 || isBeside(maze.board, exit, FOOD)) return [];
  return [{ text: 'the goal is not at the way out: is that right?', others: [{ goal: clueAt(maze, exit) }] }];
}

/** The slow work of a reading, which an answer that names no wall need not do again. */
type Earlier = { whole?: IndexedImage; found?: ReturnType<typeof findWalls> | InputError };

/** Finds the maze in a picture. Throws `NotAMaze` if nothing in it makes walls. */
export function readPictureMaze(picture: Bitmap, given: Clues = {}, earlier: Earlier = {}): SourceMaze {
  const { whole = indexColours(picture), found: known } = earlier;
  const clues = { ...given, wall: given.wall ?? (isByCs50(whole.palette) ? CS50_WALL : undefined) };
  if ((clues.level ?? 1) > 1) throw new InputError(`there is no level ${clues.level}; a picture has one`);
  if (clues.lines !== undefined) throw new InputError('a picture has no lines; leave out --lines');
  if (whole.palette.length < 2) throw new NotAMaze('it is all one colour');
  const top = titleBarOf(whole);
  const left = top > 0 ? WINDOW_BORDER : 0;
  const isVast =
    whole.board.cells.length > VAST.pixels &&
    [0, 1].every((colour) => whole.shares[colour] > 0.4 && thicknessOf(whole.board, colour) === 1);
  const [height, width] = [picture.height - top - left, picture.width - 2 * left].map((side) =>
    Math.min(side, isVast ? VAST.side : side),
  );
  const thin = thinnedOut({ ...whole, board: cut(whole.board, { top, left, height, width }) });
  const plain = { ...whole, board: thin.board };
  const first = known ?? attempt(() => findWalls(plain, clues));
  const tiles =
    first instanceof InputError || !first.isKnown || !isPlainMaze(first.readings[0]) ? tiledImage(plain) : undefined;
  const image = tiles?.image ?? plain;
  const found = tiles ? findWalls(image, clues) : first;
  if (found instanceof InputError) throw found;
  const [walls] = found.readings;
  const { board, box, form } = walls;
  if (form === 'shapes' && clues.wall === undefined && !hasOneFloor(board) && !walls.hasOuterWall)
    throw new NotAMaze('its shapes keep to no grid, and make no corridors');

  const marks = marksOf(image, walls);
  const inWall = [...new Set(marks)].filter(({ meaning }) => meaning === 'wall');
  const questions: Question[] = [];
  const answers = [...new Set(found.readings.map((one) => wallClue(one, image)))].slice(1).map((wall) => ({ wall }));
  if (inWall.length > 1) answers.push(...inWall.map(({ clue }) => ({ wall: clue })));
  if (!found.isKnown) {
    const text = `take ${listed(inWall.map(({ name }) => name))} for wall?`;
    questions.push({ text, marks: inWall.map(({ clue }) => clue), others: answers });
  }
  if (walls.outside > MOST_OUTSIDE)
    questions.push({ text: 'much is drawn outside what was read: is that no part of the maze?' });
  const inside = insideOf(board);
  if (form !== 'shapes' && walls.hasOuterWall && inside.height > 4 && frameShare(inside) === 0)
    questions.push({ text: 'a way leads right round it, as within a frame: is that part of the maze?' });
  // Round and hexagonal mazes are a web of dark lines, nearly all joined to each other.
  const isWeb = walls.custom > CUSTOM.always && walls.corridor >= LEAST_CORRIDOR && loopsIn(board) <= MOST_ISLANDS;
  if (form === 'shapes' && !isWeb)
    questions.push({ text: 'its walls are not in straight rows: does the map look right?', others: answers });
  const named = (clue: string, flag: string) => {
    const colours = coloursIn(clue);
    if (colours) return colours.map((colour) => marks[nearestColour(colour, image.palette)]);
    const place = flag === 'floor' ? '' : ', or ROW,COLUMN in pixels';
    throw new InputError(`for a picture, --${flag} is a colour such as 00c800${place}`);
  };
  const doneFor = ({ wall = clues.wall }: Clues) => ({ whole, found: wall ? undefined : first });
  const reread = (answer: Clues) => readPictureMaze(picture, { ...given, ...answer }, doneFor(answer));
  const maze = {
    kind: 'a picture of a maze',
    size: `${picture.width}×${picture.height} pixels`,
    level: 1,
    levels: 1,
    drawing: {
      board: whole.board,
      marks: whole.palette.map((colour) => marks[nearestColour(colour, image.palette)]),
      palette: whole.palette,
    },
    board: board.clone(),
    rows: walls.rows.map((row) => top + thin.rows[tiles?.rows[box.top + row] ?? box.top + row]),
    columns: walls.columns.map((column) => left + thin.columns[tiles?.columns[box.left + column] ?? box.left + column]),
    fine: { board: walls.mask, rows: walls.rows, columns: walls.columns },
    notes: [
      ...(isVast ? ['read only its top left corner'] : []),
      ...(tiles ? [`read it as ${sizeOf(tiles.board)} tiles, and not the lines between them`] : []),
      ...(top > 0 || walls.outside > 0.002 ? ['left out what is drawn outside the maze'] : []),
    ],
    questions,
    otherWalls: answers.slice(0, 2),
    reread: thin.board.cells.length <= MOST_PIXELS_REREAD ? reread : undefined,
  };
  const read = withMeanings(maze, clues, named);
  return clues.goal ? read : { ...read, questions: [...read.questions, ...unusedWayOut(read)] };
}
