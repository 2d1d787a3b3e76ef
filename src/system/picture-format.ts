import { closeSync, openSync, readSync } from 'node:fs';
import { fileError } from './file-error';
import { kindOfPath } from './read-text';

/** The pictures that we read. */
const SIGNATURES = { PNG: /^\x89PNG/, JPEG: /^\xff\xd8\xff/, GIF: /^GIF8[79]a/, BMP: /^BM.{4}\0{4}/s };

export type PictureFormat = keyof typeof SIGNATURES;

/** The first bytes of a file, or as many as it has. */
function headOf(path: string, length: number): Buffer {
  try {
    const descriptor = openSync(path, 'r');
    try {
      const head = Buffer.alloc(length);
      return head.subarray(0, readSync(descriptor, head));
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    throw fileError(error, path, 'read');
  }
}

/** How a file begins, a character a byte. A pipe is not looked into, since that would empty it. */
export const beginningOf = (path: string): string =>
  kindOfPath(path) === 'file' ? headOf(path, 2048).toString('latin1') : '';

/** The kind of picture that a file holds, whatever its name. */
export function pictureFormatOf(path: string): PictureFormat | undefined {
  const head = beginningOf(path);
  return (Object.keys(SIGNATURES) as PictureFormat[]).find((format) => SIGNATURES[format].test(head));
}
