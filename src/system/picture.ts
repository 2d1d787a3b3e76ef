import { readFileSync } from 'node:fs';
import { InputError } from '../core/input-error';
import { grouped } from '../core/text';
import { fileError } from './file-error';

const MOST_PIXELS = 25_000_000;
/** The JPEG decoder's own limit is too low for our most pixels. */
const DECODING = { 'image/jpeg': { maxMemoryUsageInMB: 1024 } };

/** Some editors add data after a PNG's last chunk, and jimp would refuse the file for it. */
function withoutTrailingData(bytes: Buffer): Buffer {
  if (bytes.toString('latin1', 1, 4) !== 'PNG') return bytes;
  let at = 8;
  while (at + 12 < bytes.length && bytes.toString('latin1', at + 4, at + 8) !== 'IEND')
    at += 12 + bytes.readUInt32BE(at);
  return bytes.subarray(0, at + 12);
}

/** A few bytes can ask a decoder for gigabytes, or for ever. So call this only in the process of `picture-process`. */
export async function decodePicture(file: string) {
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    throw fileError(error, file, 'read');
  }
  const { Jimp } = await import('jimp');
  const picture = await Jimp.fromBuffer(withoutTrailingData(bytes), DECODING).catch(() => undefined);
  if (!picture?.width || !picture.height) throw new InputError('this picture is damaged; save it again', { file });
  const { width, height, data } = picture.bitmap;
  if (width * height <= MOST_PIXELS) return { width, height, data };
  const size = `${width}×${height}, over ${grouped(MOST_PIXELS)} pixels`;
  throw new InputError(`this picture is ${size}; scale it down`, { file });
}
