import type { Command } from 'commander';
import { jsonLine } from '../core/json';
import { tabulate } from '../core/table';
import { printable } from '../core/text';
import { courseOf } from '../mazer/rules/course';
import { defaultMapPath } from '../store/config/load';
import { loadMap, resolveMap } from '../store/library';
import { ScoreFile } from '../store/scores';
import { readText } from '../system/read-text';
import { difficultyOption, examples, setupOf } from './options';

interface ScoresOptions {
  readonly map?: string;
  readonly difficulty?: string;
  readonly json?: boolean;
}

function printScores({ map, difficulty, json }: ScoresOptions, command: Command): void {
  const setup = setupOf(command);
  const path = map === undefined ? difficulty && defaultMapPath(setup) : resolveMap(map, setup.home);
  const course = path ? courseOf(loadMap(path), setup.config) : undefined;
  const file = new ScoreFile(setup.home, course);
  const table = file.read(readText);
  for (const warning of file.warnings(table)) console.error(warning);

  const entries = table.entries.map((entry, index) => ({ rank: index + 1, ...entry }));
  if (json) {
    for (const entry of entries) console.log(jsonLine(entry));
    return;
  }
  console.log(course ? `Top ten: ${printable(course.name)} at ${course.difficulty}\n` : 'Top ten\n');
  const rows = entries.map(({ rank, score, name }) => [`${rank}.`, `${score}`, printable(name)]);
  console.log(rows.length > 0 ? tabulate(rows, [2]).join('\n') : 'No scores yet.');
}

export function addScores(program: Command): void {
  program
    .command('scores')
    .description('print the overall top ten, or that of one map')
    .option('--map <map>', 'a file, or a name from "mazer map list"')
    .addOption(difficultyOption())
    .option('--json', 'print one JSON object for each entry')
    .addHelpText('after', examples('mazer scores', 'mazer scores --map spiral --difficulty hard'))
    .action(printScores);
}
