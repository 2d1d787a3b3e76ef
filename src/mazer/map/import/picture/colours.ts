import { Board } from '../../../../core/board';
import { range } from '../grid';

/** Four bytes a pixel: red, green, blue and opacity. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

export type Rgb = readonly [red: number, green: number, blue: number];

/** A picture in a few colours. Each cell of `board` is an index into `palette`, which has the commonest first. */
export interface Poster {
  readonly board: Board;
  readonly palette: readonly Rgb[];
  /** The share of the picture that is in each colour. */
  readonly shares: readonly number[];
}

const MOST_SAMPLES = 200_000;
const MOST_COLOURS = 24;
/** Colours nearer than this are one. */
const LEAST_DISTANCE = 40;
const LEAST_SHARE = 0.0002;
/** A colour is looked up by the top five bits of each part. */
const KEYS = 1 << 15;

export const lightness = ([red, green, blue]: Rgb): number => 0.3 * red + 0.59 * green + 0.11 * blue;

export const distance = (one: Rgb, other: Rgb): number =>
  Math.sqrt((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2 + (one[2] - other[2]) ** 2);

const colourOfKey = (key: number): Rgb => [(key >> 10) * 8.22, ((key >> 5) & 31) * 8.22, (key & 31) * 8.22];

function keyAt(data: Uint8Array, at: number, backdrop: number): number {
  const alpha = data[at + 3];
  if (alpha === 255) return ((data[at] >> 3) << 10) | ((data[at + 1] >> 3) << 5) | (data[at + 2] >> 3);
  const behind = backdrop * (255 - alpha);
  const part = (value: number) => ((value * alpha + behind) / 255) >> 3;
  return (part(data[at]) << 10) | (part(data[at + 1]) << 5) | part(data[at + 2]);
}

/** Byte offsets of pixels from all over. The golden ratio keeps them out of step with any grid. */
function samplesOf({ width, height }: Bitmap): number[] {
  const pixels = width * height;
  if (pixels <= MOST_SAMPLES) return range(pixels).map((pixel) => 4 * pixel);
  return range(MOST_SAMPLES).map((turn) => 4 * Math.floor(((turn * 0.6180339887498949) % 1) * pixels));
}

/** What shows through where a picture is transparent: white, unless it is drawn in light ink. */
function backdropOf({ data }: Bitmap, samples: readonly number[]): number {
  const solid = samples
    .filter((at) => data[at + 3] > 127)
    .map((at) => lightness([data[at], data[at + 1], data[at + 2]]));
  const share = (isIn: (value: number) => boolean) => solid.filter(isIn).length / solid.length;
  return share((value) => value > 180) > 0.3 && share((value) => value < 60) < 0.03 ? 0 : 255;
}

/** A drawing has few colours and long runs of each, so the last two are remembered. */
function paint(cells: Uint8Array, data: Uint8Array, indexAt: (pixel: number) => number): void {
  const pixels = new Int32Array(data.buffer, data.byteOffset, cells.length);
  let [last, lastIndex] = [pixels[0], indexAt(0)];
  let [other, otherIndex] = [last, lastIndex];
  for (let pixel = 0; pixel < cells.length; pixel++) {
    const value = pixels[pixel];
    if (value !== last) {
      const index = value === other ? otherIndex : indexAt(pixel);
      other = last;
      otherIndex = lastIndex;
      last = value;
      lastIndex = index;
    }
    cells[pixel] = lastIndex;
  }
}

export function posterOf(picture: Bitmap): Poster {
  const { width, height, data } = picture;
  const samples = samplesOf(picture);
  const backdrop = backdropOf(picture, samples);
  const counts = new Int32Array(KEYS);
  for (const at of samples) counts[keyAt(data, at, backdrop)]++;

  const seen = range(KEYS)
    .filter((key) => counts[key] > 0)
    .sort((a, b) => counts[b] - counts[a]);
  const palette: Rgb[] = [];
  for (const key of seen) {
    if (palette.length === MOST_COLOURS || (palette.length > 1 && counts[key] < LEAST_SHARE * samples.length)) break;
    if (palette.every((colour) => distance(colour, colourOfKey(key)) >= LEAST_DISTANCE)) palette.push(colourOfKey(key));
  }

  const known = new Int8Array(KEYS).fill(-1);
  const indexOf = (key: number) => {
    const distances = palette.map((colour) => distance(colour, colourOfKey(key)));
    known[key] = distances.indexOf(Math.min(...distances));
    return known[key];
  };
  const board = new Board(height, width);
  paint(board.cells, data, (pixel) => {
    const key = keyAt(data, 4 * pixel, backdrop);
    return known[key] < 0 ? indexOf(key) : known[key];
  });
  const shares = palette.map(() => 0);
  for (const key of seen) shares[known[key]] += counts[key] / samples.length;
  return { board, palette, shares };
}
