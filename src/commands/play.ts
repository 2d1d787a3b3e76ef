import type { Command } from 'commander';
import { defaultMapPath } from '../store/config/load';
import { loadMap, resolveMap } from '../store/library';
import { difficultyOption, examples, setupOf, speedOption } from './options';

async function play(name: string | undefined, _options: object, command: Command): Promise<void> {
  const setup = setupOf(command);
  const map = loadMap(name === undefined ? defaultMapPath(setup) : resolveMap(name, setup.home));
  const { launch } = await import('../ui/launch');
  await launch(setup, (app) => app.go.play(map));
}

export function addPlay(program: Command): void {
  program
    .command('play')
    .description('play Mazer')
    .argument('[map]', 'a file, or a name from "mazer map list"')
    .addOption(speedOption())
    .addOption(difficultyOption())
    .addHelpText('after', examples('mazer play', 'mazer play castle --speed fast --difficulty hard'))
    .action(play);
}
