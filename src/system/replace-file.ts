import {
  accessSync,
  chmodSync,
  chownSync,
  closeSync,
  constants,
  fsyncSync,
  ftruncateSync,
  lstatSync,
  openSync,
  promises,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  type Stats,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '../core/input-error';
import { pause } from './clock';
import { errorCode, failureCode, ignoreUnsupportedSync, systemError } from './file-error';
import { temporaryName } from './ids';
import { dieOf, FATAL_SIGNALS } from './process/signals';
import { writeWhole } from './process/standard-output';
import { kindOfPath } from './read-text';

/** Where a write lands, and the file that is there now. */
export interface Destination {
  readonly path: string;
  readonly old: Stats | undefined;
}

/** A link is followed, not replaced, even if nothing is there yet. */
function followLinks(path: string): string {
  try {
    return realpathSync(path);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
  }
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? followLinks(resolve(dirname(path), readlinkSync(path))) : resolve(path);
}

/** Refuses what is not a file that this user may write. */
export function destinationOf(path: string): Destination {
  const kind = kindOfPath(path);
  if (kind === 'stream') throw new InputError('cannot write: this is a pipe or a device; name a file', { file: path });
  if (kind === 'folder' || /[/\\]$/.test(path)) throw systemError('EISDIR');
  // Renaming would replace even a file that its owner has made read-only.
  if (kind === 'file') accessSync(path, constants.W_OK);
  return { path: followLinks(path), old: statSync(path, { throwIfNoEntry: false }) };
}

/** `path.bak`, or `path.2.bak` and so on if that is taken. */
export function backupPathFor(path: string): string {
  for (let count = 1; ; count++) {
    const candidate = count === 1 ? `${path}.bak` : `${path}.${count}.bak`;
    if (kindOfPath(candidate) === 'nothing') return candidate;
  }
}

/** On Windows a rename fails for as long as a virus scanner or an indexer has either file open. */
const BUSY_ON_WINDOWS = ['EPERM', 'EACCES', 'EBUSY'];
const RENAME_WAITS = [10, 20, 40, 80, 160, 320, 640, 1280];

async function renameWithRetries(from: string, to: string): Promise<void> {
  for (const wait of process.platform === 'win32' ? RENAME_WAITS : []) {
    try {
      return renameSync(from, to);
    } catch (error) {
      if (!BUSY_ON_WINDOWS.includes(errorCode(error) ?? '')) throw error;
      await pause(wait);
    }
  }
  renameSync(from, to);
}

async function flush(path: string): Promise<void> {
  const handle = await promises.open(path, 'r+');
  await handle
    .sync()
    .catch(ignoreUnsupportedSync)
    .finally(() => handle.close());
}

/** As far as this user and this disk allow. */
export function copyPermissions({ uid, gid, mode }: Stats, path: string): void {
  if (failureCode(() => chownSync(path, uid, gid))) failureCode(() => chownSync(path, -1, gid));
  failureCode(() => chmodSync(path, mode));
}

export type Fill = (temporaryPath: string) => void | Promise<void>;

/** Fills `temporary`, which is there and empty, and renames it to `path`, with the permissions of the file there. */
export async function fillAndRename(temporary: string, path: string, fill: Fill, fsync = true): Promise<void> {
  const old = statSync(path, { throwIfNoEntry: false });
  // The old file may be private, so the new one is too while it is written.
  if (old) failureCode(() => chmodSync(temporary, 0o600));
  await fill(temporary);
  if (fsync) await flush(temporary);
  if (old) copyPermissions(old, temporary);
  await renameWithRetries(temporary, path);
}

/** For the writes under way. They share their listeners, since Node warns at more than ten. */
const cleanUps = new Set<() => void>();

function cleanUpAll(): void {
  for (const cleanUp of cleanUps) cleanUp();
}

function onSignal(signal: NodeJS.Signals): void {
  // Whoever else listens decides when the process ends, and may well wait for these writes.
  if (process.listenerCount(signal) > 1) return;
  cleanUpAll();
  dieOf(signal);
}

function listen(how: 'on' | 'off'): void {
  for (const signal of FATAL_SIGNALS) process[how](signal, onSignal);
  process[how]('exit', cleanUpAll);
}

/** Runs `cleanUp` if the process ends. Returns a function that cancels that. */
function cleanUpOnExit(cleanUp: () => void): () => void {
  if (cleanUps.size === 0) listen('on');
  cleanUps.add(cleanUp);
  return () => {
    cleanUps.delete(cleanUp);
    if (cleanUps.size === 0) listen('off');
  };
}

/** Replaces a file in one step, by way of a hidden one beside it. On any failure the old file stays. */
export async function replaceByRename(path: string, fill: Fill, fsync = true): Promise<void> {
  const temporary = join(dirname(path), temporaryName());
  const remove = () => void failureCode(() => unlinkSync(temporary));
  const cancel = cleanUpOnExit(remove);
  try {
    writeFileSync(temporary, '', { flag: 'wx' });
    await fillAndRename(temporary, path, fill, fsync);
  } finally {
    remove();
    cancel();
  }
}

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
      writeWhole(descriptor, padded(old).subarray(from), from);
      writeWhole(descriptor, padded(bytes), 0);
    } catch (error) {
      failureCode(() => ftruncateSync(descriptor, old.length));
      failureCode(() => writeWhole(descriptor, old, 0));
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
