import { isAscii } from 'node:buffer';
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { TextDecoder } from 'node:util';
import { InputError } from '../core/input-error';
import { errorCode, fileError } from './file-error';

/** The encodings that we read: jschardet's name for each, and `TextDecoder`'s. */
const ENCODINGS: Readonly<Record<string, string>> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'UTF-8-SIG': 'utf-8',
  'UTF-16': 'utf-16',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  'Windows-1252': 'windows-1252',
};

/** A decoder for the file that begins with `bytes`. Jschardet is slow to start, so it is loaded on first use. */
function decoderFor(bytes: Buffer): TextDecoder {
  const { detect } = require('jschardet') as typeof import('jschardet');
  // It names no encoding for one-byte text with many control characters, such as a log with colour codes.
  const name = detect(bytes, { detectEncodings: Object.keys(ENCODINGS) }).encoding ?? 'Windows-1252';
  // Its "UTF-16" means that there is a byte order mark, of either order.
  return new TextDecoder(name === 'UTF-16' && bytes[0] === 0xfe ? 'utf-16be' : ENCODINGS[name]);
}

export function decodeText(bytes: Buffer): string {
  const decoder = decoderFor(bytes);
  // Without `stream`, some Node 20 releases decode Windows-1252 as Latin-1.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

const withPlainLineEnds = (text: string): string => (text.includes('\r') ? text.replace(/\r\r\n|\r\n?/g, '\n') : text);

export const STANDARD_STREAM = '-';
const BINARY_REASON = 'this is a binary file, not text; save it as plain text';

const RICH_TEXT_REASON =
  'this is rich text, not plain text; save it as plain text (in TextEdit: Format, Make Plain Text)';

const isRichText = (text: string): boolean => /^\s*\{\\rtf\d/.test(text);

export const MOST_TEXT_BYTES = 1024 * 1024;

/** How a path is named in messages. */
export const displayName = (path: string): string => (path === STANDARD_STREAM ? '(standard input)' : path);

/** Like `readSync`, but waits for a pipe that another program has left non-blocking. Gives 0 at the end. */
function readSome(descriptor: number, buffer: Uint8Array, offset: number): number {
  for (;;) {
    try {
      return readSync(descriptor, buffer, offset, buffer.length - offset, null);
    } catch (error) {
      if (errorCode(error) === 'EOF') return 0;
      if (errorCode(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}

/** Reads until the buffer is full or the file ends. Gives the number of bytes read. */
function readInto(descriptor: number, buffer: Uint8Array): number {
  let length = 0;
  for (let count = 1; count > 0 && length < buffer.length; length += count) {
    count = readSome(descriptor, buffer, length);
  }
  return length;
}

let buffer: Buffer | undefined;

/** Stops just past the limit, so that an endless stream is refused at once. The next read overwrites the bytes. */
function readBytes(path: string): Buffer {
  const descriptor = path === STANDARD_STREAM ? 0 : openSync(path, 'r');
  try {
    buffer ??= Buffer.allocUnsafe(MOST_TEXT_BYTES + 1);
    return buffer.subarray(0, readInto(descriptor, buffer));
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
}

function readWith(decode: (bytes: Buffer) => string, path: string): string {
  const file = displayName(path);
  try {
    const bytes = readBytes(path);
    if (bytes.length > MOST_TEXT_BYTES) throw new InputError('the file is over 1 MB; is it the right one?', { file });
    // biome-ignore lint/suspicious/noControlCharactersInRegex: DOS editors end a file with Ctrl-Z
    const text = withPlainLineEnds(decode(bytes).replace(/\x1a$/, ''));
    if (text.includes('\0')) throw new InputError(BINARY_REASON, { file });
    if (isRichText(text)) throw new InputError(RICH_TEXT_REASON, { file });
    return text;
  } catch (error) {
    throw fileError(error, file, 'read');
  }
}

/** Reads a small text file, however it was saved, with `\n` line ends and no byte order mark. `-` is standard input. */
export const readText = (path: string): string => readWith(decodeText, path);

/** What is at a path. `stream` is a pipe, socket or device. */
export function kindOfPath(path: string): 'file' | 'folder' | 'stream' | 'nothing' {
  try {
    const stats = statSync(path);
    return stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : 'stream';
  } catch (error) {
    // What cannot be looked at counts as a file, so that reading it reports the true cause.
    return errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR' ? 'nothing' : 'file';
  }
}

function refuseStream(path: string): void {
  if (path === STANDARD_STREAM || kindOfPath(path) === 'stream') {
    throw new InputError('this is a pipe or a device; name a file', { file: path });
  }
}

/** For files read while the screen is up, where waiting on a pipe would freeze it. */
export function readStoredText(path: string): string {
  refuseStream(path);
  return readText(path);
}

export const readTextIfPresent = (path: string): string | undefined =>
  kindOfPath(path) === 'nothing' ? undefined : readStoredText(path);

/** For a file that only Mazer writes, or that comes with it. It is UTF-8, so no encoding detector is loaded. */
export function readUtf8(path: string): string {
  refuseStream(path);
  return readWith((bytes) => new TextDecoder().decode(bytes), path);
}

export const readUtf8IfPresent = (path: string): string | undefined =>
  kindOfPath(path) === 'nothing' ? undefined : readUtf8(path);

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

/** A program's output has a NUL wherever it printed memory that it never filled, but hardly any other control code. */
function isBinary(text: string): boolean {
  const shareOf = (pattern: RegExp) => (text.match(pattern)?.length ?? 0) / text.length;
  return !text.includes('\n') || shareOf(/\0/g) > 0.5 || shareOf(/[^\P{Cc}\0\s]/gu) > 0.02;
}

function* decodedPieces(descriptor: number, file: string): Generator<string> {
  let decoder: TextDecoder | undefined;
  for (const bytes of bytePieces(descriptor)) {
    // A log's first accent may come late, and until then there is nothing to tell its encoding by.
    if (!decoder && (!isAscii(bytes) || bytes.includes(0))) decoder = decoderFor(bytes);
    const text = decoder ? decoder.decode(bytes, { stream: true }) : bytes.toString('latin1');
    if (text.includes('\0') && isBinary(text)) throw new InputError(BINARY_REASON, { file });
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
