import type { Command } from 'commander';
import { attempt, InputError } from '../../core/input-error';
import { tabulate } from '../../core/table';
import { printable } from '../../core/text';
import { FOOD } from '../../mazer/rules/map';
import { findHome } from '../../store/home';
import { argumentFor, argumentForClubMap, listClubMaps, type MapSource, mapOf, readLibrary } from '../../store/library';
import { print } from '../../system/process/standard-output';
import { examples, setupOf } from '../options';

function printMaps(_options: object, command: Command): void {
  // The config is read only for its club, so a wrong one does not stop the list.
  const setup = attempt(() => setupOf(command));
  const home = setup instanceof InputError ? findHome(command.optsWithGlobals()) : setup.home;
  const { maps, problem } = readLibrary(home);
  const row = (from: string, source: MapSource, name: string) => {
    const map = attempt(() => mapOf(source));
    const food = map instanceof InputError ? 'broken' : `${map.board.positionsOf(FOOD).length}`;
    // The name is last, because no padding can be right for every script.
    return [from, food, name];
  };
  const rows = [
    ...maps.map((entry) => row(entry.isShipped ? 'shipped' : 'yours', entry, argumentFor(entry))),
    ...listClubMaps(home).map((club) => row('club', { club }, argumentForClubMap(club, maps))),
  ];
  print(tabulate([['From', 'Food', 'Name'], ...rows], [0, 2]).join('\n'));
  if (problem) throw problem;
  print(`\nYour own maps go in ${printable(home.maps)}`);
}

export function addMapList(map: Command): void {
  map
    .command('list')
    .description("list the shipped maps, your own and your club's")
    .addHelpText('after', examples('mazer map list'))
    .action(printMaps);
}
