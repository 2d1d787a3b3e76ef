import { WALL } from '../../../rules/map';
import { type Bounds, cut, indexOfBest, nearestIn, picked, range } from '../grid';
import type { Mark, MarkMeaning, Rgb } from '../source-maze';
import { patchesOf } from './cells';
import { colourName, distance, hexOf, type IndexedImage, isVivid } from './colours';
import { thicknessOf } from './measure';
import type { PictureWalls } from './walls';

/** A colour this near the way from one colour to another, and this thin, only blurs their edges. */
const BLUR = { distance: 30, thickness: 2 };
// CS50's maze solver drew the pictures in very many repositories. Its start is red.
// These are its colours after our own rounding to five bits a part, and not as it writes them.
const CS50: Record<string, MarkMeaning> = { ff0000: 'start', eef7ff: 'floor', deee73: 'left out', d66352: 'left out' };
export const CS50_WALL = '292929';

export const isByCs50 = (palette: readonly Rgb[]): boolean =>
  [CS50_WALL, 'ff0000', 'eef7ff|deee73'].every((hex) => palette.map(hexOf).join().match(hex));

const isBetween = (colour: Rgb, commoner: readonly Rgb[]): boolean =>
  commoner.some((a) =>
    commoner.some((b) => distance(a, colour) + distance(colour, b) < distance(a, b) + BLUR.distance),
  );

/** The mark of each colour. Shades of a hue are one mark, and what stands nowhere on the floor goes with the floor. */
export function marksOf(
  { board: whole, palette }: IndexedImage,
  { board, rows, columns, box, isWall, corridor }: PictureWalls,
): Mark[] {
  const pixels = cut(whole, box);
  const { cells } = picked(pixels, rows, columns);
  const sampled = palette.map((): number[] => []);
  for (let at = 0; at < cells.length; at++)
    if (board.cells[at] !== WALL && !isWall[cells[at]]) sampled[cells[at]].push(at);
  // A solution may cover more cells than it leaves.
  const floor = indexOfBest(range(palette.length), (at) => sampled[at].length / (isVivid(palette[at]) ? 10 : 1));
  const wall = isWall.indexOf(true);
  const isBlur = (index: number) =>
    isBetween(palette[index], palette.slice(0, index)) &&
    corridor > BLUR.thickness &&
    thicknessOf(whole, index) <= Math.max(BLUR.thickness, corridor / 4);
  const groupOf = (colour: Rgb, index: number) =>
    isWall[index] || index === floor || isBlur(index) ? 'floor' : colourName(colour);
  const groups = palette.map(isByCs50(palette) ? hexOf : groupOf).map((group, index) => (isWall[index] ? '' : group));

  const placesOf = (group: string) => {
    const seen = sampled.filter((_, index) => groups[index] === group).flat();
    const patches = patchesOf(pixels, (index) => groups[index] === group).filter(
      ({ height, width }) => Math.min(height, width) >= Math.min(corridor / 4, 3),
    );
    if (patches.some(({ height, width }) => Math.max(height, width) > 2.5 * corridor)) return seen;
    // A sprite falls into a few patches, close together.
    const isNear = (a: Bounds, b: Bounds) => Math.hypot(a.top - b.top, a.left - b.left) < corridor / 2;
    const things = patches.filter((one, at) => at > 8 || !patches.slice(0, at).some((other) => isNear(one, other)));
    const middles = things.map(({ top, left, height, width }) =>
      board.position(nearestIn(rows, top + (height >> 1)), nearestIn(columns, left + (width >> 1))),
    );
    return [...new Set(middles)].filter((at) => board.cells[at] !== WALL);
  };
  const markOf = (index: number, places: number[], meaning?: MarkMeaning): Mark => {
    const [colour, clue, symbol] = [palette[index], hexOf(palette[index]), colourName(palette[index])];
    return { clue, separator: ',', symbol, colour, name: `${symbol} ${clue}`, places, meaning };
  };
  const marks = new Map([['floor', markOf(floor, [], 'floor')]]);
  return groups.map((found, index) => {
    const group = found || `wall ${distance(palette[index], palette[wall]) < 90 ? '' : colourName(palette[index])}`;
    if (!marks.has(group))
      marks.set(group, found ? markOf(index, placesOf(group), CS50[group]) : markOf(index, [], 'wall'));
    const mark = marks.get(group) as Mark;
    // A green or red patch beside the maze may be its start or its goal.
    const isEnd = /green|red/.test(group) && thicknessOf(whole, index) >= corridor / 2 && corridor > 2 * BLUR.thickness;
    return mark.meaning || mark.places.length > 0 || isEnd ? mark : (marks.get('floor') as Mark);
  });
}
