import { type Command, Option } from 'commander';
import { HostTools } from '../../arcade/host-tools';
import { jsonLine } from '../../core/json';
import { sum } from '../../core/numbers';
import { csvLine, tabulate } from '../../core/table';
import { counted, printable } from '../../core/text';
import type { Par } from '../../mazer/par/par';
import { millisecondsOf, timeText } from '../../mazer/race/time';
import { type Row, withRowMedals } from '../../mazer/results/tables';
import { sortTable } from '../../mazer/results/top-ten';
import { type Course, courseOf } from '../../mazer/rules/course';
import { DIFFICULTIES } from '../../mazer/rules/rules';
import { openMap } from '../../store/library';
import { parNow } from '../../store/par-table';
import { today } from '../../system/clock';
import { print } from '../../system/process/standard-output';
import { examples } from '../options';

interface Format {
  readonly json?: boolean;
  readonly csv?: boolean;
}

type Fields = Record<string, string | number | boolean | null>;

const toolsOf = (command: Command): HostTools => new HostTools(command.optsWithGlobals());

/** Prints rows as JSON or CSV, if either was asked for. */
function printData(rows: readonly Fields[], fields: readonly string[], { json, csv }: Format): boolean {
  if (csv) print([fields, ...rows.map((row) => fields.map((field) => row[field]))].map(csvLine).join('\n'));
  else if (json) for (const row of rows) print(jsonLine(row));
  return Boolean(json || csv);
}

function printGuests(format: Format, command: Command): void {
  const guests = toolsOf(command).guests();
  if (printData(guests, [], format)) return;
  const when = (time: Date) => `${today(time)} ${time.toTimeString().slice(0, 5)}`;
  const rows = guests.map(({ name, here, lastSeen, keys, removed }) => [
    printable(name),
    here ? 'here now' : lastSeen ? when(new Date(lastSeen)) : '',
    `${keys}`,
    removed ? 'removed' : '',
  ]);
  const table = tabulate([['Name', 'Last seen', 'Keys', ''], ...rows], [0, 1, 3]).join('\n');
  const here = guests.filter((guest) => guest.here).length;
  print(guests.length > 0 ? `${table}\n\n${counted(guests.length, 'guest')}, ${here} here` : 'Nobody has come yet.');
}

/** Each guest's quickest clear, at any difficulty and speed, and then those who have none. */
function printMapResults(tools: HostTools, argument: string, format: Format): void {
  const map = openMap(argument, tools.setup.home);
  const courses = DIFFICULTIES.map((difficulty) => courseOf(map, tools.setup.config, difficulty));
  const parOf = new Map<Course, Par>();
  const guests = tools.guests().flatMap(({ name, removed }) => {
    const records = tools.recordsOf(name);
    const bests = courses.flatMap((course) => {
      const rows = records.book.leaderboard(course);
      if (rows.length > 0 && !parOf.has(course)) parOf.set(course, parNow(course.board, course.rules));
      return withRowMedals(rows, course, parOf.get(course));
    });
    const tries = sum(courses.map((course) => records.attemptsOn(course).length));
    const time = (row: Row | undefined) => row?.halfTicks ?? Number.MAX_SAFE_INTEGER;
    const [best] = bests.sort((one, other) => time(one) - time(other));
    return removed ? [] : [{ name, tries, best: best as Row | undefined, time: time(best) }];
  });
  const rows = sortTable(guests, (one, other) => one.time - other.time).map(({ name, tries, best, time }) => ({
    rank: best ? 1 + guests.filter((other) => other.time < time).length : null,
    name,
    cleared: best !== undefined,
    tries,
    score: best?.score ?? null,
    milliseconds: (best && millisecondsOf(best)) ?? null,
    medal: best?.medal ?? null,
    difficulty: best?.course?.difficulty ?? null,
    speed: best?.speed ?? null,
    date: best?.date ?? null,
  }));
  const fields = ['rank', 'name', 'cleared', 'tries', 'score', 'milliseconds', 'medal', 'difficulty', 'speed', 'date'];
  if (printData(rows, fields, format)) return;
  const cells = rows.map(({ rank, name, tries, score, milliseconds, medal, difficulty, speed }) =>
    [
      rank,
      printable(name),
      tries,
      score,
      milliseconds ? timeText(milliseconds) : tries > 0 ? 'not cleared' : 'not tried',
      medal,
      difficulty,
      speed,
    ].map((cell) => `${cell ?? ''}`),
  );
  const table = tabulate(
    [['#', 'Name', 'Tries', 'Score', 'Time', 'Medal', 'Difficulty', 'Speed'], ...cells],
    [1, 4, 5, 6, 7],
  );
  print(`${printable(map.name)}\n\n${rows.length > 0 ? table.join('\n') : 'Nobody has come yet.'}`);
}

