import { attempt, InputError } from '../../../core/input-error';
import { MAP_STYLES, type MapOptions, type MapStyle, STYLE_NOTES } from '../../../mazer/map/generate/generate';
import { listMaps, mazeOf, type NamedMap, storedMapOf } from '../../../store/library';
import type { App } from '../../app';

/** A confined player cannot open the files in the current folder, so they do not affect the maze's name. */
export const freshMaze = ({ home, files, host }: App, like: Omit<MapOptions, 'seed'>): NamedMap =>
  mazeOf({ ...like, seed: host.freshSeed() }, home, (name) => files?.isFileHere(name) ?? false);

const STYLE_KEYS: Readonly<Record<MapStyle, string>> = { corridors: 'n', rooms: 'r', caves: 'c' };

/** Asks for a style, and makes a maze in it. */
export function chooseMaze(app: App, use: (map: NamedMap) => void): void {
  const answers = MAP_STYLES.map((style) => ({
    key: STYLE_KEYS[style],
    label: `${style.padEnd(11)}${STYLE_NOTES[style]}`,
    run: () => use(freshMaze(app, { style })),
  }));
  const sharing = 'Each maze gets a name. Send that to a friend, and they can play the same one.';
  app.ask('New maze', app.files ? [sharing] : [], answers);
}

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
