import { attempt, InputError } from '../../../core/input-error';
import type { MapOptions } from '../../../mazer/map/generate/generate';
import { listMaps, mazeOf, type NamedMap, storedMapOf } from '../../../store/library';
import type { App } from '../../app';

/** A confined player cannot open the files in the current folder, so they do not affect the maze's name. */
export const namedMaze = ({ home, files }: App, options: MapOptions): NamedMap =>
  mazeOf(options, home, (name) => files?.isFileHere(name) ?? false);

export const freshMaze = (app: App, like: Omit<MapOptions, 'seed'>): NamedMap =>
  namedMaze(app, { ...like, seed: app.host.freshSeed() });

/** After a generated maze, another of its kind. Otherwise the next in the library that can be played, going round. */
export function mapAfter(app: App, map: NamedMap): NamedMap {
  if (map.maze) return freshMaze(app, map.maze);
  const library = listMaps(app.home);
  const next = library.findIndex(({ path }) => path === map.path) + 1;
  for (const entry of [...library.slice(next), ...library.slice(0, next)]) {
    const loaded = attempt(() => storedMapOf(app.home, entry));
    if (!(loaded instanceof InputError)) return loaded;
  }
  return map;
}
