import { type Command, InvalidArgumentError } from 'commander';
import { jsonLine } from '../../core/json';
import { counted } from '../../core/text';
import { staysInRunFolder } from '../../exam/command';
import { TestedProgram } from '../../exam/program';
import { resultText } from '../../mario/exam/result-text';
import { dieOf, FATAL_SIGNALS } from '../../system/process/signals';
import { print } from '../../system/process/standard-output';
import { STANDARD_STREAM } from '../../system/read-text';
import { examples, headlessUnicode, wholeNumber } from '../options';
import { Progress } from '../progress';

const DEFAULT_SECONDS = 10;
const LEAST_ROWS = 24;

interface TestOptions {
  readonly worldFile: string;
  readonly logFile: string;
  readonly timeLimit: number;
  readonly input?: string;
  readonly all?: boolean;
  readonly json?: boolean;
}

function fileName(text: string): string {
  if (staysInRunFolder(text)) return text;
  throw new InvalidArgumentError('Use a name such as input.txt or ../input.txt: each run has a folder of its own.');
}

function checkUsage([program]: string[], { worldFile, logFile }: TestOptions, command: Command): void {
  if (program.startsWith('-')) command.error(`error: unknown option '${program}'`);
  if (program === '') command.error('error: the command is empty');
  if (worldFile === logFile || worldFile === STANDARD_STREAM) {
    command.error('error: --world-file must name a file, and not the same one as --log-file');
  }
}

async function test(words: string[], options: TestOptions, command: Command): Promise<void> {
  checkUsage(words, options, command);
  const progress = new Progress(headlessUnicode(command));
  const names = { world: options.worldFile, log: options.logFile };
  const program = new TestedProgram(words, names, options.timeLimit, options.input);
  const interrupt = (signal: NodeJS.Signals) => {
    program.close();
    progress.clear();
    dieOf(signal);
  };
  for (const signal of FATAL_SIGNALS) process.on(signal, interrupt);
  const result = await program
    .examine((share, runs) => progress.show(share, counted(runs, 'run')))
    .finally(() => {
      progress.clear();
      for (const signal of FATAL_SIGNALS) process.off(signal, interrupt);
    });

  if (!result.ok) process.exitCode = 1;
  // One row is left for the prompt.
  const rows = Math.max(LEAST_ROWS, process.stdout.rows || 0) - 1;
  print(options.json ? jsonLine(result) : resultText(result, rows, options.all));
}

export function addMarioTest(mario: Command): void {
  mario
    .command('test')
    .description('run your own Mario program on many worlds, and say what to fix')
    .usage('[options] -- <command...>')
    .argument('<command...>', 'how to run it; {world} and {log} stand for the two files, or else both are appended')
    .option(
      '--world-file <name>',
      'the name of the world file, for a program that has a fixed one',
      fileName,
      'world.txt',
    )
    .option('--log-file <name>', 'the same for the log; standard output is read too', fileName, 'log.txt')
    .option('--time-limit <seconds>', 'for one short game', wholeNumber({ least: 1, most: 3600 }), DEFAULT_SECONDS)
    .option('--input <text>', 'what to type for a program that asks; \\n, {world} and {log} may stand in it')
    .option('--all', 'print every problem, not only the first three, and every rule')
    .option('--json', 'print one JSON object')
    // PowerShell can drop the --, and the program's own flags then look like ours.
    .allowUnknownOption()
    .addHelpText(
      'after',
      examples(
        'mazer mario test -- ./mario',
        'mazer mario test -- python3 mario.py --in "{world}" --out "{log}"',
        'mazer mario test --world-file input.txt --log-file output.txt -- ./a.out',
      ),
    )
    .action(test);
}
