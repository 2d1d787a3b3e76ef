import { accessSync, constants, existsSync, mkdirSync, type Stats, statSync, unlinkSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { systemClock } from './clock';
import { errorCode, failureCode, fileError, systemError } from './file-error';
import { FileLock, LockError } from './file-lock';
import { kindOfPath, readTextIfPresent } from './read-text';
import { destinationOf, type Fill, fillAndRename, isShared, overwriteFile, replaceByRename } from './replace-file';

const TIMEOUT_MILLISECONDS = 20_000;

/** Gets `undefined` for no file, and returns it for no change. It is called again if another writer came between. */
export type Change = (text: string | undefined) => string | undefined;

type Read = (path: string) => string | undefined;

/** The token becomes the new file, so a writer whose lock was taken over has nothing left to write with. */
async function updateByRename(path: string, change: Change, read: Read, lock: FileLock): Promise<boolean> {
  const changed = change(read(path));
  if (changed === undefined) return true;
  try {
    await lock.renameToken((token) => fillAndRename(token, path, () => writeFileSync(token, changed, { flag: 'r+' })));
    return true;
  } catch (error) {
    if (errorCode(error) === 'ENOENT' && !lock.isHeld) return false;
    throw error;
  }
}

function updateInPlace(path: string, change: Change, read: Read, locks: readonly FileLock[]): boolean {
  const text = read(path);
  const changed = change(text);
  const isStillOurs = () => read(path) === text && locks.every((lock) => lock.isHeld);
  return changed === undefined || overwriteFile(path, changed, isStillOurs);
}

/** For users who may write a file but not its folder. It is not in `TMPDIR`, since each user may have their own. */
const machineLock = ({ dev, ino }: Stats): FileLock => new FileLock(`/tmp/mazer-${dev}-${ino}.lock`, true);

/** Gives false if it has to start again. */
async function tryToUpdate(file: string, change: Change, read: Read, deadline: number): Promise<boolean> {
  const { path, old } = destinationOf(file);
  const wasShared = old !== undefined && isShared(old);
  const held: FileLock[] = [];
  const besideLock = new FileLock(`${path}.lock`, wasShared);
  const watchedLock = old && machineLock(old);
  try {
    const isLockedBeside = await besideLock.take(deadline, watchedLock);
    if (isLockedBeside) held.push(besideLock);
    // The file may have been made, or replaced, while we waited.
    const { old: current } = destinationOf(file);
    if ((current !== undefined && isShared(current)) !== wasShared) return false;
    if (isLockedBeside && !wasShared) return await updateByRename(path, change, read, besideLock);
    if (!current) {
      accessSync(dirname(path), constants.W_OK);
      throw existsSync(besideLock.folder) ? new LockError(besideLock.folder) : systemError('EACCES');
    }
    const secondLock = watchedLock && old.ino === current.ino ? watchedLock : machineLock(current);
    if (await secondLock.take(deadline)) held.push(secondLock);
    return updateInPlace(path, change, read, held);
  } finally {
    for (const lock of held.toReversed()) lock.release();
  }
}

async function updateUnderLock(path: string, change: Change, read: Read): Promise<void> {
  const deadline = systemClock.now() + TIMEOUT_MILLISECONDS;
  // A writer that was stalled past its deadline still gets a second try, unless it would have to wait for it.
  for (let tries = 1; !(await tryToUpdate(path, change, read, deadline)); tries++) {
    if (tries > 1 && systemClock.now() > deadline) throw systemError('EBUSY');
  }
}

export { backupPathFor } from './replace-file';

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
