import type { Command } from 'commander';
import { attempt, InputError } from '../core/input-error';
import { type Replay, replayProblem } from '../mazer/race/replay';
import { parseReplay } from '../mazer/race/replay-text';
import type { Difficulty, Speed } from '../mazer/rules/rules';
import { defaultMap } from '../store/config/load';
import { findMap, type MapSource, mapOf, mapTextOf, type NamedMap } from '../store/library';
import { displayName, kindOfPath } from '../system/read-text';
import { difficultyOption, examples, setupOf, speedOption } from './options';

interface PlayFlags {
  readonly speed?: Speed;
  readonly difficulty?: Difficulty;
}

/** By the text and not the file's name. No map begins with a brace, and a damaged replay still names its format. */
const isReplay = (text: string): boolean => text.trimStart().startsWith('{') || text.includes('"mazer-replay"');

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

/** A map, or a replay to race on its own. */
function gameIn(source: MapSource, flags: PlayFlags): { map: NamedMap; rival?: Replay } {
  if (source.path === undefined) return { map: mapOf(source) };
  const text = mapTextOf(source);
  if (!isReplay(text)) return { map: mapOf(source, () => text) };
  const rival = rivalIn(text, displayName(source.path), flags);
  return { map: { name: rival.name, board: rival.board }, rival };
}

async function play(name: string | undefined, flags: PlayFlags, command: Command): Promise<void> {
  const setup = setupOf(command);
  const source = name === undefined ? defaultMap(setup) : findMap(name, setup.home);
  const game = attempt(() => gameIn(source, flags));
  if (game instanceof InputError) {
    const { path } = source;
    // A pipe cannot be read a second time.
    if (path === undefined || kindOfPath(path) !== 'file') throw game;
    const { recogniseMaze, resizeOffer } = await import('../store/maze-file');
    const [maze, offer] = [recogniseMaze(path), resizeOffer(path)];
    if (!maze) throw offer ? new InputError(`${game.reason}; ${offer}`, game.place) : game;
    if (!maze.canImport) throw new InputError(maze.advice, { file: path });
    await (await import('../ui/launch')).launch(setup, (app, files) => app.go.importMaze(files, path));
    return;
  }
  const { map, rival } = game;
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
