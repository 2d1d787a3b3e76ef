import { isUtf8 } from 'node:buffer';

/** `bytes` is UTF-8, or Windows-1252 where it is not valid as that. */
export type Encoding = 'utf-16le' | 'utf-16be' | 'bytes' | 'binary';

const SNIFFED_BYTES = 4096;

/** Judges a file by how it begins. */
export function sniffEncoding(start: Uint8Array): Encoding {
  const head = start.subarray(0, SNIFFED_BYTES);
  if (head[0] === 0xff && head[1] === 0xfe) return head[2] === 0 && head[3] === 0 ? 'binary' : 'utf-16le';
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf-16be';
  const zeros = [0, 0];
  let controls = 0;
  for (let index = 0; index < head.length; index++) {
    const byte = head[index];
    if (byte >= 26) continue;
    if (byte === 0) zeros[index % 2]++;
    else if (byte < 9 || byte > 13) controls++;
  }
  if (zeros[0] + zeros[1] === 0) return controls > 4 && controls > head.length / 20 ? 'binary' : 'bytes';
  // UTF-16 without a byte order mark: in Latin text, every second byte is zero.
  if (zeros[1] > head.length / 4 && zeros[0] < zeros[1] / 10) return 'utf-16le';
  if (zeros[0] > head.length / 4 && zeros[1] < zeros[0] / 10) return 'utf-16be';
  return 'binary';
}

/** Line by line, because a file that two editors have saved can hold both encodings. */
export function decodeMixed(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  const western = new TextDecoder('windows-1252');
  return bytes.toString('latin1').replace(/[^\r\n]+/g, (line) => {
    const lineBytes = Buffer.from(line, 'latin1');
    // Without `stream`, some Node 20 releases decode Windows-1252 as Latin-1.
    return isUtf8(lineBytes) ? lineBytes.toString() : western.decode(lineBytes, { stream: true });
  });
}

export const withPlainLineEnds = (text: string): string =>
  text.includes('\r') ? text.replace(/\r\r\n|\r\n?/g, '\n') : text;

/** The text of a file, with `\n` line ends and no byte order mark; `undefined` if it is not text. */
export function decodeText(bytes: Buffer): string | undefined {
  const encoding = sniffEncoding(bytes);
  if (encoding === 'binary') return undefined;
  const text = encoding === 'bytes' ? decodeMixed(bytes) : new TextDecoder(encoding).decode(bytes);
  if (text.includes('\0') || (encoding !== 'bytes' && bytes.length % 2 === 1)) return undefined;
  // biome-ignore lint/suspicious/noControlCharactersInRegex: DOS editors end a file with Ctrl-Z
  return withPlainLineEnds(text.replace(/^\ufeff|\x1a$/g, ''));
}
