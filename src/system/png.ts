import { readFileSync, statSync } from 'node:fs';
import { crc32, inflateSync } from 'node:zlib';
import { InputError } from '../core/input-error';
import { grouped } from '../core/text';
import { errorCode, fileError } from './file-error';
import { headOf } from './png-file';
import { DamagedPng, type PngHeader, type PngRows, packedLength, rowsOf } from './png-rows';

const MOST_PIXELS = 25_000_000;
/** No drawing is this large. Only a photograph or noise is, and unpacking that would take seconds. */
const MOST_MEGABYTES = 32;
const LONGEST_SIDE = 100_000;
const SIGNATURE_LENGTH = 8;
const END_OF_HEADER = 29;

function headerOf(head: Buffer): PngHeader {
  if (head.length < END_OF_HEADER) throw new DamagedPng('it is cut short');
  const [width, height] = [head.readUInt32BE(16), head.readUInt32BE(20)];
  if (head.toString('latin1', 12, 16) !== 'IHDR' || width * height === 0) throw new DamagedPng('it has no size');
  return { width, height, depth: head[24], colourType: head[25], isInterlaced: head[28] === 1 };
}

/** The contents of the chunks of each type. What some programs add after the last is ignored. */
function chunksOf(bytes: Buffer): Map<string, Buffer[]> {
  const chunks = new Map<string, Buffer[]>();
  for (let at = SIGNATURE_LENGTH; !chunks.has('IEND'); ) {
    const end = at + 12 > bytes.length ? Infinity : at + 8 + bytes.readUInt32BE(at);
    if (end + 4 > bytes.length) throw new DamagedPng('it is cut short');
    if (crc32(bytes.subarray(at + 4, end)) !== bytes.readUInt32BE(end)) throw new DamagedPng('a checksum is wrong');
    const type = bytes.toString('latin1', at + 4, at + 8);
    const ofType = chunks.get(type) ?? [];
    ofType.push(bytes.subarray(at + 8, end));
    chunks.set(type, ofType);
    at = end + 4;
  }
  return chunks;
}

/** Never unpacks more than the header promised. */
function unpacked(parts: readonly Buffer[], length: number): Buffer {
  try {
    const bytes = inflateSync(Buffer.concat(parts), { chunkSize: Math.max(64, length + 1), maxOutputLength: length });
    if (bytes.length === length) return bytes;
  } catch (error) {
    if (!/^(Z_|ERR_BUFFER_TOO_LARGE)/.test(errorCode(error) ?? '')) throw error;
  }
  throw new DamagedPng('its pixels do not match its size');
}

/** A PNG of any kind. Its size is read from its header, and refused before anything is unpacked. */
export function readPng(file: string): PngRows {
  try {
    const header = headerOf(headOf(file, END_OF_HEADER));
    const { width, height } = header;
    if (width * height > MOST_PIXELS) {
      throw new InputError(`this picture is ${width}×${height}, over ${grouped(MOST_PIXELS)} pixels; scale it down`, {
        file,
      });
    }
    if (Math.max(width, height) > LONGEST_SIDE) {
      throw new InputError(
        `this picture is ${width}×${height}, over ${grouped(LONGEST_SIDE)} pixels long; scale it down`,
        { file },
      );
    }
    if (statSync(file).size > MOST_MEGABYTES * 2 ** 20) {
      throw new InputError(`this picture is over ${MOST_MEGABYTES} MB; scale it down`, { file });
    }
    const chunks = chunksOf(readFileSync(file));
    const bytes = unpacked(chunks.get('IDAT') ?? [], packedLength(header));
    return rowsOf(header, bytes, chunks.get('PLTE')?.[0], chunks.get('tRNS')?.[0]);
  } catch (error) {
    if (error instanceof DamagedPng)
      throw new InputError(`this PNG is damaged: ${error.message}; save it again`, { file });
    throw fileError(error, file, 'read');
  }
}
