import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { InputError } from '../core/input-error';
import { nearestWord, printable } from '../core/text';
import { readName } from '../mazer/results/player';
import { findHome } from '../store/home';
import { refuseFlagsKeptByNpm, withPlainSeed } from '../system/process/shell-words';
import { writeOutput } from '../system/process/standard-output';
import { launch } from '../ui/launch';
import { addHostCommands } from './arcade/host';
import { addServe } from './arcade/serve';
import { addMapCheck } from './map/check';
import { addMapEdit } from './map/edit';
import { addMapImport } from './map/import';
import { addMapList } from './map/list';
import { addMapNew } from './map/new';
import { addMarioOdds } from './mario/odds';
import { addMarioRun, refuseUnknownMarioCommand } from './mario/run';
import { addMarioTest } from './mario/test';
import { addMarioVerify } from './mario/verify';
import { addMarioWatch } from './mario/watch';
import { examples, readWith, setupOf } from './options';
import { addDaily, addPlay, addReplay, addVersus } from './play';
import { addScores, addStandings } from './scores';

const WRONG_USAGE = 2;

function whereThingsAre(program: Command): string {
  const { config, scores, maps, replays } = findHome(program.opts());
  const places = Object.entries({ settings: config, scores, maps, replays });
  const lines = places.map(([name, path]) => `  ${name.padEnd(9)} ${printable(path)}`);
  return ['', 'Your files (MAZER_HOME moves them all):', ...lines].join('\n');
}

function refuseUnknownCommand(program: Command): void {
  const [word] = program.args;
  const nearest = nearestWord(
    word,
    program.commands.map((command) => command.name()),
  );
  program.error(`error: unknown command '${word}'; did you mean ${nearest}?`);
}

function buildProgram(): Command {
  const program: Command = new Command('mazer')
    .description(`${description}. With no command, it opens the menu.`)
    .version(version)
    .option('--config <file>', 'read the settings from this file')
    .option('--scores <file>', 'keep the overall top ten in this file')
    .option('--player <name>', 'play under this name, without being asked', readWith(readName))
    .option('--club <dir>', 'share records through this folder')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: writeOutput,
      outputError: (text, write) => write(text.split('\n').map(printable).join('\n')),
    })
    .showHelpAfterError('(add --help for usage and an example)')
    .helpCommand(true)
    .exitOverride()
    .addHelpText('after', examples('mazer', 'mazer play spiral --speed fast', 'mazer mario run classic mazer.log'))
    .addHelpText('after', () => whereThingsAre(program));

  const arcade = new Command('arcade')
    .copyInheritedSettings(program)
    .description("see to an arcade's guests and results");
  addHostCommands(arcade);
  const map = new Command('map')
    .copyInheritedSettings(program)
    .description('list, check, generate, edit and import maps');
  const mario = new Command('mario')
    .copyInheritedSettings(program)
    .description('run, watch and study the Mario simulation');
  for (const add of [addPlay, addDaily, addVersus, addServe, addScores, addStandings, addReplay]) add(program);
  for (const add of [addMapList, addMapCheck, addMapNew, addMapEdit, addMapImport]) add(map);
  for (const add of [addMarioRun, addMarioWatch, addMarioOdds, addMarioVerify, addMarioTest]) add(mario);
  map.addHelpText('after', examples('mazer map new cave.txt --style caves', 'mazer map check cave.txt'));
  mario.addHelpText('after', examples('mazer mario watch', 'mazer mario odds classic --sweep lives=1..5'));
  mario.on('command:*', () => refuseUnknownMarioCommand(mario));

  // Last, because commands inherit this setting when they are added.
  return program
    .addCommand(arcade)
    .addCommand(map)
    .addCommand(mario)
    .allowExcessArguments()
    .action(() => (program.args.length > 0 ? refuseUnknownCommand(program) : launch(setupOf(program))));
}

const flagsOf = ({ options, commands }: Command): string[] => [
  ...options.flatMap(({ long }) => long ?? []),
  ...commands.flatMap(flagsOf),
];

/** `words` are those after `mazer`. A failure is printed, and sets the process's exit code. */
export async function runCommandLine(words: readonly string[]): Promise<void> {
  const program = buildProgram();
  try {
    refuseFlagsKeptByNpm(flagsOf(program));
    await program.parseAsync(withPlainSeed(words), { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
    else if (error instanceof InputError) {
      console.error(error.message);
      process.exitCode = 1;
    } else throw error;
  }
}
