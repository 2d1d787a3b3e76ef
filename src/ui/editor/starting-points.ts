import { emptyMap } from '../../mazer/map/edit/drawing';
import type { NamedMap } from '../../store/library';
import type { App } from '../app';
import type { MenuItem } from '../kit/widgets/list';

/** The three ways to begin a map. None of them has a file yet. */
export function startingPoints(app: App, begin: (map: NamedMap) => void): MenuItem[] {
  const beginCopy = ({ name, board }: NamedMap) => begin({ name: `my-${name}`, board });
  return [
    { key: 'e', label: 'An empty map', run: () => begin({ name: 'untitled', board: emptyMap() }) },
    { key: 'g', label: 'A generated map', run: () => app.go.randomMaze(begin) },
    {
      key: 'c',
      label: 'A copy of a shipped map, or of yours',
      run: () => app.go.chooseMap(beginCopy),
    },
  ];
}
