import { readFileSync } from 'node:fs';
import type { Board } from '../core/board';
import { InputError } from '../core/input-error';
import { type MapReading, readMapText } from '../mazer/map/map-text';
import { formatMap } from '../mazer/rules/map';
import { readTextIfPresent } from '../system/read-text';
import { backupPathFor, makeFolderFor, writeText } from '../system/write-file';

/** The map at a path, mistakes and all; `undefined` if the file is missing or empty. Any other file is refused. */
export function readMapToEdit(path: string): MapReading | undefined {
  const text = readTextIfPresent(path);
  if (text === undefined || text.trim() === '') return undefined;
  const reading = readMapText(text);
  if (reading.resemblesMap) return reading;
  throw new InputError('this is not a map, so the editor leaves it alone; choose another name', { file: path });
}

/** Saves a map. If the old file held anything that the editor could not show, returns where a copy was kept. */
export async function saveMap(path: string, board: Board): Promise<string | undefined> {
  const backup = readMapToEdit(path)?.lossy ? backupPathFor(path) : undefined;
  makeFolderFor(path);
  if (backup) await writeText(backup, readFileSync(path));
  await writeText(path, formatMap(board));
  return backup;
}
