import type { Command } from 'commander';
import { attempt, InputError } from '../../core/input-error';
import { tabulate } from '../../core/table';
import { printable } from '../../core/text';
import { FOOD } from '../../mazer/rules/map';
import { findHome } from '../../store/home';
import { argumentFor, loadMap, readLibrary } from '../../store/library';
import { examples } from '../options';

function printMaps(_options: object, command: Command): void {
  const home = findHome(command.optsWithGlobals());
  const { maps, problem } = readLibrary(home);
  const rows = maps.map((entry) => {
    const map = attempt(() => loadMap(entry.path));
    const food = map instanceof InputError ? 'broken' : `${map.board.positionsOf(FOOD).length}`;
    // The name is last, because no padding can be right for every script.
    return [entry.isShipped ? 'shipped' : 'yours', food, argumentFor(entry)];
  });
  console.log(tabulate([['From', 'Food', 'Name'], ...rows], [0, 2]).join('\n'));
  if (problem) throw problem;
  console.log(`\nYour own maps go in ${printable(home.maps)}`);
}

export function addMapList(map: Command): void {
  map
    .command('list')
    .description('list the shipped maps and your own')
    .addHelpText('after', examples('mazer map list'))
    .action(printMaps);
}
