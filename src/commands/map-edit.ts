import type { Command } from 'commander';
import { findShelved, listMaps } from '../store/library';
import { readMapToEdit } from '../store/map-file';
import { kindOfPath } from '../system/read-text';
import { examples, setupOf } from './options';

async function editMap(file: string, _options: object, command: Command): Promise<void> {
  const setup = setupOf(command);
  // "oak.txt" asks for a file here, even a new one. Only a bare "oak" asks for the map of that name.
  const isName = kindOfPath(file) === 'nothing' && !file.includes('.');
  const target = (isName && findShelved(file, listMaps(setup.home))) || { path: file, isShipped: false };
  // Refuse a file that is not a map before the screen is taken.
  readMapToEdit(target.path);
  const { launch } = await import('../ui/launch');
  await launch(setup, (app) => app.go.editFile(target));
}

export function addMapEdit(map: Command): void {
  map
    .command('edit')
    .description('draw a new map, or change one')
    .argument('<file>', 'a map file, new or not; the name of a shipped map opens a copy')
    .addHelpText('after', examples('mazer map edit my-map.txt'))
    .action(editMap);
}
