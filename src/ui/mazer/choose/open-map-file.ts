import { attempt, InputError, located } from '../../../core/input-error';
import type { Files } from '../../../store/files';
import type { NamedMap } from '../../../store/library';
import type { App } from '../../app';
import { ChoiceScene } from '../../kit/dialogs/choice';
import { FileBrowserScene } from '../../kit/dialogs/file-browser';

/** Opens the import screen. A Mazer map with rows missing is most likely a slip, so its error is shown first. */
export function offerImport(app: App, files: Files, path: string, onChoose?: (map: NamedMap) => void): void {
  const importIt = () => app.go.importMaze(files, path, onChoose);
  const error = files.resizeOffer(path) && attempt(() => files.loadMap(path));
  if (!(error instanceof InputError)) {
    importIt();
    return;
  }
  const answers = [
    { key: 'e', label: 'Mend it in the editor', run: () => app.go.editFile(files, { path, isShipped: false }) },
    { key: 'i', label: 'Its size is meant: import it', run: importIt },
  ];
  const problem = located({ ...error.place, file: files.basename(path) }, error.reason);
  app.push(new ChoiceScene(app, 'This map has a mistake', [problem], answers));
}

/** Asks for a file. A map goes to `use`, and another program's maze to the importer, which gives it to `onImport`. */
export function openMapFile(
  app: App,
  files: Files,
  use: (map: NamedMap) => void,
  onImport?: (map: NamedMap) => void,
): void {
  const importIt = (path: string) => {
    const outcome = attempt(() => offerImport(app, files, path, onImport));
    if (outcome instanceof InputError) app.push(new ChoiceScene(app, 'It cannot be imported', [outcome.reason]));
  };
  const read = (path: string) => {
    const map = attempt(() => files.loadMap(path));
    if (!(map instanceof InputError)) return () => use(map);
    if (files.recogniseMaze(path) || files.resizeOffer(path)) return () => importIt(path);
    throw map;
  };
  app.push(new FileBrowserScene(app, files, 'Open a map', read, (open) => open()));
}
