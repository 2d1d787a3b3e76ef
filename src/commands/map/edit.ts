import type { Command } from 'commander';
import { findMapByName, mapOf } from '../../store/library';
import { kindOfPath } from '../../system/read-text';
import { examples, setupOf } from '../options';

async function editMap(file: string, _options: object, command: Command): Promise<void> {
  const setup = setupOf(command);
  // "oak.txt" asks for a file here, even a new one. Only a bare "oak" asks for the map of that name.
  const isName = kindOfPath(file) === 'nothing' && !file.includes('.');
  const source = (isName && findMapByName(file, setup.home)) || { path: file, isShipped: false };
  const [{ launch }, { checkEditable }] = await Promise.all([
    import('../../ui/launch'),
    import('../../store/map-file'),
  ]);
  if (source.path === undefined) {
    const map = mapOf(source);
    return launch(setup, (app, files) => app.go.editMap(files, map));
  }
  // A file that is no maze of any kind is refused before the screen is taken.
  checkEditable(source.path);
  return launch(setup, (app, files) => app.go.editFile(files, source));
}

export function addMapEdit(map: Command): void {
  map
    .command('edit')
    .description('draw a new map, or change one')
    .argument(
      '<file>',
      "a map file, new or not; a shipped or generated map's name, or another program's maze, opens a copy",
    )
    .addHelpText('after', examples('mazer map edit my-map.txt', 'mazer map edit castle', 'mazer map edit caves-7'))
    .action(editMap);
}
