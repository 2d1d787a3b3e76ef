import { type Command, InvalidArgumentError, Option } from 'commander';
import { distance } from 'fastest-levenshtein';
import { InputError } from '../../core/input-error';
import { nearestWord, printable } from '../../core/text';
import { endingLine } from '../../mario/log/log';
import { type GameId, MarioGame } from '../../mario/rules/game';
import { loadWorld, resolveWorld } from '../../store/library';
import { checkLogSize, formatSize, isFreeForLog, parseSize, printLog, writeLog } from '../../store/log-file';
import { freshSeed } from '../../system/ids';
import { commandLine } from '../../system/process/shell-words';
import { print } from '../../system/process/standard-output';
import { STANDARD_STREAM } from '../../system/read-text';
import { isSameFile } from '../../system/write-file';
import { examples, gameOption, headlessUnicode, seedOption } from '../options';
import { Progress } from '../progress';

const DEFAULT_MAX_SIZE = '2GB';

interface RunOptions {
  readonly seed?: string;
  readonly game: number;
  readonly grids: boolean;
  readonly maxSize: number;
  readonly force?: boolean;
}

function readSize(text: string): number {
  const bytes = parseSize(text);
  if (bytes === undefined) throw new InvalidArgumentError('Use a size such as 500MB or 4GB.');
  return bytes;
}

function outcomeOf(id: GameId): string {
  const game = new MarioGame(id);
  game.advance(Infinity);
  return `${endingLine(game.state)}\nSeed: ${printable(id.seed)}${id.game > 0 ? `, game ${id.game}` : ''}`;
}

async function run(
  worldName: string,
  log: string,
  { seed = freshSeed(), game, grids, maxSize, force }: RunOptions,
  command: Command,
): Promise<void> {
  const worldPath = resolveWorld(worldName);
  const options = { world: loadWorld(worldPath).world, seed, game, grids };
  if (isSameFile(worldPath === STANDARD_STREAM ? '/dev/stdin' : worldPath, log)) {
    throw new InputError('this is the world file, and the log would replace it; give the log another name', {
      file: log,
    });
  }
  const expected = checkLogSize(log, options, maxSize);
  if (log === STANDARD_STREAM || log === '/dev/stdout') {
    await printLog(options);
    console.error(outcomeOf(options));
    return;
  }
  if (!force && !isFreeForLog(log)) {
    const reason = 'this file is not a log that Mazer wrote; choose another name, or add --force to replace it';
    throw new InputError(reason, { file: log });
  }
  const progress = new Progress(process.stderr.isTTY && headlessUnicode(command));
  const onProgress = (bytes: number) => progress.show(Math.min(1, bytes / expected), formatSize(bytes));
  const size = await writeLog(log, options, onProgress).finally(() => progress.clear());
  print(`${outcomeOf(options)}\nLog: ${printable(log)} (${formatSize(size)})`);
}

export function addMarioRun(mario: Command): void {
  mario
    .command('run')
    .description('play one game and write its log')
    .argument('<world>', 'a world file, a shipped name such as classic, or - for standard input')
    .argument('<log>', 'where to write the log, or - for standard output')
    .addOption(seedOption())
    .addOption(gameOption())
    .option('--no-grids', 'leave out the grid after each move')
    .addOption(
      new Option('--max-size <size>', 'refuse a larger log')
        .argParser(readSize)
        .default(readSize(DEFAULT_MAX_SIZE), DEFAULT_MAX_SIZE),
    )
    .option('--force', 'replace a file that is not a log that Mazer wrote')
    .addHelpText(
      'after',
      examples('mazer mario run world.txt mazer.log', 'mazer mario run classic - --seed 7 --no-grids'),
    )
    .action(run);
}

const MOST_TYPOS = 2;

/** The exercise's own program takes a world and a log, so that is what a student types first. */
export function refuseUnknownMarioCommand(mario: Command): void {
  const [word, log = 'mazer.log'] = mario.args;
  const nearest = nearestWord(
    word,
    mario.commands.map((command) => command.name()),
  );
  const isMistyped = /^[a-z]+$/i.test(word) && distance(word.toLowerCase(), nearest) <= MOST_TYPOS;
  const run = commandLine(['mario', 'run', word, log.startsWith('--') ? 'mazer.log' : log]);
  const advice = isMistyped ? `did you mean ${nearest}?` : `to play a world and write its log, use run:\n  ${run}`;
  mario.error(`error: unknown command '${word}'; ${advice}`);
}