/** Oldest first, each with its standings. */
function printCups(tools: HostTools, format: Format): void {
  const cups = tools.cups();
  const rows = cups.flatMap(({ number, date, cup }) => {
    const about = { cup: number, title: cup.title, date, rounds: cup.rounds.length, maps: cup.courses.length };
    return cup.standings().map((standing) => ({ ...about, ...standing }));
  });
  const fields = ['cup', 'title', 'date', 'rounds', 'maps', 'rank', 'name', 'points', 'cleared', 'milliseconds'];
  if (printData(rows, fields, format)) return;
  const tables = cups.map(({ number, date, cup }) => {
    const cells = cup
      .standings()
      .map(({ rank, name, points, cleared, milliseconds }) => [
        `${rank}`,
        printable(name),
        `${points}`,
        `${cleared}`,
        cleared > 0 ? timeText(milliseconds) : '-',
      ]);
    const heading = `${number}. ${printable(cup.title)}, ${printable(date)}, after ${cup.rounds.length} of ${counted(cup.courses.length, 'round')}`;
    return [heading, ...tabulate([['#', 'Name', 'Points', 'Cleared', 'Time'], ...cells], [1])].join('\n');
  });
  print(tables.join('\n\n') || "No cup has been raced yet. For one map's results, add --map.");
}

export function addHostCommands(arcade: Command): void {
  const onName = (
    name: string,
    description: string,
    act: (tools: HostTools, typed: string) => Promise<string> | string,
  ) =>
    arcade
      .command(name)
      .description(description)
      .argument('<name>', 'as "mazer arcade guests" lists it; quote one with spaces')
      .addHelpText('after', examples(`mazer arcade ${name} "Ann Lee"`))
      .action(async (typed: string, _: object, command: Command) =>
        print(printable(await act(toolsOf(command), typed))),
      );
  arcade
    .command('guests')
    .description('list the names, who is here, and when each was last seen')
    .option('--json', 'print one JSON object for each guest')
    .addHelpText('after', examples('mazer arcade guests'))
    .action(printGuests);
  arcade
    .command('results')
    .description("print the cups, or each guest's best and tries on one map")
    .option('--map <map>', 'a file, or a name from "mazer map list"')
    .option('--json', 'print one JSON object for each row')
    .addOption(new Option('--csv', 'print a table for a spreadsheet').conflicts('json'))
    .addHelpText('after', examples('mazer arcade results', 'mazer arcade results --map spiral --csv > spiral.csv'))
    .action(({ map, ...format }: Format & { map?: string }, command: Command) =>
      map === undefined ? printCups(toolsOf(command), format) : printMapResults(toolsOf(command), map, format),
    );
  onName('remove', 'disconnect and bar a guest, and set their records and maps aside', async (tools, typed) => {
    const { name, count } = await tools.remove(typed);
    return `${name} is removed, and ${counted(count, 'record')} set aside. "mazer arcade restore" undoes it.`;
  });
  onName('restore', 'let a removed guest back in, with their records', async (tools, typed) => {
    const { name, count } = await tools.restore(typed);
    return `${name} may come back, and has ${counted(count, 'record')} in the club again.`;
  });
  onName(
    'free',
    "forget a name's keys and PIN, and keep its records",
    (tools, typed) => `${tools.free(typed)} is free. Whoever next comes in under it has its records, and a new PIN.`,
  );
  arcade.addHelpText('after', `\nThey work while the server runs.\n${examples('mazer arcade guests')}`);
}
