import { type Command, Option } from 'commander';
import { jsonLine } from '../core/json';
import { tabulate } from '../core/table';
import { printable } from '../core/text';
import type { Home } from '../store/home';
import { Records } from '../store/results/results';
import { readText } from '../system/read-text';
import { difficultyOption, examples, setupOf, speedOption } from './options';
import { printClubTopTen } from './scores-everyone';
import { type LeaderboardOptions, printLeaderboard } from './scores-leaderboard';

function printTopTen(home: Home, json = false): void {
  const table = new Records(home).topTen(readText);
  for (const warning of table.warnings) console.error(warning);
  const entries = table.rows.map(({ rank, score, name }) => ({ rank, score, name }));
  if (json) {
    for (const entry of entries) console.log(jsonLine(entry));
    return;
  }
  const rows = entries.map(({ rank, score, name }) => [`${rank}.`, `${score}`, printable(name)]);
  console.log(`Top ten\n\n${rows.length > 0 ? tabulate(rows, [2]).join('\n') : 'No scores yet.'}`);
}

async function printScores(options: LeaderboardOptions & { everyone?: boolean }, command: Command): Promise<void> {
  const setup = setupOf(command);
  if (options.everyone) await printClubTopTen(setup.home, options.json);
  else if ((options.map ?? options.difficulty ?? options.speed) === undefined) printTopTen(setup.home, options.json);
  else await printLeaderboard(setup, options);
}

export function addScores(program: Command): void {
  program
    .command('scores')
    .description("print the top ten, or one map's leaderboard")
    .option('--map <map>', 'a file, or a name from "mazer map list"')
    .addOption(difficultyOption())
    .addOption(speedOption())
    .addOption(
      new Option('--everyone', "the club's top ten: each player's best score").conflicts([
        'map',
        'difficulty',
        'speed',
      ]),
    )
    .option('--json', 'print one JSON object for each entry')
    .addHelpText('after', '\nWithout --speed, a leaderboard lists all speeds together.')
    .addHelpText(
      'after',
      examples('mazer scores', 'mazer scores --everyone', 'mazer scores --map spiral --difficulty hard --speed fast'),
    )
    .action(printScores);
}
