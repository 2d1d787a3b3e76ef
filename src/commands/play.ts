import type { Command } from 'commander';
import { InputError } from '../core/input-error';
import type { Difficulty, Speed } from '../mazer/rules/rules';
import { type Replay, replayProblem } from '../mazer/run/replay';
import { parseReplay } from '../mazer/run/replay-text';
import { defaultMap } from '../store/config/load';
import { findMap, mapOf } from '../store/library';
import { displayName, readText } from '../system/read-text';
import { difficultyOption, examples, setupOf, speedOption } from './options';

interface PlayFlags {
  readonly speed?: Speed;
  readonly difficulty?: Difficulty;
}

/** No map holds a brace, so the text tells a replay from a map whatever the file is called. */
const isReplay = (text: string): boolean => text.trimStart().startsWith('{');

function rivalIn(text: string, file: string, { difficulty }: PlayFlags): Replay {
  const rival = parseReplay(text, file);
  const problem = replayProblem(rival);
  if (problem) throw new InputError(`the replay does not hold: ${problem}`, { file });
  if (difficulty && difficulty !== rival.difficulty) {
    throw new InputError(`a replay is raced on its own rules, which are ${rival.difficulty}; leave out --difficulty`, {
      file,
    });
  }
  return rival;
}

async function play(name: string | undefined, flags: PlayFlags, command: Command): Promise<void> {
  const setup = setupOf(command);
  const source = name === undefined ? defaultMap(setup) : findMap(name, setup.home);
  const text = source.path === undefined ? '' : readText(source.path);
  const rival = isReplay(text) ? rivalIn(text, displayName(source.path ?? ''), flags) : undefined;
  const map = rival ? { name: rival.name, board: rival.board } : mapOf(source, () => text);
  const { launch } = await import('../ui/launch');
  await launch(setup, (app) => app.go.play(map, rival && { under: rival, rival, speed: flags.speed ?? rival.speed }));
}

export function addPlay(program: Command): void {
  program
    .command('play')
    .description('play Mazer, or race a replay')
    .argument('[map]', 'a file, a name from "mazer map list", a generated maze\'s name, or a replay to race')
    .addOption(speedOption())
    .addOption(difficultyOption())
    .addHelpText(
      'after',
      examples('mazer play', 'mazer play castle --speed fast --difficulty hard', 'mazer play run.json --player Ada'),
    )
    .action(play);
}
