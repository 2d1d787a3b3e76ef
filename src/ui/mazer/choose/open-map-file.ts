import { attempt, InputError } from '../../../core/input-error';
import type { Files } from '../../../store/files';
import type { NamedMap } from '../../../store/library';
import type { App } from '../../app';
import { FileBrowserScene } from '../../kit/dialogs/file-browser';

/** Keeps a file in the picker from now on. `imported` is the map that was made of it, if it is another program's. */
export function rememberOpened(app: App, path: string | undefined, imported?: NamedMap): void {
  const { files, home } = app;
  if (files && path !== undefined)
    app.write(
      () => files.rememberOpened(home, path, imported),
      () => {},
      `${path} was not added to the picker.`,
    );
}

/**
 * What opening a file leads to: a game, a race against a challenge, the importer, or the editor for a map with
 * mistakes. With `onChoose`, a map is handed back and not played. Throws if the file is none of these.
 */
export function wayToOpen(app: App, files: Files, path: string, onChoose?: (map: NamedMap) => void): () => void {
  const game = attempt(() => files.loadGame(path));
  if (game instanceof InputError) {
    const maze = files.recogniseMaze(path);
    if (maze?.canImport) return () => app.go.importMaze(files, path, onChoose);
    if (maze) throw new InputError(maze.advice);
    const reading = attempt(() => files.readMapToEdit(path));
    if (!reading || reading instanceof InputError) throw game;
    return () => app.go.editFile(files, { path, isShipped: false });
  }
  return () => {
    rememberOpened(app, path);
    if (onChoose) onChoose(game.map);
    else if (game.rival) app.go.race(game.rival);
    else app.go.play(game.map);
  };
}

export function openMapFile(app: App, files: Files, onChoose?: (map: NamedMap) => void): void {
  const read = (path: string) => wayToOpen(app, files, path, onChoose);
  app.push(new FileBrowserScene(app, files, 'Open a map', read, (open) => open()));
}
