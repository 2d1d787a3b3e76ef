import { InputError } from '../../../../core/input-error';
import { range } from '../grid';
import type { Mark, MarkMeaning, SourceDrawing } from '../meanings';
import { distance, type IndexedImage, isVivid, type Rgb } from './colours';
import { thicknessOf } from './measure';

const NAMES: Readonly<Record<string, Rgb>> = {
  black: [0, 0, 0],
  'dark grey': [70, 70, 70],
  grey: [150, 150, 150],
  white: [245, 245, 245],
  red: [220, 30, 30],
  orange: [245, 150, 30],
  yellow: [240, 230, 50],
  green: [30, 170, 50],
  cyan: [60, 210, 220],
  blue: [40, 60, 220],
  purple: [160, 40, 190],
  pink: [250, 150, 190],
  brown: [130, 80, 35],
  sand: [225, 205, 150],
};
/** A colour this near the way from one colour to another may be a blur of the two. */
const BLUR = 12;
const THICKEST_BLUR = 2;
/** In a picture of more pixels than this, a thin and rare colour is noise. */
const SPECKS = { pixels: 40_000, share: 0.001 };

export const hexOf = (colour: Rgb): string =>
  colour.map((part) => Math.min(255, Math.round(part)).toString(16).padStart(2, '0')).join('');

/** The colours that a clue lists. `undefined` if it is anything else. */
export function coloursIn(clue: string | undefined): Rgb[] | undefined {
  const parts = (clue ?? '').split(',').map((one) => /^ ?#?([\da-f]{2})([\da-f]{2})([\da-f]{2})$/i.exec(one));
  const value = (digits: string) => Number.parseInt(digits, 16);
  return parts.every((found) => found !== null)
    ? parts.map(([, red, green, blue]) => [value(red), value(green), value(blue)])
    : undefined;
}

export function floorColours(clue: string | undefined): Rgb[] {
  const colours = coloursIn(clue);
  if (clue !== undefined && !colours) throw new InputError('for a picture, --floor is a colour such as ffffff');
  return colours ?? [];
}

export function nearestColour(colour: Rgb, among: readonly Rgb[]): number {
  const distances = among.map((other) => distance(colour, other));
  return distances.indexOf(Math.min(...distances));
}

/** The colours that the picture was drawn in, without those that only blur their edges. */
function inksOf({ board, palette, shares }: IndexedImage): number[] {
  const isBetween = (colour: Rgb, one: Rgb, other: Rgb) =>
    one !== colour && other !== colour && distance(one, colour) + distance(colour, other) < distance(one, other) + BLUR;
  const isSpeck = (index: number) =>
    board.cells.length > SPECKS.pixels && shares[index] < SPECKS.share && !isVivid(palette[index]);
  return range(palette.length).filter((index) => {
    const mayBeBlur =
      isSpeck(index) || palette.some((one) => palette.some((other) => isBetween(palette[index], one, other)));
    return index === 0 || !mayBeBlur || thicknessOf(board, index) > THICKEST_BLUR;
  });
}

/** A mark for each colour that was drawn in. A blur goes with the nearest colour that means the same. */
export function colourMarks(image: IndexedImage, meaningOf: (colour: number) => MarkMeaning): SourceDrawing['marks'] {
  const { palette } = image;
  const marks: Mark[] = [];
  const add = (index: number) => {
    const colour = palette[index];
    const name = `${Object.keys(NAMES)[nearestColour(colour, Object.values(NAMES))]} ${hexOf(colour)}`;
    marks[index] = { clue: hexOf(colour), name, colour, meaning: meaningOf(index) };
  };
  const inks = inksOf(image);
  for (const index of range(palette.length)) {
    const meaning = meaningOf(index);
    if (meaning !== 'left out' && !inks.some((ink) => meaningOf(ink) === meaning)) inks.push(index);
  }
  inks.forEach(add);
  return palette.map((colour, index) => {
    const alike = inks.filter(
      (ink) => meaningOf(ink) === meaningOf(index) || (meaningOf(index) === 'left out' && meaningOf(ink) === 'floor'),
    );
    const colours = alike.map((ink) => palette[ink]);
    return marks[index] ?? marks[alike[nearestColour(colour, colours)]];
  });
}
