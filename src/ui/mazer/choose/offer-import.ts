import { attempt, InputError, located } from '../../../core/input-error';
import type { Files } from '../../../store/files';
import type { NamedMap } from '../../../store/library';
import type { App } from '../../app';
import { ChoiceScene } from '../../kit/dialogs/choice';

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
