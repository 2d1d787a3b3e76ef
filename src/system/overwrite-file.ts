import { closeSync, fsyncSync, ftruncateSync, openSync, readFileSync, type Stats, writeSync } from 'node:fs';
import { failureCode, ignoreUnsupportedSync } from './file-error';

const WRITABLE_BY_OTHERS = 0o022;

/**
 * Whether a new file in its place would change who may use it. An access list that lets another user write shows as
 * the group's write bit.
 */
export function isShared({ uid, gid, mode, nlink }: Stats): boolean {
  const user = process.geteuid?.();
  if (user === undefined) return nlink > 1;
  const keepsGroup = user === 0 || process.getgroups?.().includes(gid);
  return uid !== user || !keepsGroup || nlink > 1 || (mode & WRITABLE_BY_OTHERS) !== 0;
}

function writeAt(descriptor: number, bytes: Buffer, position: number): void {
  for (let done = 0; done < bytes.length; ) {
    done += writeSync(descriptor, bytes, done, bytes.length - done, position + done);
  }
}

/**
 * Rewrites a small text file where it lies, so that it keeps its owner, group and access list. The room is claimed
 * first, with blank lines, so a full disk leaves the old text. The new text then covers all of the old in one write.
 * Nothing is written, and it gives false, unless `mayWrite` says so at the last moment.
 */
export function overwriteFile(path: string, text: string | Uint8Array, mayWrite = () => true): boolean {
  const bytes = Buffer.from(text);
  const descriptor = openSync(path, 'r+');
  try {
    const old = readFileSync(descriptor);
    const padded = (start: Buffer) =>
      Buffer.concat([start, Buffer.alloc(Math.max(old.length, bytes.length) - start.length, '\n')]);
    // From the last old byte, since a limit on the size of files can forbid even that.
    const from = Math.max(0, old.length - 1);
    if (!mayWrite()) return false;
    try {
      writeAt(descriptor, padded(old).subarray(from), from);
      writeAt(descriptor, padded(bytes), 0);
    } catch (error) {
      failureCode(() => ftruncateSync(descriptor, old.length));
      failureCode(() => writeAt(descriptor, old, 0));
      throw error;
    }
    ftruncateSync(descriptor, bytes.length);
    try {
      fsyncSync(descriptor);
    } catch (error) {
      ignoreUnsupportedSync(error);
    }
    return true;
  } finally {
    closeSync(descriptor);
  }
}
