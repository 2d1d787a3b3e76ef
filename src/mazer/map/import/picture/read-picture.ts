import { attempt, InputError } from '../../../../core/input-error';
import { listed } from '../../../../core/text';
import { WALL } from '../../../rules/map';
import { cut, frameShare, indexOfBest, loopsIn, nearestIn, picked, range, translated } from '../grid';
import { withMeanings } from '../meanings';
import { insideOf } from '../openings';
import { type Cells, type Clues, type Mark, NotAMaze, type Question, type Rgb, type SourceMaze } from '../source-maze';
import { CUSTOM, hasOneFloor } from '../wall-choice';
import { patchesOf, ruledTiles } from './cells';
import {
  type Bitmap,
  colourName,
  coloursIn,
  distance,
  hexOf,
  type IndexedImage,
  indexColours,
  isVivid,
  nearestColour,
} from './colours';
import { thicknessOf } from './measure';
import { findWalls, isPlainMaze, type PictureWalls, wallClue } from './walls';

/** A larger picture is thinned out before it is searched. */
const MOST_PIXELS_SEARCHED = 1_000_000;
/** A colour this near the way from one colour to another, and this thin, only blurs their edges. */
const BLUR = { distance: 30, thickness: 2 };
/** More of the wall's colour than this, outside the maze, is no mere caption. */
const MOST_OUTSIDE = 0.2;
const MOST_ISLANDS = 4;
/** Between narrower curves, a blur may have shut a way. */
const LEAST_CORRIDOR = 8;
/** No map holds so many cells of a pixel each, so only the corner that could be cropped is read. */
const VAST = { pixels: 3_000_000, side: 1000 };
const TITLE_BAR = { least: 15, most: 64 };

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
  const isInk = (index: number) => shares[index] > 0.002 && (index < 2 || distance(palette[index], palette[1]) > 60);
  const thickness = Math.min(...[0, 1, 2].filter(isInk).map((index) => thicknessOf(board, index)));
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
  return { board: picked(board, rows, columns), rows, columns };
}

/** How many rows a window's title bar takes: a few small things on a plain ground, above an edge right across. */
function titleBarOf({ board: { rows, width, height } }: IndexedImage): number {
  const changes = range(Math.min(TITLE_BAR.most, height >> 2), 1).map(
    (y) => rows[y].filter((cell, x) => cell !== rows[y - 1][x]).length,
  );
  const edge = changes.findIndex((count, y) => y > 1 && count > width / 2);
  return edge >= TITLE_BAR.least && changes.slice(0, edge).filter(Boolean).length >= TITLE_BAR.least / 2 ? edge + 1 : 0;
}

/** The picture with a pixel for each tile, if it is a ruled grid of them. */
function tiledImage(image: IndexedImage): (Cells & { image: IndexedImage }) | undefined {
  const tiles = ruledTiles(image);
  if (!tiles) return undefined;
  const counts = image.palette.map((_, colour) => tiles.board.positionsOf(colour).length);
  const inks = range(counts.length)
    .filter((colour) => counts[colour] > 0)
    .sort((a, b) => counts[b] - counts[a]);
  const board = translated(
    tiles.board,
    Uint8Array.from(counts, (_, colour) => inks.indexOf(colour)),
  );
  const [palette, shares] = [
    inks.map((ink) => image.palette[ink]),
    inks.map((ink) => counts[ink] / board.cells.length),
  ];
  return inks.length < 2 ? undefined : { ...tiles, image: { board, palette, shares } };
}

const isBetween = (colour: Rgb, one: Rgb, other: Rgb): boolean =>
  other !== colour && distance(one, colour) + distance(colour, other) < distance(one, other) + BLUR.distance;

