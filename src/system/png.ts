import { readFileSync, statSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { InputError } from '../core/input-error';
import { grouped } from '../core/text';
import { fileError } from './file-error';
import { headOf } from './png-file';

export const MOST_PIXELS = 25_000_000;
/** No drawing is this large. Only a photograph or noise is, and unpacking that would take seconds. */
const MOST_BYTES = 32 * 2 ** 20;
const HEADER = { length: 29, width: 16, height: 20, interlace: 28 };
const MOST_BYTES_A_PIXEL = 8;

/** The file up to its closing chunk, since some programs add to it, and its packed pixels. */
function chunksOf(bytes: Buffer): { whole: Buffer; packed: Buffer[] } | undefined {
  const packed: Buffer[] = [];
  for (let at = 8; at + 12 <= bytes.length; ) {
    const [type, end] = [bytes.toString('latin1', at + 4, at + 8), at + 12 + bytes.readUInt32BE(at)];
    if (type === 'IEND') return { whole: bytes.subarray(0, end), packed };
    if (type === 'IHDR' && at > 8) break;
    if (type === 'IDAT') packed.push(bytes.subarray(at + 8, end - 4));
    at = end;
  }
  return undefined;
}

/** A PNG's pixels, four bytes each. Its size is read from its header, and refused before anything is unpacked. */
export function readPng(file: string): { width: number; height: number; data: Uint8Array } {
  const damaged = (cause: string) => new InputError(`this PNG is damaged (${cause}); save it again`, { file });
  const head = headOf(file, HEADER.length);
  if (head.length < HEADER.length) throw damaged('it is cut short');
  const [width, height] = [head.readUInt32BE(HEADER.width), head.readUInt32BE(HEADER.height)];
  if (width * height === 0) throw damaged('it has no size');
  if (width * height > MOST_PIXELS) {
    throw new InputError(`this picture is ${width}×${height}, over ${grouped(MOST_PIXELS)} pixels; scale it down`, {
      file,
    });
  }
  let bytes: Buffer;
  try {
    if (statSync(file).size > MOST_BYTES) throw new InputError('this picture is over 32 MB; scale it down', { file });
    bytes = readFileSync(file);
  } catch (error) {
    throw fileError(error, file, 'read');
  }
  const chunks = chunksOf(bytes);
  if (!chunks) throw damaged('it is cut short');
  try {
    // pngjs stops unpacking at the size in the header, except in an interlaced picture.
    const maxOutputLength = MOST_BYTES_A_PIXEL * (width + 8) * (height + 8);
    if (head[HEADER.interlace]) inflateSync(Buffer.concat(chunks.packed), { maxOutputLength });
    return PNG.sync.read(chunks.whole);
  } catch (error) {
    // The library throws plain errors, and nothing of ours runs within it.
    throw damaged(error instanceof Error ? error.message : String(error));
  }
}
