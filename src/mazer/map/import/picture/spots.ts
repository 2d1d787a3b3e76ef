import { InputError } from '../../../../core/input-error';
import { type Bounds, boxOf, range, translated } from '../grid';
import { type Clues, NONE, placeIn } from '../source-maze';
import { coloursIn, floorColours, nearestColour } from './colour-marks';
import { type IndexedImage, isGreen, isRed, isVivid, type Rgb } from './colours';
import { patchesOf } from './tiles';
import type { PictureWalls } from './walls';

/** In the pixels that are searched. */
export interface PixelSpot {
  readonly row: number;
  readonly column: number;
}

/** Where a picture has its start, or its food, and in which of its colours. */
export interface Spots {
  readonly spots: readonly PixelSpot[];
  readonly colours: readonly number[];
}

const FEW_PATCHES = 6;
const NO_SPOTS: Spots = { spots: [], colours: [] };

const middleOf = (box: Bounds): PixelSpot => ({
  row: box.top + (box.height >> 1),
  column: box.left + (box.width >> 1),
});

/**
 * Unless a clue names their colours, they are small patches of a vivid one: a green one is the start, and another the
 * goal. A long one is a solution.
 */
export function spotsIn(
  { board: pixels, palette }: IndexedImage,
  { isWall, floor, isOnFloor }: Pick<PictureWalls, 'isWall' | 'floor'> & { isOnFloor(spot: PixelSpot): boolean },
  clues: Clues,
): Record<'start' | 'goal', Spots> {
  const indexesOf = (colours: readonly Rgb[] = []) => colours.map((colour) => nearestColour(colour, palette));
  const named = indexesOf([
    ...floorColours(clues.floor),
    ...(coloursIn(clues.start) ?? []),
    ...(coloursIn(clues.goal) ?? []),
  ]);
  const patchOf = (isIn: (colour: Rgb) => boolean): Spots | undefined => {
    const colours = range(palette.length).filter(
      (index) => !isWall[index] && !named.includes(index) && isVivid(palette[index]) && isIn(palette[index]),
    );
    const table = Uint8Array.from(palette, (_, index) => Number(colours.includes(index)));
    const box = colours.length > 0 ? boxOf(translated(pixels, table), 1) : undefined;
    if (!box) return undefined;
    const isSmall = ({ height, width }: Bounds) => Math.max(height, width) <= 2.5 * floor;
    if (isSmall(box)) return { spots: [middleOf(box)], colours };
    // A window's buttons, or a legend, may have the same colour.
    const patches = patchesOf(pixels, (colour) => colours.includes(colour));
    const inMaze = patches.length <= FEW_PATCHES ? patches.filter((patch) => isOnFloor(middleOf(patch))) : [];
    return inMaze.length === 1 && patches.every(isSmall) ? { spots: inMaze.map(middleOf), colours } : undefined;
  };
  const [green, red, other] = [isGreen, isRed, (colour: Rgb) => !isGreen(colour) && !isRed(colour)].map(patchOf);
  const spotsFor = (name: 'start' | 'goal', found: Spots | undefined): Spots => {
    const clue = clues[name];
    if (clue === undefined) return found ?? NO_SPOTS;
    if (clue === NONE || placeIn(clue)) return NO_SPOTS;
    const colours = indexesOf(coloursIn(clue));
    if (colours.length === 0)
      throw new InputError(
        `for a picture, --${name} is a colour such as 00c800, or ROW,COLUMN in pixels from its top left`,
      );
    const patches = patchesOf(pixels, (colour) => colours.includes(colour)).sort(
      (a, b) => b.height * b.width - a.height * a.width,
    );
    return { spots: patches.slice(0, name === 'start' ? 1 : undefined).map(middleOf), colours };
  };
  return { start: spotsFor('start', green ?? (red && other)), goal: spotsFor('goal', red ?? other) };
}
