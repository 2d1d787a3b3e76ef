/*
 * The pixels of a PNG, a row at a time. pngjs would first make several copies of the whole picture at four bytes a
 * pixel, which at our limit takes longer than the whole import may. The tests hold this file to pngjs's results.
 */

export class DamagedPng extends Error {}

export interface PngHeader {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  readonly colourType: number;
  readonly isInterlaced: boolean;
}

export interface PngRows {
  readonly width: number;
  readonly height: number;
  /** Each pixel as 0xRRGGBBAA. The array is used again for the next row. */
  row(y: number): Int32Array;
}

/** By colour type: grey, colour, palette, grey with opacity, and colour with opacity. */
const CHANNELS: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const PALETTE = 3;
/** Each pass of an interlaced picture: its first column and row, and its steps across and down. */
const PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];
const ONE_PASS = [[0, 0, 1, 1]];

/** Where each pass lies in the unpacked bytes. A line is a byte that names its filter, and then its pixels. */
function passesOf({ width, height, depth, colourType, isInterlaced }: PngHeader) {
  const channels = CHANNELS[colourType];
  const depths = channels > 1 ? [8, 16] : colourType === PALETTE ? [1, 2, 4, 8] : [1, 2, 4, 8, 16];
  if (!channels || !depths.includes(depth)) throw new DamagedPng('its header names no kind of pixel');
  let end = 0;
  return (isInterlaced ? PASSES : ONE_PASS).map(([left, top, across, down]) => {
    const columns = Math.ceil((width - left) / across);
    const line = 1 + Math.ceil((columns * channels * depth) / 8);
    const start = end;
    end += columns > 0 ? line * Math.max(0, Math.ceil((height - top) / down)) : 0;
    return { left, top, across, down, line, start, end };
  });
}

export const packedLength = (header: PngHeader): number => Math.max(...passesOf(header).map(({ end }) => end));

function paeth(left: number, above: number, corner: number): number {
  if (above === corner) return left;
  const fromLeft = Math.abs(above - corner);
  const fromAbove = Math.abs(left - corner);
  const fromCorner = Math.abs(left + above - 2 * corner);
  return fromLeft <= fromAbove && fromLeft <= fromCorner ? left : fromAbove <= fromCorner ? above : corner;
}

/** Each byte is stored as its difference from a guess made of its neighbours. `step` is the bytes of a pixel. */
function unfilter(filter: number, line: Uint8Array, above: Uint8Array, step: number): void {
  const { length } = line;
  if (filter === 1) {
    for (let at = step; at < length; at++) line[at] += line[at - step];
  } else if (filter === 2) {
    for (let at = 0; at < length; at++) line[at] += above[at];
  } else if (filter === 3) {
    for (let at = 0; at < length; at++) line[at] += ((at < step ? 0 : line[at - step]) + above[at]) >> 1;
  } else if (filter === 4) {
    for (let at = 0; at < step; at++) line[at] += above[at];
    for (let at = step; at < length; at++) line[at] += paeth(line[at - step], above[at], above[at - step]);
  } else if (filter !== 0) {
    throw new DamagedPng('a row names no filter');
  }
}

/** Fills every `across`th pixel of a row, from `left`, out of the line of bytes at `from`. */
type Expander = (row: Int32Array, left: number, across: number, from: number) => void;

/** For a palette, and for greys of a byte or less: each pixel is looked up. */
function byTable({ depth, colourType }: PngHeader, bytes: Uint8Array, palette?: Buffer, opacities?: Buffer): Expander {
  if (colourType === PALETTE && !palette) throw new DamagedPng('it has no palette');
  const most = 2 ** depth - 1;
  const table = new Int32Array(most + 1).map((_, value) => {
    if (colourType !== PALETTE || !palette)
      return ((((value * 255) / most) * 0x010101) << 8) | (value === opacities?.[1] ? 0 : 255);
    return (
      (palette[3 * value] << 24) |
      (palette[3 * value + 1] << 16) |
      (palette[3 * value + 2] << 8) |
      (opacities?.[value] ?? 255)
    );
  });
  return (row, left, across, from) => {
    for (let x = left, bit = 0; x < row.length; x += across, bit += depth) {
      row[x] = table[(bytes[from + (bit >> 3)] >> (8 - depth - (bit & 7))) & most];
    }
  };
}

/** Of two bytes to a channel, the first is enough. `clear` is the one colour that is transparent, if any. */
function byChannels({ depth, colourType }: PngHeader, bytes: Uint8Array, clear?: Buffer): Expander {
  const [channels, size] = [CHANNELS[colourType], depth / 8];
  const [green, blue] = channels < 3 ? [0, 0] : [size, 2 * size];
  const opacity = channels % 2 === 0 ? (channels - 1) * size : 0;
  const clearPart = (channel: number) => clear?.[2 * (channels < 3 ? 0 : channel) + 2 - size] ?? 0;
  const clearColour = clear ? (clearPart(0) << 24) | (clearPart(1) << 16) | (clearPart(2) << 8) : 1;
  const step = channels * size;
  return (row, left, across, from) => {
    for (let x = left, at = from; x < row.length; x += across, at += step) {
      const colour = (bytes[at] << 24) | (bytes[at + green] << 16) | (bytes[at + blue] << 8);
      row[x] = colour | (opacity > 0 ? bytes[at + opacity] : colour === clearColour ? 0 : 255);
    }
  };
}

/** `bytes` are the unpacked pixel chunks, and are changed. The other two are the chunks PLTE and tRNS. */
export function rowsOf(header: PngHeader, unpacked: Buffer, palette?: Buffer, transparency?: Buffer): PngRows {
  const { width, height, depth, colourType } = header;
  const bytes = new Uint8Array(unpacked.buffer, unpacked.byteOffset, unpacked.length);
  const passes = passesOf(header).filter(({ start, end }) => end > start);
  const step = Math.ceil((CHANNELS[colourType] * depth) / 8);
  for (const { start, end, line } of passes) {
    let above: Uint8Array = new Uint8Array(line - 1);
    for (let at = start; at < end; at += line) {
      const here = bytes.subarray(at + 1, at + line);
      unfilter(bytes[at], here, above, step);
      above = here;
    }
  }
  const isLookedUp = CHANNELS[colourType] === 1 && depth <= 8;
  const expand = isLookedUp ? byTable(header, bytes, palette, transparency) : byChannels(header, bytes, transparency);
  const pixels = new Int32Array(width);
  const row = (y: number) => {
    for (const { left, top, across, down, line, start } of passes) {
      if (y % down === top) expand(pixels, left, across, start + ((y - top) / down) * line + 1);
    }
    return pixels;
  };
  return { width, height, row };
}
