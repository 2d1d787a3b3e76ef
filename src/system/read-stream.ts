import { isAscii } from 'node:buffer';
import { closeSync, openSync } from 'node:fs';
import { InputError } from '../core/input-error';
import { decodeMixed, sniffEncoding, withPlainLineEnds } from './encoding';
import { fileError } from './file-error';
import { BINARY_REASON, displayName, readSome, STANDARD_STREAM } from './read-text';

/** Small enough for each piece of text to be collected young, which keeps memory flat. */
const PIECE_BYTES = 64 * 1024;
/** Enough to judge the encoding by, should a pipe deliver the start in drops. */
const LEAST_FIRST_BYTES = 256;
const NEWLINE = 10;
const RETURN = 13;

/** Gives the text of some bytes, and how many of them it used. The rest are offered again, with more behind them. */
type Decoder = (bytes: Buffer, isLast: boolean) => [text: string, used: number];

/** UTF-8 or Windows-1252. Beyond ASCII it takes whole lines, since each line may be in either. */
const decodeBytes: Decoder = (bytes, isLast) => {
  if (isAscii(bytes)) return [bytes.toString('latin1'), bytes.length];
  const newline = bytes.lastIndexOf(NEWLINE);
  const lineEnd = newline >= 0 ? newline + 1 : Math.max(bytes.lastIndexOf(RETURN) - 1, 0);
  const used = isLast || (lineEnd === 0 && bytes.length === PIECE_BYTES) ? bytes.length : lineEnd;
  return [decodeMixed(bytes.subarray(0, used)), used];
};

function wideDecoder(encoding: string): Decoder {
  const decoder = new TextDecoder(encoding);
  return (bytes, isLast) => [decoder.decode(bytes, { stream: !isLast }), bytes.length];
}

function* decodedPieces(descriptor: number, file: string): Generator<string> {
  const buffer = Buffer.allocUnsafe(PIECE_BYTES);
  let decode: Decoder | undefined;
  for (let length = 0, isLast = false; !isLast; ) {
    const count = readSome(descriptor, buffer, length);
    isLast = count === 0;
    length += count;
    if (!decode && !isLast && length < LEAST_FIRST_BYTES) continue;
    const bytes = buffer.subarray(0, length);
    if (!decode) {
      const encoding = sniffEncoding(bytes);
      if (encoding === 'binary') throw new InputError(BINARY_REASON, { file });
      decode = encoding === 'bytes' ? decodeBytes : wideDecoder(encoding);
    }
    const [text, used] = decode(bytes, isLast);
    if (text.includes('\0')) throw new InputError(BINARY_REASON, { file });
    yield text;
    buffer.copyWithin(0, used, length);
    length -= used;
  }
}

/** Returns at the end of a piece are held back: the next piece may begin with the newline that they belong to. */
function* plainPieces(pieces: Iterable<string>): Generator<string> {
  let held = '';
  for (const piece of pieces) {
    const text = held + piece;
    held = text.endsWith('\r\r') ? '\r\r' : text.endsWith('\r') ? '\r' : '';
    yield withPlainLineEnds(held ? text.slice(0, -held.length) : text);
  }
  yield withPlainLineEnds(held);
}

/**
 * The text of a file of any size, however it was saved, in pieces with `\n` line ends. `-` is standard input.
 * A byte order mark may remain: it counts as white space.
 */
export function* readStream(path: string): Generator<string> {
  const file = displayName(path);
  let descriptor = 0;
  try {
    if (path !== STANDARD_STREAM) descriptor = openSync(path, 'r');
    yield* plainPieces(decodedPieces(descriptor, file));
  } catch (error) {
    throw fileError(error, file, 'read');
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
}
