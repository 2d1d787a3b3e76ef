import { InputError } from '../../../../core/input-error';
import { sum } from '../../../../core/numbers';
import { BLANK } from '../../../rules/map';
import { type Bounds, cut, loopsIn, masked, range, wallShare, wholeOf } from '../grid';
import { gapsOf, hasOuterWall, isBare } from '../openings';
import { type Clues, NotAMaze, type Rgb } from '../source-maze';
import { CUSTOM, hasOneFloor, isFieldOfDots, ranked, type WallReading } from '../wall-choice';
import { cellsOf, type PictureCells } from './cells';
import { colourName, coloursIn, distance, type IndexedImage, isVivid, lightness, nearestColour } from './colours';
import { mazeBox, WALLED } from './maze-box';
import { isAllLines, looseFrameShare } from './measure';

/** For each colour of a palette, whether it is wall. */
type WallColours = readonly boolean[];

/** How much of an ink a pixel needs to count as it: little for a fine, blurred line, and most beside a tinted floor. */
const COVERAGES = [0.35, 0.7];
/** So little of a vivid colour is a mark on the floor. */
const MOST_PATCH_SHARE = 0.015;
/** Letters and textures are full of islands. */
const MOST_LOOPS = 40;
/** What custom says for blocks that are darker than their floor, and for black ones on white. */
const DARK_BLOCKS = [1, 1.5];
const LEAST_PIXELS_FOR_LINES = 16;

/** A picture's maze with some colours for wall. Its `rows` and `columns` are those of `mask`. */
export interface PictureWalls extends PictureCells, WallReading {
  readonly isWall: WallColours;
  /** The pixels that it was read from, as wall and floor, and where they are in the picture. */
  readonly mask: PictureCells['board'];
  readonly box: Bounds;
  /** The share of the wall's colours that lies outside the box. */
  readonly outside: number;
  /** Blocks of several hues, of which some may be marks. */
  readonly isMixed: boolean;
}

/** How far a colour is along the way from the paper to an ink, as a blurred edge is. `undefined` if it is off that way. */
function coverage(colour: Rgb, paper: Rgb, ink: Rgb): number | undefined {
  const along = sum(range(3).map((part) => (colour[part] - paper[part]) * (ink[part] - paper[part])));
  const [reach, length] = [distance(colour, paper), distance(ink, paper)];
  return reach === 0 || along >= 0.97 * reach * length ? along / length ** 2 : undefined;
}

/** The wall is the chief ink; or the paper; or all the inks; or the darkest alone. */
function candidatesFor({ palette, shares }: IndexedImage): WallColours[] {
  const [paper] = palette;
  const strength = (index: number) => shares[index] * distance(palette[index], paper);
  const ink = palette[range(palette.length).sort((a, b) => strength(b) - strength(a))[0]];
  const [darkest] = palette.filter((_, index) => shares[index] > 0.002).sort((a, b) => lightness(a) - lightness(b));
  // A little green or red is a start or a goal, and a little of any vivid colour may be.
  const isMark = (colour: Rgb, index: number) =>
    colour !== ink &&
    (/green|red/.test(colourName(colour))
      ? shares[index] < shares[palette.indexOf(ink)] / 5
      : isVivid(colour) && shares[index] < MOST_PATCH_SHARE);
  const candidates = [
    ...COVERAGES.map((least) => palette.map((colour) => (coverage(colour, paper, ink) ?? 0) >= least)),
    palette.map((colour) => (coverage(colour, paper, ink) ?? 1) < 0.5),
    palette.map((colour, index) => distance(colour, paper) > 80 && !isMark(colour, index)),
    palette.map((colour) => distance(colour, darkest) < 100),
  ];
  return [...new Map(candidates.map((isWall) => [isWall.join(), isWall])).values()];
}

function namedWalls(clue: string, clues: Clues, palette: readonly Rgb[]): WallColours {
  const values = palette.map(lightness);
  const middle = (Math.min(...values) + Math.max(...values)) / 2;
  const others = [clues.floor, clues.start, clues.goal].flatMap((other) => coloursIn(other) ?? []);
  const gap = (colour: Rgb, among: readonly Rgb[]) => Math.min(...among.map((one) => distance(colour, one)));
  const isDark = /^(dark|black)$/i.test(clue);
  if (isDark || /^(light|white)$/i.test(clue))
    return palette.map((colour, index) => values[index] < middle === isDark && gap(colour, others) > 40);
  const walls = coloursIn(clue);
  if (!clue) throw new InputError('that would leave it no walls');
  if (!walls) throw new InputError('for a picture, --wall is dark, light or a colour such as 2121de');
  // A glow fades into the paper, which is wall only if it is the very colour that is named.
  const isPaperNamed = walls.some((wall) => nearestColour(wall, palette) === 0);
  return palette.map(
    (colour, at) => (at > 0 || isPaperNamed) && gap(colour, walls) < Math.min(90, gap(colour, others)),
  );
}

