import { chmodSync, chownSync, promises, renameSync, type Stats, statSync, unlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pause } from './clock';
import { errorCode, failureCode, ignoreUnsupportedSync } from './file-error';
import { dieOf, FATAL_SIGNALS } from './process/signals';
import { temporaryName } from './unique-word';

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
