import type { Command } from 'commander';
import { findMapByName, mapOf } from '../../store/library';
import { checkEditable } from '../../store/map-file';
import { kindOfPath } from '../../system/read-text';
import { launch } from '../../ui/launch';
import { examples, setupOf } from '../options';

function editMap(file: string, _options: object, command: Command): void {
  const setup = setupOf(command);
  // "oak.txt" asks for a file here, even a new one. Only a bare "oak" asks for the map of that name.
  const isName = kindOfPath(file) === 'nothing' && !file.includes('.');
  const source = (isName && findMapByName(file, setup.home)) || { path: file, isShipped: false };
  if (source.path === undefined) {
    const map = mapOf(source);
    launch(setup, (app, files) => app.go.editMap(files, map));
    return;
  }
  // A file that is no maze of any kind is refused before the screen is taken.
  checkEditable(source.path);
  launch(setup, (app, files) => app.go.editFile(files, source));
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
