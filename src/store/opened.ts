import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import type { Board } from '../core/board';
import { InputError } from '../core/input-error';
import { parseMap } from '../mazer/map/check';
import { formatMap } from '../mazer/rules/map';
import { failureCode } from '../system/file-error';
import { listFolderIfReadable, shipped } from '../system/folders';
import { fingerprint } from '../system/ids';
import { kindOfPath } from '../system/read-text';
import { absolutePath } from '../system/typed-path';
import { removeFile } from '../system/write-file';
import type { Home } from './home';
import type { NamedMap } from './library';
import { readVersioned, updateVersioned } from './versioned-file';

// The maps outside the library that the player has opened. Each has a small file, so that none can spoil the rest.

const OPENED = v.object({
  path: v.string(),
  /** Of another program's maze: the map that was made of it, and when the maze had last changed. */
  imported: v.optional(v.object({ name: v.string(), map: v.string(), changed: v.number() })),
});

export interface OpenedFile {
  readonly path: string;
  /** The map that was accepted for it, while the file stays as it was. */
  imported(): NamedMap | undefined;
}

const recordOf = (home: Home, path: string): string => join(home.opened, `${fingerprint(path)}.json`);

function changeTime(path: string): number {
  let time = 0;
  failureCode(() => (time = statSync(path).mtimeMs));
  return time;
}

/** A file that has gone is left out, and not forgotten: its disk may come back. */
export function listOpened(home: Home): OpenedFile[] {
  const files = listFolderIfReadable(home.opened).flatMap((name): OpenedFile[] => {
    const { success, output } = v.safeParse(OPENED, name.endsWith('.json') && readVersioned(join(home.opened, name)));
    if (!success || kindOfPath(output.path) !== 'file') return [];
    const { path, imported: made } = output;
    const imported = () =>
      made?.changed === changeTime(path) ? { name: made.name, board: parseMap(made.map, path) } : undefined;
    return [{ path, imported }];
  });
  return files.sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** It is only a convenience, so a data folder that cannot be written is not reported here. */
export async function rememberOpened(home: Home, file: string, made?: { name: string; board: Board }): Promise<void> {
  if (kindOfPath(file) !== 'file') return;
  const path = absolutePath(file);
  if ([home.maps, home.replays, shipped('maps')].includes(dirname(path))) return;
  const imported = made && { name: made.name, map: formatMap(made.board), changed: changeTime(path) };
  await updateVersioned(recordOf(home, path), (old) => (old && !imported ? undefined : { path, imported })).catch(
    (error) => {
      if (!(error instanceof InputError)) throw error;
    },
  );
}

export const forgetOpened = (home: Home, path: string): void => removeFile(recordOf(home, path));
