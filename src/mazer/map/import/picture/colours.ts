import { Board } from '../../../../core/board';
import { indexOfBest, range } from '../grid';
import type { Rgb } from '../source-maze';

export interface Bitmap {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and opacity, for each pixel of each row. */
  readonly data: Uint8Array;
}

/** A picture in a few colours. Each cell of `board` is an index into `palette`, which has the commonest first. */
export interface IndexedImage {
  readonly board: Board;
  readonly palette: readonly Rgb[];
  /** The share of the picture that is in each colour. */
  readonly shares: readonly number[];
}

const MOST_SAMPLES_A_SIDE = 500;
const MOST_COLOURS = 24;
/** Colours nearer than this are one. */
const LEAST_DISTANCE = 40;
/** A vivid colour so far from all others is its own, however rare. */
const FAR = 110;
const LEAST_SHARE = 0.0002;
/** A colour is looked up by the top five bits of each part. */
const KEYS = 1 << 15;

export const lightness = ([red, green, blue]: Rgb): number => 0.3 * red + 0.59 * green + 0.11 * blue;

export const distance = (one: Rgb, other: Rgb): number =>
  Math.sqrt((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2 + (one[2] - other[2]) ** 2);

const colourOfKey = (key: number): Rgb => [(key >> 10) * 8.22, ((key >> 5) & 31) * 8.22, (key & 31) * 8.22];

const colourOf = (pixel: number): Rgb => [pixel >>> 24, (pixel >> 16) & 255, (pixel >> 8) & 255];

function keyOf(pixel: number, backdrop: number): number {
  const opacity = pixel & 255;
  if (opacity === 255) return ((pixel >>> 27) << 10) | ((pixel >> 14) & 0x3e0) | ((pixel >> 11) & 31);
  const behind = backdrop * (255 - opacity);
  const part = (shift: number) => ((((pixel >> shift) & 255) * opacity + behind) / 255) >> 3;
  return (part(24) << 10) | (part(16) << 5) | part(8);
}

/** Pixels from all over, each as 0xRRGGBBAA. The golden ratio keeps them out of step with any grid. */
function samplesOf({ width, height, data }: Bitmap): number[] {
  const view = new DataView(data.buffer, data.byteOffset);
  const spread = (length: number) =>
    length <= MOST_SAMPLES_A_SIDE
      ? range(length)
      : range(MOST_SAMPLES_A_SIDE).map((turn) => Math.floor(((turn * 0.6180339887498949) % 1) * length));
  const columns = spread(width);
  const samples: number[] = [];
  for (const y of spread(height)) for (const x of columns) samples.push(view.getInt32(4 * (y * width + x)));
  return samples;
}

/** What shows through where a picture is transparent: white, unless it is drawn in light ink. */
function backdropOf(samples: readonly number[]): number {
  if (samples.every((pixel) => (pixel & 255) === 255)) return 255;
  const solid = samples.filter((pixel) => (pixel & 255) > 127).map((pixel) => lightness(colourOf(pixel)));
  const share = (isIn: (value: number) => boolean) => solid.filter(isIn).length / solid.length;
  return share((value) => value > 180) > 0.3 && share((value) => value < 60) < 0.03 ? 0 : 255;
}

/** A drawing has long runs of one colour, so the last is remembered. */
function paint({ cells }: Board, { data }: Bitmap, backdrop: number, indexOf: (key: number) => number): void {
  const view = new DataView(data.buffer, data.byteOffset);
  for (let at = 0, last = ~view.getInt32(0), index = 0; at < cells.length; at++) {
    if (view.getInt32(4 * at) !== last) {
      last = view.getInt32(4 * at);
      index = indexOf(keyOf(last, backdrop));
    }
    cells[at] = index;
  }
}

export function indexColours(picture: Bitmap): IndexedImage {
  const samples = samplesOf(picture);
  const backdrop = backdropOf(samples);
  const counts = new Int32Array(KEYS);
  const seen: number[] = [];
  for (const key of samples.map((pixel) => keyOf(pixel, backdrop))) if (counts[key]++ === 0) seen.push(key);
  seen.sort((a, b) => counts[b] - counts[a] || a - b);

  const palette: Rgb[] = [];
  for (const key of seen) {
    if (palette.length === MOST_COLOURS || (palette.length > 1 && counts[key] < LEAST_SHARE * samples.length)) break;
    if (palette.every((colour) => distance(colour, colourOfKey(key)) >= LEAST_DISTANCE)) palette.push(colourOfKey(key));
  }

  const known = new Int8Array(KEYS).fill(-1);
  const nearest = (key: number) => {
    const distances = palette.map((colour) => distance(colour, colourOfKey(key)));
    const least = Math.min(...distances);
    // A start may be a single pixel, or be spread over many shades by a JPEG. It must not pass for wall.
    const isApart = least > FAR || colourName(palette[distances.indexOf(least)]) === 'grey';
    const isNew = isApart && isVivid(colourOfKey(key)) && palette.length < MOST_COLOURS;
    known[key] = isNew ? palette.push(colourOfKey(key)) - 1 : distances.indexOf(least);
    return known[key];
  };
  const indexOf = (key: number) => (known[key] < 0 ? nearest(key) : known[key]);
  seen.forEach(indexOf);
  const board = new Board(picture.height, picture.width);
  paint(board, picture, backdrop, indexOf);
  const shares = palette.map(() => 0);
  for (const key of seen) shares[known[key]] += counts[key] / samples.length;
  return { board, palette, shares };
}

export const isVivid = (colour: Rgb): boolean => Math.max(...colour) - Math.min(...colour) > 100;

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

export const nearestColour = (colour: Rgb, among: readonly Rgb[]): number =>
  indexOfBest(among, (other) => -distance(colour, other));

/** Each hue's name, and the angle at which it ends. */
const HUES = { red: 18, orange: 45, yellow: 75, green: 165, cyan: 195, blue: 260, purple: 335 };

/** Shades of one hue have one name, since a JPEG spreads a mark over many. */
export function colourName(colour: Rgb): string {
  const [red, green, blue] = colour;
  if (Math.max(...colour) - Math.min(...colour) < 45)
    return lightness(colour) < 60 ? 'black' : lightness(colour) > 215 ? 'white' : 'grey';
  const angle = ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;
  return Object.entries(HUES).find(([, end]) => angle < end)?.[0] ?? 'red';
}
