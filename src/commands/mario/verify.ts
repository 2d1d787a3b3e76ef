import { type Command, Option } from 'commander';
import { located } from '../../core/input-error';
import { jsonLine } from '../../core/json';
import { counted, printable } from '../../core/text';
import type { Report } from '../../mario/verify/report/report';
import { judgeTogether, verdictsJson } from '../../mario/verify/report/report';
import { type FolderLogs, summarise, summaryCsv, summaryText } from '../../mario/verify/report/summary';
import { verdictsText } from '../../mario/verify/report/text';
import { loadWorld, resolveWorld } from '../../store/library';
import { LogFinder } from '../../store/log-folders';
import { print } from '../../system/process/standard-output';
import { STANDARD_STREAM } from '../../system/read-text';
import { expandWildcards } from '../../system/typed-path';
import { examples } from '../options';

interface VerifyFlags {
  readonly world?: string;
  readonly strict?: boolean;
  readonly all?: boolean;
  readonly summary?: boolean;
  readonly csv?: boolean;
  readonly json?: boolean;
}

const MOST_SKIPPED_NAMED = 5;

function printReports(reports: readonly Report[], { json, all }: VerifyFlags): boolean {
  const verdicts = judgeTogether(reports);
  for (const { file, problems } of reports.filter(({ readable }) => !readable)) {
    console.error(located({ file, line: problems[0].line ?? undefined }, problems[0].message));
  }
  print(json ? verdictsJson(verdicts) : verdictsText(verdicts, all));
  return verdicts.ok;
}

function printSummary(folders: readonly FolderLogs[], { json, csv }: VerifyFlags): boolean {
  const rows = folders.map(summarise);
  const width = process.stdout.isTTY ? process.stdout.columns || 80 : Infinity;
  print(json ? rows.map(jsonLine).join('\n') : csv ? summaryCsv(rows) : summaryText(rows, width));
  return rows.every(({ ok }) => ok);
}

function noteSkipped(skipped: readonly string[]): void {
  if (skipped.length === 0) return;
  const names = skipped.slice(0, MOST_SKIPPED_NAMED).join(', ') + (skipped.length > MOST_SKIPPED_NAMED ? ', ...' : '');
  console.error(printable(`note: skipped ${counted(skipped.length, 'file')} with no move to be read: ${names}`));
}

export function verify(paths: readonly string[], flags: VerifyFlags, command: Command): void {
  if ([...paths, flags.world].filter((path) => path === STANDARD_STREAM).length > 1) {
    command.error('error: standard input can be read only once; give "-" for one file at most');
  }
  const world = flags.world === undefined ? undefined : loadWorld(resolveWorld(flags.world)).world;
  const finder = new LogFinder({ world, strict: flags.strict });
  for (const path of paths.flatMap((path) => expandWildcards(path))) finder.add(path);
  noteSkipped(finder.skipped);
  const isOk = flags.summary ? printSummary(finder.folders, flags) : printReports(finder.reports, flags);
  if (!isOk) process.exitCode = 1;
}

export function addMarioVerify(mario: Command): void {
  mario
    .command('verify')
    .description("check logs, from any program, against Mario's rules")
    .argument('<log...>', 'log files, folders of them, or - for standard input')
    .option('--world <world>', 'the world that was played: a file or a shipped name')
    .option('--strict', 'also fail a log that lacks its opening levels or its grids')
    .option('--all', 'print every problem, not only the first three of each log')
    .option('--summary', 'print one row for each folder, with odds of its own')
    .addOption(new Option('--csv', 'print the summary for a spreadsheet').implies({ summary: true }).conflicts('json'))
    .option('--json', 'print one JSON object for each log, or with --summary for each folder')
    .addHelpText(
      'after',
      examples(
        'mazer mario verify game.log',
        'mazer mario verify logs/*.txt --world world.txt',
        'mazer mario verify class --strict --summary',
      ),
    )
    .action(verify);
}
