import { attempt, InputError } from '../../../core/input-error';
import type { MapOptions } from '../../../mazer/map/generate/generate';
import { listMaps, loadMap, mazeOf, type NamedMap } from '../../../store/library';
import { freshSeed } from '../../../system/fresh-seed';
import { readStoredText } from '../../../system/read-text';
import type { App } from '../../app';

export const freshMaze = (app: App, like: Omit<MapOptions, 'seed'>): NamedMap =>
  mazeOf({ ...like, seed: freshSeed() }, app.home);

/** After a generated maze, another of its kind. Otherwise the next on the shelf that can be played, going round. */
export function mapAfter(app: App, map: NamedMap): NamedMap {
  if (map.maze) return freshMaze(app, map.maze);
  const shelf = listMaps(app.home);
  const next = shelf.findIndex(({ path }) => path === map.path) + 1;
  for (const { path } of [...shelf.slice(next), ...shelf.slice(0, next)]) {
    const loaded = attempt(() => loadMap(path, readStoredText));
    if (!(loaded instanceof InputError)) return loaded;
  }
  return map;
}
