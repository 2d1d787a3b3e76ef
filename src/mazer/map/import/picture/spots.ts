import type { Board } from '../../../../core/board';
import { InputError } from '../../../../core/input-error';
import { type Bounds, boxOf, range, translated } from '../grid';
import { type Clues, NONE, placeIn } from '../source-maze';
import { coloursIn, floorColours, nearestColour } from './colour-marks';
import { isGreen, isRed, isVivid, type Rgb } from './colours';
import { patchesOf } from './tiles';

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

const NO_SPOTS: Spots = { spots: [], colours: [] };

const middleOf = (box: Bounds): PixelSpot => ({
  row: box.top + (box.height >> 1),
  column: box.left + (box.width >> 1),
});

/**
 * Unless a clue names their colours, they are small patches of a vivid one: a green one is the start, and another the
 * goal. A long one is a solution. `floor` is a corridor's width.
 */
export function spotsIn(
  pixels: Board,
  palette: readonly Rgb[],
  isWall: readonly boolean[],
  floor: number,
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
    return box && Math.max(box.height, box.width) <= 2.5 * floor ? { spots: [middleOf(box)], colours } : undefined;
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
