import { accessSync, constants, lstatSync, readlinkSync, realpathSync, type Stats, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InputError } from '../core/input-error';
import { errorCode, systemError } from './file-error';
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
