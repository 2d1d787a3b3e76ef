import { readFileSync, statSync } from 'node:fs';
import { imageSize } from 'image-size';
import { InputError } from '../core/input-error';
import { grouped } from '../core/text';
import { fileError } from './file-error';
import { pictureFormatOf } from './picture-format';

const MOST_PIXELS = 25_000_000;
const LONGEST_SIDE = 100_000;
/** No drawing is this large. Only a photograph or noise is, and decoding that would take seconds. */
const MOST_MEGABYTES = 32;
/** A BMP is not compressed, and may take four bytes a pixel. */
const MOST_BMP_MEGABYTES = 100;
/** The JPEG decoder's own limit is too low for our most pixels. */
const DECODING = { 'image/jpeg': { maxMemoryUsageInMB: 1024 } };
const PNG_END = Buffer.from('\0\0\0\0IEND\xae\x42\x60\x82', 'latin1');

export interface DecodedPicture {
  readonly width: number;
  readonly height: number;
  /** Each pixel as 0xRRGGBBAA. The array is used again for the next row. */
  row(y: number): Int32Array;
}

const damaged = (file: string) => new InputError('this picture is damaged; save it again', { file });

/** The size that the header states. Jimp cannot tell it without decoding every pixel. */
function statedSize(bytes: Buffer, file: string): { width: number; height: number } {
  try {
    // A copy: in a file that is cut short, the library would read on into memory that small Buffers share.
    return imageSize(new Uint8Array(bytes));
  } catch {
    throw damaged(file);
  }
}

function readIfSmallEnough(file: string): Buffer {
  const tooLarge = (size: string) => new InputError(`this picture is ${size}; scale it down`, { file });
  const megabytes = pictureFormatOf(file) === 'BMP' ? MOST_BMP_MEGABYTES : MOST_MEGABYTES;
  let bytes: Buffer;
  try {
    if (statSync(file).size > megabytes * 2 ** 20) throw tooLarge(`over ${megabytes} MB`);
    bytes = readFileSync(file);
  } catch (error) {
    throw fileError(error, file, 'read');
  }
  const { width, height } = statedSize(bytes, file);
  if (!(width * height > 0)) throw damaged(file);
  if (width * height > MOST_PIXELS) throw tooLarge(`${width}×${height}, over ${grouped(MOST_PIXELS)} pixels`);
  if (Math.max(width, height) > LONGEST_SIDE) {
    throw tooLarge(`${width}×${height}, over ${grouped(LONGEST_SIDE)} pixels long`);
  }
  return bytes;
}

/** Some editors add data after the end of a PNG, and jimp would refuse the file for it. */
function withoutTrailingData(bytes: Buffer): Buffer {
  const end = bytes.indexOf(PNG_END);
  return end < 0 ? bytes : bytes.subarray(0, end + PNG_END.length);
}

/** Decodes a picture. One that is too large is refused by its header, before the decoder is even loaded. */
export async function readPicture(file: string): Promise<DecodedPicture> {
  const bytes = withoutTrailingData(readIfSmallEnough(file));
  const { Jimp } = await import('jimp');
  const { bitmap } = await Jimp.fromBuffer(bytes, DECODING).catch(() => Promise.reject(damaged(file)));
  const { width, height, data } = bitmap;
  const view = new DataView(data.buffer, data.byteOffset, data.length);
  const pixels = new Int32Array(width);
  const row = (y: number) => {
    for (let x = 0; x < width; x++) pixels[x] = view.getInt32(4 * (y * width + x));
    return pixels;
  };
  return { width, height, row };
}
