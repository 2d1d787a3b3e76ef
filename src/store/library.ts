import { basename, join } from 'node:path';
import type { Board } from '../core/board';
import { InputError } from '../core/input-error';
import type { World } from '../mario/world/world';
import { parseWorld } from '../mario/world/world-text';
import { parseMap } from '../mazer/map/check';
import { namesIn } from '../system/list-folder';
import { displayName, kindOfPath, readText, STANDARD_STREAM } from '../system/read-text';
import { shipped } from '../system/shipped';
import type { Home } from './home';

/** A map or world that can be asked for by name. */
export interface Shelved {
  readonly name: string;
  readonly path: string;
  readonly isShipped: boolean;
}

export interface NamedMap {
  readonly name: string;
  readonly board: Board;
  /** Absent for a map that has no file, such as a random one. */
  readonly path?: string;
}

export interface NamedWorld {
  readonly name: string;
  readonly world: World;
}

const DEFAULT_MAP_FILE = 'map.txt';

/** `maps/03-spiral.txt` is `spiral`: the number only sets the order of the shipped ones. */
export function nameOf(path: string): string {
  const name = basename(displayName(path)).replace(/\.txt$/i, '');
  return path.startsWith(shipped()) ? name.replace(/^\d\d-/, '') : name;
}

function shelf(folder: string, isShipped: boolean): Shelved[] {
  return namesIn(folder)
    .filter((name) => !/(\.bak|\.lock|~)$/.test(name))
    .sort((a, b) => Number(b === DEFAULT_MAP_FILE) - Number(a === DEFAULT_MAP_FILE))
    .map((name) => join(folder, name))
    .filter((path) => kindOfPath(path) === 'file')
    .map((path) => ({ name: nameOf(path), path, isShipped }));
}

/** The shipped maps, easiest first, and then the player's own. */
export const listMaps = (home: Home): Shelved[] => [...shelf(shipped('maps'), true), ...shelf(home.maps, false)];

export const listWorlds = (): Shelved[] => shelf(shipped('assets', 'worlds'), true);

export function findShelved(name: string, shelved: readonly Shelved[]): Shelved | undefined {
  const wanted = name.toLowerCase().replace(/\.txt$/, '');
  return shelved.find((item) => [item.name, basename(item.path, '.txt')].some((one) => one.toLowerCase() === wanted));
}

/** A file at that path comes first, then one of that name on the shelf. */
function resolve(argument: string, shelved: readonly Shelved[], advice: string): string {
  const kind = kindOfPath(argument);
  if (argument === STANDARD_STREAM || kind === 'file' || kind === 'stream') return argument;
  const found = findShelved(argument, shelved);
  if (found) return found.path;
  if (kind === 'folder' || /[/\\]/.test(argument)) return argument;
  throw new InputError(`cannot read: no such file; ${advice}`, { file: argument });
}

export const resolveMap = (argument: string, home: Home): string =>
  resolve(argument, listMaps(home), 'check the name, or see "mazer map list"');

export function resolveWorld(argument: string): string {
  const worlds = listWorlds();
  return resolve(argument, worlds, `check the name, or use one of ${worlds.map(({ name }) => name).join(', ')}`);
}

export function loadMap(path: string, read = readText): NamedMap {
  return { name: nameOf(path), path, board: parseMap(read(path), displayName(path)) };
}

export function loadWorld(path: string, read = readText): NamedWorld {
  return { name: nameOf(path), world: parseWorld(read(path), displayName(path)) };
}

export const loadDefaultWorld = (): NamedWorld => loadWorld(listWorlds()[0].path);