function wallsIn({ board: pixels, palette, shares }: IndexedImage, isWall: WallColours): PictureWalls[] {
  const whole = masked(pixels, (colour) => isWall[colour]);
  const found = mazeBox(whole);
  if (!found || !whole.cells.includes(BLANK)) return [];
  const box =
    Math.min(found.height, found.width) >= 3 && cut(whole, found).cells.includes(BLANK) ? found : wholeOf(whole);
  const mask = cut(whole, box);
  const cells = cellsOf(mask);
  const [wall, floor] = [true, false].map((is) => lightness(palette[isWall.indexOf(is)]));
  const inWall = sum(shares.filter((_, at) => isWall[at]));
  const isMostInk = inWall > (1 - shares[0]) / 2;
  const isLines =
    !isWall[0] &&
    Math.min(mask.width, mask.height) > Math.max(LEAST_PIXELS_FOR_LINES, 3 * cells.corridor) &&
    (cells.form === 'lines' || (isMostInk && isAllLines(mask)));
  const inks = palette.filter((_, at) => isWall[at] && shares[at] > inWall / 50);
  const paper = palette[isWall.indexOf(false)];
  const isMixed =
    !isLines && inks.some((ink) => distance(ink, inks[0]) > 90 && coverage(ink, paper, inks[0]) === undefined);
  const isDark = wall < floor && !isMixed && !isBare(cells.board);
  const forBlocks = isDark ? DARK_BLOCKS[Number(floor - wall > 170)] : CUSTOM.nothing;
  const custom = isLines ? CUSTOM.always + Number(wall < floor) : forBlocks;
  const outside =
    mask === whole ? 0 : 1 - (wallShare(mask) * mask.cells.length) / (wallShare(whole) * whole.cells.length);
  const isWalled = cells.form === 'shapes' ? looseFrameShare(mask) >= WALLED : hasOuterWall(cells.board);
  return [{ ...cells, isWall, mask, box, outside, isMixed, custom, hasOuterWall: isWalled }];
}

/** On a grid, with one floor, and more than the crossings of ruled lines. */
export const isPlainMaze = ({ form, board }: PictureWalls): boolean =>
  form !== 'shapes' && hasOneFloor(board) && !isFieldOfDots(board, 0.3) && loopsIn(board) <= MOST_LOOPS;

/** The readings of a picture's walls, the likeliest first, and whether that one is known to be right. */
export function findWalls(image: IndexedImage, clues: Clues): { readings: PictureWalls[]; isKnown: boolean } {
  const { palette, shares } = image;
  const candidates = clues.wall === undefined ? candidatesFor(image) : [namedWalls(clues.wall, clues, palette)];
  const first = wallsIn(image, candidates[0]);
  // Most pictures are plainly dark lines on paper, and each other reading of a large one costs a second.
  const isPlain = first[0]?.custom > CUSTOM.always && hasOneFloor(first[0].board);
  const rest = candidates.slice(1).filter(([isPaperWall]) => !isPlain || !(isPaperWall || first[0].hasOuterWall));
  const all = [...first, ...rest.flatMap((isWall) => wallsIn(image, isWall))];
  if (all.length === 0) throw new NotAMaze('it has no walls with a way between them');
  if (clues.wall !== undefined) return { readings: all, isKnown: true };
  const contradicts = (one: PictureWalls, other: PictureWalls) =>
    sum(shares.filter((_, at) => one.isWall[at] !== other.isWall[at])) > 0.5;
  // Of equal readings, lines that keep to a grid have taken in the fewest sprites.
  const isRuled = ({ custom, form }: PictureWalls) => Number(custom >= CUSTOM.always && form !== 'shapes');
  all.sort((a, b) => isRuled(b) - isRuled(a));
  const { readings, isKnown } = ranked(all, contradicts);
  const [best] = readings;
  // A margin is a perfect outer wall for the negative of the maze within it.
  const isWithin = (other: PictureWalls) =>
    contradicts(best, other) &&
    other.box.width < best.box.width &&
    gapsOf(best.board).length === 0 &&
    (other.custom >= CUSTOM.always ||
      (other.hasOuterWall && gapsOf(other.board).length <= 2 && other.board.height >= 7 && hasOneFloor(other.board)));
  const inner = best.custom >= CUSTOM.always ? undefined : readings.find(isWithin);
  // If that maze is closed, the margin touches no other wall, as no true outer wall does.
  const isClosed = inner?.hasOuterWall === true && gapsOf(inner.board).length === 0;
  if (inner?.hasOuterWall && (isClosed || !hasOneFloor(best.board)))
    return { readings: [inner, ...readings.filter((other) => other !== inner)], isKnown: isClosed && !inner.isMixed };
  return { readings, isKnown: isKnown && !best.isMixed && !inner };
}
