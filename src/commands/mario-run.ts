import { type Command, InvalidArgumentError, Option } from 'commander';
import { InputError } from '../core/input-error';
import { printable } from '../core/text';
import { MarioGame } from '../mario/game';
import { endingLine } from '../mario/log';
import { freshSeed } from '../system/fresh-seed';
import { loadWorld, resolveWorld } from '../system/library';
import { checkLogSize, formatSize, isStandardOutput, parseSize, writeLog } from '../system/log-file';
import { STANDARD_STREAM } from '../system/read-text';
import { isSameFile } from '../system/write-file';
import { examples, gameOption, seedOption } from './options';
import { Progress } from './progress';

const DEFAULT_MAX_SIZE = '2GB';

interface RunOptions {
  readonly seed?: string;
  readonly game: number;
  readonly grids: boolean;
  readonly maxSize: number;
}

function readSize(text: string): number {
  const bytes = parseSize(text);
  if (bytes === undefined) throw new InvalidArgumentError('Use a size such as 500MB or 4GB.');
  return bytes;
}

async function run(
  worldName: string,
  log: string,
  { seed = freshSeed(), game, grids, maxSize }: RunOptions,
): Promise<void> {
  const worldPath = resolveWorld(worldName);
  const options = { world: loadWorld(worldPath).world, seed, game, grids };
  if (isSameFile(worldPath === STANDARD_STREAM ? '/dev/stdin' : worldPath, log)) {
    throw new InputError('this is the world file, and the log would replace it; give the log another name', {
      file: log,
    });
  }
  const size = checkLogSize(log, options, maxSize);
  const progress = new Progress();
  await writeLog(log, options, (bytes) => progress.show(bytes / size, formatSize(bytes))).finally(() =>
    progress.clear(),
  );

  const played = new MarioGame(options);
  played.advance(Infinity);
  const say = isStandardOutput(log) ? console.error : console.log;
  say(endingLine(played.state));
  say(printable(`Seed: ${seed}${game > 0 ? `, game ${game}` : ''}`));
  if (!isStandardOutput(log)) say(printable(`Log: ${log} (${formatSize(size)})`));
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
    .addHelpText(
      'after',
      examples('mazer mario run world.txt game.log', 'mazer mario run classic - --seed 7 --no-grids'),
    )
    .action(run);
}
