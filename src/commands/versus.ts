import type { Command } from 'commander';
import { defaultMap } from '../store/config/load';
import { mapOf, openMap } from '../store/library';
import { difficultyOption, examples, setupOf, speedOption } from './options';

async function versus(name: string | undefined, _options: object, command: Command): Promise<void> {
  const setup = setupOf(command);
  const map = name === undefined ? mapOf(defaultMap(setup)) : openMap(name, setup.home);
  const { launch } = await import('../ui/launch');
  await launch(setup, (app) => app.go.versus(map));
}

export function addVersus(program: Command): void {
  program
    .command('versus')
    .description('race a friend on one keyboard: WASD against the arrows')
    .argument('[map]', 'a file, a name from "mazer map list", or the name of a generated maze')
    .addOption(speedOption())
    .addOption(difficultyOption())
    .addHelpText('after', examples('mazer versus', 'mazer versus rooms-7 --speed fast'))
    .action(versus);
}
