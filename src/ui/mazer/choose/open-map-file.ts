import { attempt, InputError } from '../../../core/input-error';
import type { Files } from '../../../store/files';
import type { NamedMap } from '../../../store/library';
import type { App } from '../../app';
import { ChoiceScene } from '../../kit/dialogs/choice';
import { FileBrowserScene } from '../../kit/dialogs/file-browser';
import { offerImport } from './offer-import';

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
