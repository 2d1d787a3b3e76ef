import type { Command } from 'commander';
import { jsonLine } from '../core/json';
import { tabulate } from '../core/table';
import { grouped, printable } from '../core/text';
import { standingsOf } from '../mazer/results/standings';
import { shippedResults } from '../store/standings';
import { difficultyOption, examples, setupOf, speedOption } from './options';
import { gatherRecords } from './scores-notes';

async function printStandings({ json }: { json?: boolean }, command: Command): Promise<void> {
  const { home, config } = setupOf(command);
  const maps = shippedResults(await gatherRecords(home), config.difficulty, config.speed);
  const standings = standingsOf(maps);
  if (json) {
    for (const standing of standings) console.log(jsonLine(standing));
    return;
  }
  console.log(`Standings at ${config.difficulty}, ${config.speed} speed\n`);
  const rows = standings.map(({ rank, points, cleared, name }) => [
    `${rank}.`,
    grouped(points),
    `${cleared} of ${maps.length}`,
    printable(name),
  ]);
  const table = tabulate([['', 'Points', 'Cleared', 'Name'], ...rows], [3]).join('\n');
  console.log(rows.length > 0 ? table : 'Nobody has cleared a shipped map at this difficulty and speed yet.');
}

export function addStandings(program: Command): void {
  program
    .command('standings')
    .description('rank the players over all the shipped maps')
    .addOption(difficultyOption())
    .addOption(speedOption())
    .option('--json', 'print one JSON object for each player')
    .addHelpText('after', "\nA cleared map earns 1,000 times par's ticks, divided by the player's.")
    .addHelpText('after', examples('mazer standings', 'mazer standings --speed fast --club ~/class'))
    .action(printStandings);
}