/** The mark of each colour. Shades of a hue are one mark, and what stands nowhere on the floor goes with the floor. */
function marksOf(
  { board: whole, palette }: IndexedImage,
  { board, rows, columns, box, isWall, corridor }: PictureWalls,
): Mark[] {
  const pixels = cut(whole, box);
  const { cells } = picked(pixels, rows, columns);
  const sampled = palette.map((): number[] => []);
  for (let at = 0; at < cells.length; at++)
    if (board.cells[at] !== WALL && !isWall[cells[at]]) sampled[cells[at]].push(at);
  // A solution may cover more cells than it leaves.
  const floor = indexOfBest(
    range(palette.length),
    (index) => sampled[index].length / (isVivid(palette[index]) ? 10 : 1),
  );
  const wall = isWall.indexOf(true);
  const isBlur = (index: number) =>
    palette.slice(0, index).some((one) => palette.some((other) => isBetween(palette[index], one, other))) &&
    corridor > BLUR.thickness &&
    thicknessOf(pixels, index) <= Math.max(BLUR.thickness, corridor / 4);
  const groups = palette.map((colour, index) =>
    isWall[index] ? '' : index === floor || isBlur(index) ? 'floor' : colourName(colour),
  );

  const placesOf = (group: string) => {
    const seen = sampled.filter((_, index) => groups[index] === group).flat();
    const patches = patchesOf(pixels, (index) => groups[index] === group).filter(
      ({ height, width }) => Math.min(height, width) >= Math.min(corridor / 4, 3),
    );
    if (patches.some(({ height, width }) => Math.max(height, width) > 2.5 * corridor)) return seen;
    const middles = patches.map(({ top, left, height, width }) =>
      board.position(nearestIn(rows, top + (height >> 1)), nearestIn(columns, left + (width >> 1))),
    );
    return [...new Set(middles)].filter((at) => board.cells[at] !== WALL);
  };
  const markOf = (index: number, rest: Pick<Mark, 'places' | 'meaning'>): Mark => {
    const [colour, clue, symbol] = [palette[index], hexOf(palette[index]), colourName(palette[index])];
    return { clue, symbol, colour, name: `${symbol} ${clue}`, ...rest };
  };
  const marks = new Map([['floor', markOf(floor, { places: [], meaning: 'floor' })]]);
  return groups.map((found, index) => {
    const group = found || `wall ${distance(palette[index], palette[wall]) < 90 ? '' : colourName(palette[index])}`;
    if (!marks.has(group))
      marks.set(group, markOf(index, found ? { places: placesOf(group) } : { places: [], meaning: 'wall' }));
    const mark = marks.get(group) as Mark;
    // A green or red patch beside the maze may be its start or its goal.
    const isEnd = /green|red/.test(group) && thicknessOf(whole, index) >= corridor / 2 && corridor > 2 * BLUR.thickness;
    return mark.meaning || mark.places.length > 0 || isEnd ? mark : (marks.get('floor') as Mark);
  });
}

/** Finds the maze in a picture. Throws `NotAMaze` if nothing in it makes walls. */
export function readPictureMaze(picture: Bitmap, clues: Clues = {}): SourceMaze {
  if ((clues.level ?? 1) > 1) throw new InputError(`there is no level ${clues.level}; a picture has one`);
  if (clues.lines !== undefined) throw new InputError('a picture has no lines; leave out --lines');
  const whole = indexColours(picture);
  if (whole.palette.length < 2) throw new NotAMaze('it is all one colour');
  const top = titleBarOf(whole);
  const isVast =
    whole.board.cells.length > VAST.pixels &&
    [0, 1].every((colour) => whole.shares[colour] > 0.4 && thicknessOf(whole.board, colour) === 1);
  const [height, width] = [picture.height - top, picture.width].map((side) =>
    Math.min(side, isVast ? VAST.side : side),
  );
  const thin = thinnedOut({ ...whole, board: cut(whole.board, { top, left: 0, height, width }) });
  const plain = { ...whole, board: thin.board };
  const first = attempt(() => findWalls(plain, clues));
  const tiles =
    first instanceof InputError || !first.isKnown || !isPlainMaze(first.readings[0]) ? tiledImage(plain) : undefined;
  const image = tiles?.image ?? plain;
  const found = tiles ? findWalls(image, clues) : first;
  if (found instanceof InputError) throw found;
  const [walls, ...others] = found.readings;
  const { board, box, form } = walls;
  if (form === 'shapes' && clues.wall === undefined && !hasOneFloor(board) && !walls.hasOuterWall)
    throw new NotAMaze('its shapes keep to no grid, and make no corridors');

  const marks = marksOf(image, walls);
  const inWall = [...new Set(marks)].filter(({ meaning }) => meaning === 'wall');
  const questions: Question[] = [];
  const [, ...answers] = [...new Set([walls, ...others].map((reading) => wallClue(reading, image)))].map((wall) => ({
    wall,
  }));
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
    questions.push({
      text: 'its walls keep to no grid: is this the maze?',
      others: found.isKnown ? answers.splice(0) : [],
    });
  const named = (clue: string, flag: string) => {
    const colours = coloursIn(clue);
    if (colours) return colours.map((colour) => marks[nearestColour(colour, image.palette)]);
    throw new InputError(
      `for a picture, --${flag} is a colour such as 00c800${flag === 'floor' ? '' : ', or ROW,COLUMN in pixels'}`,
    );
  };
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
    columns: walls.columns.map((column) => thin.columns[tiles?.columns[box.left + column] ?? box.left + column]),
    fine: { board: walls.mask, rows: walls.rows, columns: walls.columns },
    notes: [
      ...(isVast ? ['read only its top left corner'] : []),
      ...(tiles
        ? [`read it as ${tiles.rows.length}×${tiles.columns.length} tiles, and not the lines between them`]
        : []),
      ...(top > 0 || walls.outside > 0.002 ? ['left out what is drawn outside the maze'] : []),
    ],
    questions,
    otherWalls: found.isKnown ? answers.slice(0, 2) : [],
  };
  return withMeanings(maze, clues, named);
}
