import { accessSync, constants, mkdirSync, readlinkSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InputError } from '../core/input-error';
import { errorCode, fileError } from './file-error';
import { kindOfPath, readTextIfPresent } from './read-text';

// The two libraries are loaded on first use: they take time to load, and they hook the process's signals.
// Their hook would make a file size limit fatal. With another listener, it is an error to report like a full disk.
process.on('SIGXFSZ', () => {});

/** The least that the lock library allows. A lock that old was left by a process that died. */
const STALE_MILLISECONDS = 2000;
const PATIENCE_MILLISECONDS = 20_000;

/** Where a write to `path` should land: a link is followed, not replaced, even if nothing is there yet. */
function destinationOf(path: string): string {
  try {
    return realpathSync(path);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
  }
  try {
    return resolve(dirname(path), readlinkSync(path));
  } catch {
    return resolve(path);
  }
}

export function isSameFile(one: string, other: string): boolean {
  if (kindOfPath(one) !== 'file' || kindOfPath(other) !== 'file') return false;
  try {
    const [a, b] = [one, other].map((path) => statSync(path, { bigint: true }));
    return a.dev === b.dev && a.ino === b.ino;
  } catch {
    return false;
  }
}

/** Replaces a file in one step with what `fill` writes to a temporary path. On any failure the old file stays. */
export async function replaceFile(
  path: string,
  fill: (temporaryPath: string) => void | Promise<void>,
  { fsync = true } = {},
): Promise<void> {
  const { default: writeFileAtomic } = await import('write-file-atomic');
  try {
    const kind = kindOfPath(path);
    if (kind === 'stream')
      throw new InputError('cannot write: this is a pipe or a device; name a file', { file: path });
    if (kind === 'folder' || /[/\\]$/.test(path)) throw Object.assign(new Error(), { code: 'EISDIR' });
    // Renaming would replace even a file that its owner has made read-only.
    if (kind === 'file') accessSync(path, constants.W_OK);
    // The library writes once and ignores a short count, so a full disk would cut the file. We do the writing.
    await writeFileAtomic(destinationOf(path), '', { fsync, tmpfileCreated: fill });
  } catch (error) {
    throw fileError(error, path, 'write');
  }
}

export const writeText = (path: string, text: string | Uint8Array): Promise<void> =>
  replaceFile(path, (temporaryPath) => writeFileSync(temporaryPath, text));

export function makeFolderFor(path: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
  } catch (error) {
    throw fileError(errorCode(error) === 'EEXIST' ? { code: 'ENOTDIR' } : error, path, 'write');
  }
}

/** A lock dated ahead, by a clock that has since been put back, would not go stale until that date. */
function dropIfDatedAhead(lockPath: string): void {
  const modified = statSync(lockPath, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (modified > Date.now() + PATIENCE_MILLISECONDS) rmSync(lockPath, { recursive: true, force: true });
}

async function acquireLock(path: string): Promise<() => Promise<void>> {
  const { lock } = await import('proper-lockfile');
  const options = { realpath: false, stale: STALE_MILLISECONDS, onCompromised: () => {} };
  for (const lockPath of [`${path}.gate.lock`, `${path}.lock`]) dropIfDatedAhead(lockPath);
  for (const deadline = Date.now() + PATIENCE_MILLISECONDS; ; ) {
    try {
      // Two processes that both find a stale lock could each remove it and go on. The gate lets one try at a time.
      const openGate = await lock(`${path}.gate`, options);
      return await lock(path, options).finally(openGate);
    } catch (error) {
      if (errorCode(error) !== 'ELOCKED' || Date.now() > deadline) throw error;
      await new Promise((wake) => setTimeout(wake, 10 + Math.random() * 40));
    }
  }
}

/** Reads, changes and writes a file under a lock. `change` gets `undefined` for no file, and returns it for no change. */
export async function updateFile(
  path: string,
  change: (text: string | undefined) => string | undefined,
): Promise<void> {
  makeFolderFor(path);
  let release: (() => Promise<void>) | undefined;
  try {
    release = await acquireLock(destinationOf(path));
    const changed = change(readTextIfPresent(path));
    if (changed !== undefined) await writeText(path, changed);
  } catch (error) {
    throw fileError(error, path, 'write');
  } finally {
    // A lock that cannot be removed goes stale by itself, and the write has already succeeded or failed.
    await release?.().catch(() => {});
  }
}

/** `path.bak`, or `path.2.bak` and so on if that is taken. */
export function backupPathFor(path: string): string {
  for (let count = 1; ; count++) {
    const candidate = count === 1 ? `${path}.bak` : `${path}.${count}.bak`;
    if (kindOfPath(candidate) === 'nothing') return candidate;
  }
}

/** A file that is not there is no error. */
export function removeFile(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch (error) {
    throw fileError(error, path, 'write');
  }
}
