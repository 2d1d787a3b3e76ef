import type { Command } from 'commander';
import { loadDefaultWorld, loadWorld, resolveWorld } from '../store/library';
import { freshSeed } from '../system/fresh-seed';
import { examples, gameOption, seedOption, setupOf } from './options';

interface WatchOptions {
  readonly seed?: string;
  readonly game: number;
}

async function watch(
  name: string | undefined,
  { seed = freshSeed(), game }: WatchOptions,
  command: Command,
): Promise<void> {
  const world = name === undefined ? loadDefaultWorld() : loadWorld(resolveWorld(name));
  const { launch } = await import('../ui/launch');
  await launch(setupOf(command), (app) => app.go.watchMario(world, seed, game));
}

export function addMarioWatch(mario: Command): void {
  mario
    .command('watch')
    .description('watch one game live')
    .argument('[world]', 'a world file, or a shipped name such as gauntlet')
    .addOption(seedOption())
    .addOption(gameOption())
    .addHelpText('after', examples('mazer mario watch', 'mazer mario watch gauntlet --seed 7 --game 12'))
    .action(watch);
}
