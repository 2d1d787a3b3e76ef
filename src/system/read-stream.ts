import { isAscii } from 'node:buffer';
import { closeSync, openSync } from 'node:fs';
import type { TextDecoder } from 'node:util';
import { InputError } from '../core/input-error';
import { decoderFor, withPlainLineEnds } from './encoding';
import { fileError } from './file-error';
import { BINARY_REASON, displayName, readInto, STANDARD_STREAM } from './read-text';

/** Small enough for each piece of text to be collected young, which keeps memory flat. */
const PIECE_BYTES = 64 * 1024;

/** Full pieces until the last, even from a pipe that delivers a few bytes at a time. Each overwrites the one before. */
function* bytePieces(descriptor: number): Generator<Buffer> {
  const buffer = Buffer.allocUnsafe(PIECE_BYTES);
  for (let length = PIECE_BYTES; length === PIECE_BYTES; ) {
    length = readInto(descriptor, buffer);
    yield buffer.subarray(0, length);
  }
}

function* decodedPieces(descriptor: number, file: string): Generator<string> {
  let decoder: TextDecoder | undefined;
  for (const bytes of bytePieces(descriptor)) {
    // A log's first accent may come late, and until then there is nothing to tell its encoding by.
    if (!decoder && (!isAscii(bytes) || bytes.includes(0))) decoder = decoderFor(bytes);
    const text = decoder ? decoder.decode(bytes, { stream: true }) : bytes.toString('latin1');
    if (text.includes('\0')) throw new InputError(BINARY_REASON, { file });
    yield text;
  }
  if (decoder) yield decoder.decode();
}

/** A CR at the end of a piece is held back, because the next piece may begin with its LF. */
function* plainPieces(pieces: Iterable<string>): Generator<string> {
  let held = '';
  for (const piece of pieces) {
    const text = held + piece;
    held = text.endsWith('\r\r') ? '\r\r' : text.endsWith('\r') ? '\r' : '';
    yield withPlainLineEnds(held ? text.slice(0, -held.length) : text);
  }
  yield withPlainLineEnds(held);
}

/** The text of a file of any size, however it was saved, in pieces with `\n` line ends. `-` is standard input. */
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
