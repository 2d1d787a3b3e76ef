import { type Command, Option } from 'commander';
import { examples } from '../options';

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
    // Loaded only now, so that no other command pays for compiling the log reader's patterns.
    .action(async (paths, options, command) => (await import('./verify-action')).verify(paths, options, command));
}
