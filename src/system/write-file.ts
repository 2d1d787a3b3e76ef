import { accessSync, constants, mkdirSync, statSync, unlinkSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { destinationOf } from './destination';
import { errorCode, failureCode, fileError, systemError } from './file-error';
import { type Change, updateUnderLock } from './locked-update';
import { isShared, overwriteFile } from './overwrite-file';
import { kindOfPath, readTextIfPresent } from './read-text';
import { type Fill, replaceByRename } from './replace-file';

export { backupPathFor } from './destination';

export function isSameFile(one: string, other: string): boolean {
  if (kindOfPath(one) !== 'file' || kindOfPath(other) !== 'file') return false;
  let isSame = false;
  failureCode(() => {
    const [a, b] = [one, other].map((path) => statSync(path, { bigint: true }));
    isSame = a.dev === b.dev && a.ino === b.ino;
  });
  return isSame;
}

/** Replaces a file in one step with what `fill` writes to a temporary path. On any failure the old file stays. */
export async function replaceFile(path: string, fill: Fill, { fsync = true } = {}): Promise<void> {
  try {
    await replaceByRename(destinationOf(path).path, fill, fsync);
  } catch (error) {
    throw fileError(error, path, 'write');
  }
}

/** Writes a small file whole, wherever this user may write it, and without changing who else may. */
export async function writeText(path: string, text: string | Uint8Array): Promise<void> {
  try {
    const { path: target, old } = destinationOf(path);
    const isFolderClosed = () => failureCode(() => accessSync(dirname(target), constants.W_OK)) !== undefined;
    if (old && (isShared(old) || isFolderClosed())) overwriteFile(target, text);
    else await replaceByRename(target, (temporary) => writeFileSync(temporary, text));
  } catch (error) {
    throw fileError(error, path, 'write');
  }
}

/**
 * Reads, changes and writes a small text file under a lock, so that no other writer's change is lost. For a file that
 * only Mazer writes, `read` is `readUtf8IfPresent`.
 */
export async function updateFile(path: string, change: Change, read = readTextIfPresent): Promise<void> {
  makeFolderFor(path);
  try {
    await updateUnderLock(path, change, read);
  } catch (error) {
    throw fileError(error, path, 'write');
  }
}

export function makeFolderFor(path: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
  } catch (error) {
    throw fileError(errorCode(error) === 'EEXIST' ? systemError('ENOTDIR') : error, path, 'write');
  }
}

/** A file that is not there is no error. */
export function removeFile(path: string): void {
  try {
    unlinkSync(path);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw fileError(error, path, 'write');
  }
}
