import type { Command } from 'commander';
import type { Recording } from '../../mario/show/recording';
import { loadDefaultWorld, loadWorld, type NamedWorld, resolveWorld } from '../../store/library';
import { readWorldOrLog } from '../../store/world-or-log';
import { freshSeed } from '../../system/ids';
import { kindOfPath } from '../../system/read-text';
import { launch } from '../../ui/launch';
import { examples, gameOption, headlessUnicode, seedOption, setupOf } from '../options';
import { Progress } from '../progress';

interface WatchOptions {
  readonly seed?: string;
  readonly game: number;
  readonly world?: string;
}

function openFile(name: string | undefined, { world }: WatchOptions, command: Command): NamedWorld | Recording {
  if (name === undefined) return loadDefaultWorld();
  const path = resolveWorld(name);
  if (path !== name || !['file', 'stream'].includes(kindOfPath(path))) return loadWorld(path);
  const played = world === undefined ? undefined : loadWorld(resolveWorld(world)).world;
  const progress = new Progress(headlessUnicode(command));
  try {
    return readWorldOrLog(path, played, (share) => progress.show(share, 'reading the log'));
  } finally {
    progress.clear();
  }
}

function watch(name: string | undefined, options: WatchOptions, command: Command): void {
  const opened = openFile(name, options, command);
  const isLog = 'moves' in opened;
  if (isLog && (options.seed !== undefined || command.getOptionValueSource('game') === 'cli')) {
    command.error('error: --seed and --game choose a game of a world, but this file is a log; leave them out');
  }
  if (!isLog && options.world !== undefined) {
    command.error(
      'error: --world says which world a log was played in; to watch a world, use "mazer mario watch WORLD"',
    );
  }
  launch(setupOf(command), ({ go }) =>
    isLog ? go.watchLog(opened) : go.watchMario(opened, options.seed ?? freshSeed(), options.game),
  );
}

export function addMarioWatch(mario: Command): void {
  mario
    .command('watch')
    .description("watch a game live, or play back any program's log")
    .argument('[world|log]', 'a world file, a shipped name such as gauntlet, or a log')
    .addOption(seedOption())
    .addOption(gameOption())
    .option('--world <world>', 'for a log, the world that was played: a file or a shipped name')
    .addHelpText(
      'after',
      examples('mazer mario watch', 'mazer mario watch gauntlet --seed 7 --game 12', 'mazer mario watch game.log'),
    )
    .action(watch);
}
