import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Board } from '../core/board';
import { attempt, InputError } from '../core/input-error';
import { type MapReading, readMapText } from '../mazer/map/map-text';
import type { Replay } from '../mazer/race/replay';
import { formatReplay } from '../mazer/race/replay-text';
import { formatMap } from '../mazer/rules/map';
import { kindOfPath, readTextIfPresent } from '../system/read-text';
import { backupPathFor, makeFolderFor, writeText } from '../system/write-file';
import type { Home } from './home';
import { findEntry, isReplay, listMaps, type NamedMap } from './library';
import { recogniseMaze } from './maze-file';

/** The map at a path, mistakes and all; `undefined` if the file is missing or empty. Any other file is refused. */
export function readMapToEdit(path: string): MapReading | undefined {
  const text = readTextIfPresent(path);
  if (text === undefined || text.trim() === '') return undefined;
  const reading = readMapText(text);
  // Read as a map, a maze of +--+ would have food for its corners and no walls, and a replay would lose its run.
  const isOther = () => isReplay(text) || recogniseMaze(path, text) !== undefined;
  if (reading.resemblesMap && (reading.problems.length === 0 || !isOther())) return reading;
  const [problem] = reading.problems;
  if (reading.hasSizeLine) throw new InputError(problem.message, { file: path, line: problem.line });
  throw new InputError('this is not a map, so the editor leaves it alone; choose another name', { file: path });
}

/** Whether a file is another program's maze, which must be imported before it is edited. */
export function needsImport(path: string): boolean {
  return attempt(() => readMapToEdit(path)) instanceof InputError && recogniseMaze(path) !== undefined;
}

/** Throws unless the editor can open a path, as it is or by way of importing it. */
export function checkEditable(path: string): void {
  const reading = attempt(() => readMapToEdit(path));
  if (!(reading instanceof InputError)) return;
  const maze = recogniseMaze(path);
  if (!maze?.canImport) throw maze ? new InputError(maze.advice, { file: path }) : reading;
}

/** Saves a map. If the old file held anything that the editor could not show, returns where a copy was kept. */
export async function saveMap(path: string, board: Board): Promise<string | undefined> {
  const backup = readMapToEdit(path)?.lossy ? backupPathFor(path) : undefined;
  makeFolderFor(path);
  if (backup) await writeText(backup, readFileSync(path));
  await writeText(path, formatMap(board));
  return backup;
}

/** Puts a map in the maps folder under its name, or with a number if another map has that. Returns its path. */
export async function addToLibrary(home: Home, { name, board }: NamedMap): Promise<string> {
  const [text, library] = [formatMap(board), listMaps(home)];
  for (let count = 1; ; count++) {
    const free = count === 1 ? name : `${name}-${count}`;
    const path = join(home.maps, `${free}.txt`);
    if (attempt(() => readTextIfPresent(path)) === text) return path;
    if (findEntry(free, library) || existsSync(path)) continue;
    makeFolderFor(path);
    await writeText(path, text);
    return path;
  }
}

/** Whether a run can be saved at a path and replace nothing: no file is there, or an empty one, or this very run. */
export const isFreeFor = (run: Replay, path: string): boolean =>
  kindOfPath(path) === 'nothing' ||
  (kindOfPath(path) === 'file' &&
    ['', formatReplay(run)].some((text) => text === attempt(() => readTextIfPresent(path))));

/** Saves a run for a friend to race. It is a replay, which holds its map. */
export async function saveChallenge(run: Replay, path: string): Promise<void> {
  if (!isFreeFor(run, path)) throw new InputError('something else has that name; choose another', { file: path });
  await writeText(path, formatReplay(run));
}
