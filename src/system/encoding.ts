import { TextDecoder } from 'node:util';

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
export function decoderFor(bytes: Buffer): TextDecoder {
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

export const withPlainLineEnds = (text: string): string =>
  text.includes('\r') ? text.replace(/\r\r\n|\r\n?/g, '\n') : text;
