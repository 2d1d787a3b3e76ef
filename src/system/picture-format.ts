import { closeSync, openSync, readSync } from 'node:fs';
import { fileError } from './file-error';
import { kindOfPath } from './read-text';

const SIGNATURES = { PNG: /^\x89PNG/, JPEG: /^\xff\xd8\xff/, GIF: /^GIF8[79]a/, WebP: /^RIFF.{4}WEBP/s };

/** The first bytes of a file, or as many as it has. */
export function headOf(path: string, length: number): Buffer {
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

/** The kind of picture that a file holds, whatever its name. A pipe is not looked into, since that would empty it. */
export function pictureFormatOf(path: string): string | undefined {
  if (kindOfPath(path) !== 'file') return undefined;
  const head = headOf(path, 12).toString('latin1');
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(head))?.[0];
}
