import { type Command, Option } from 'commander';
import { InputError } from '../core/input-error';
import { jsonLine } from '../core/json';
import { tabulate } from '../core/table';
import { counted, grouped, printable } from '../core/text';
import { millisecondsOf } from '../mazer/race/time';
import { columnsOf } from '../mazer/results/columns';
import { NO_NAME } from '../mazer/results/player';
import { type Row, standingsOf, withRowMedals } from '../mazer/results/tables';
import { courseOf } from '../mazer/rules/course';
import type { Speed } from '../mazer/rules/rules';
import { campaignResults, everyonesBest } from '../store/campaign';
import { defaultMap, type Setup } from '../store/config/load';
import type { Home } from '../store/home';
import { mapOf, openMap } from '../store/library';
import { parNow } from '../store/par-table';
import { type RecordBook, Records } from '../store/results/results';
import { print } from '../system/process/standard-output';
import { readText } from '../system/read-text';
import { difficultyOption, examples, setupOf, speedOption } from './options';

const MOST_FILES_NAMED = 10;

interface ScoresOptions {
  readonly map?: string;
  readonly difficulty?: string;
  readonly speed?: Speed;
  readonly everyone?: boolean;
  readonly json?: boolean;
}

/** All the records, with a note on standard error of what is missing from them. It writes nothing. */
async function readBook(home: Home): Promise<RecordBook> {
  const records = new Records(home);
  await records.rescan();
  const { book } = records;
  for (const line of [...book.leftOut.slice(0, MOST_FILES_NAMED), ...book.notes]) console.error(line);
  return book;
}

/** All that `--json` may say of a row. What is not known is null. */
function fieldsOf(row: Row) {
  const { rank, score, player: name = NO_NAME, course, ticks, speed, date, medal, shareOfPar } = row;
  const game = { map: course?.name, difficulty: course?.difficulty, changedRules: course?.changedRules };
  return { rank, score, name, ...game, ticks, speed, date, medal, milliseconds: millisecondsOf(row), shareOfPar };
}

function printRows(
  title: string,
  rows: readonly Row[],
  json: boolean | undefined,
  fields: (keyof ReturnType<typeof fieldsOf>)[],
): void {
  if (json) {
    const names = ['rank', 'score', 'name', ...fields] as const;
    for (const all of rows.map(fieldsOf))
      print(jsonLine(Object.fromEntries(names.map((name) => [name, all[name] ?? null]))));
    return;
  }
  const columns = columnsOf(rows, fields.includes('medal')).map(([, column]) => column);
  const cells = rows.map((row) => columns.map(({ text }) => text(row) ?? ''));
  const words = columns.flatMap(({ isFigure }, at) => (isFigure ? [] : at));
  const table = tabulate([columns.map(({ heading }) => heading), ...cells], words);
  print(`${title}\n\n${rows.length > 0 ? table.join('\n') : 'No scores yet.'}`);
  const changes = new Set(rows.flatMap(({ course }) => course?.changedRules?.join(', ') || []));
  if (changes.size > 0) print(`\n* With ${printable([...changes].join('; or '))}`);
}

async function printMap(setup: Setup, { map, speed, json }: ScoresOptions): Promise<void> {
  const course = courseOf(map === undefined ? mapOf(defaultMap(setup)) : openMap(map, setup.home), setup.config);
  const book = await readBook(setup.home);
  for (const warning of book.warningsOn(course)) console.error(warning);
  const found = book.leaderboard(course, speed);
  const par = found.length > 0 ? parNow(course.board, course.rules) : undefined;
  const rows = withRowMedals(found, course, par);
  const title = `${printable(course.name)} at ${course.difficulty}, ${speed ? `${speed} speed` : 'all speeds'}`;
  printRows(title, rows, json, ['ticks', 'speed', 'date', 'medal', 'milliseconds']);
  const others = speed && !json ? book.leaderboard(course).filter((row) => !row.speed).length : 0;
  if (others > 0) print(`\nWithout --speed it also lists ${counted(others, 'run')} whose speed is not known.`);
}

async function printScores(options: ScoresOptions, command: Command): Promise<void> {
  const setup = setupOf(command);
  const { home } = setup;
  if ((options.map ?? options.difficulty ?? options.speed) !== undefined) await printMap(setup, options);
  else if (options.everyone) {
    if (!home.club)
      throw new InputError('mazer scores: you are in no club; give --club FOLDER, or join one in Options');
    const rows = everyonesBest(await readBook(home));
    printRows("Each player's best run, by share of par", rows, options.json, [
      'map',
      'difficulty',
      'ticks',
      'speed',
      'date',
      'milliseconds',
      'changedRules',
      'shareOfPar',
    ]);
  } else {
    const { rows, warnings } = new Records(home).topTen(readText);
    for (const warning of warnings) console.error(warning);
    printRows('Top ten', rows, options.json, ['changedRules']);
  }
}

async function printStandings({ json }: ScoresOptions, command: Command): Promise<void> {
  const { home, config } = setupOf(command);
  const maps = campaignResults(await readBook(home), config.difficulty, config.speed);
  const standings = standingsOf(maps);
  if (json) {
    for (const { rank, name, points, cleared } of standings) print(jsonLine({ rank, name, points, cleared }));
    return;
  }
  print(`Standings at ${config.difficulty}, ${config.speed} speed\n`);
  const rows = standings.map(({ rank, points, cleared, name }) => [
    `${rank}`,
    grouped(points),
    `${cleared} of ${maps.length}`,
    printable(name),
  ]);
  const table = tabulate([['#', 'Points', 'Cleared', 'Name'], ...rows], [3]).join('\n');
  print(rows.length > 0 ? table : 'Nobody has cleared a campaign map at this difficulty and speed.');
}

export function addScores(program: Command): void {
  const everyone = new Option('--everyone', "each club member's best run, by share of par");
  program
    .command('scores')
    .description("print the top ten of all games, or one map's")
    .option('--map <map>', 'a file, or a name from "mazer map list"')
    .addOption(difficultyOption())
    .addOption(speedOption())
    .addOption(everyone.conflicts(['map', 'difficulty', 'speed']))
    .option('--json', 'print one JSON object for each entry')
    .addHelpText('after', "\nWithout --speed, a map's table lists all speeds together.")
    .addHelpText(
      'after',
      examples('mazer scores', 'mazer scores --everyone', 'mazer scores --map spiral --difficulty hard --speed fast'),
    )
    .action(printScores);
}

export function addStandings(program: Command): void {
  program
    .command('standings')
    .description('rank the players over the campaign')
    .addOption(difficultyOption())
    .addOption(speedOption())
    .option('--json', 'print one JSON object for each player')
    .addHelpText('after', "\nA cleared map earns 1,000 times par's time, divided by the player's.")
    .addHelpText('after', examples('mazer standings', 'mazer standings --speed fast --club ~/class'))
    .action(printStandings);
}
