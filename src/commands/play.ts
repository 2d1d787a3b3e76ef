import { type Command, InvalidArgumentError } from 'commander';
import { attempt, InputError, located } from '../core/input-error';
import { counted } from '../core/text';
import { isDay } from '../mazer/daily/calendar';
import { replayProblem } from '../mazer/race/replay';
import { parseReplay } from '../mazer/race/replay-text';
import type { Difficulty, Speed } from '../mazer/rules/rules';
import { defaultMap } from '../store/config/load';
import { findMap, gameOf, mapOf, openMap } from '../store/library';
import { recogniseMaze, resizeOffer } from '../store/maze-file';
import { print } from '../system/process/standard-output';
import { displayName, kindOfPath, readText } from '../system/read-text';
import { launch } from '../ui/launch';
import { rememberOpened } from '../ui/mazer/choose/open-map-file';
import { difficultyOption, examples, setupOf, speedOption } from './options';

interface PlayFlags {
  readonly speed?: Speed;
  readonly difficulty?: Difficulty;
}

function play(name: string | undefined, flags: PlayFlags, command: Command): void {
  const setup = setupOf(command);
  const source = name === undefined ? defaultMap(setup) : findMap(name, setup.home);
  const game = attempt(() => gameOf(source));
  if (game instanceof InputError) {
    const { path } = source;
    // A pipe cannot be read a second time.
    if (path === undefined || kindOfPath(path) !== 'file') throw game;
    const [maze, offer] = [recogniseMaze(path), resizeOffer(path)];
    if (!maze) throw offer ? new InputError(`${game.reason}; ${offer}`, game.place) : game;
    if (!maze.canImport) throw new InputError(maze.advice, { file: path });
    launch(setup, (app, files) => app.go.importMaze(files, path));
    return;
  }
  const { map, rival } = game;
  if (rival && flags.difficulty && flags.difficulty !== rival.difficulty) {
    const reason = `a replay is raced on its own rules, which are ${rival.difficulty}; leave out --difficulty`;
    throw new InputError(reason, { file: source.path && displayName(source.path) });
  }
  launch(setup, (app) => {
    rememberOpened(app, map.path);
    app.go.play(map, rival && { under: rival, rival, speed: flags.speed ?? rival.speed });
  });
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

function readDay(text: string): string {
  if (isDay(text)) return text;
  throw new InvalidArgumentError('Use a date of the calendar as YYYY-MM-DD, such as 2027-01-31.');
}

function daily({ date }: { date?: string }, command: Command): void {
  launch(setupOf(command), (app) => app.go.daily(date));
}

export function addDaily(program: Command): void {
  program
    .command('daily')
    .description("play today's maze, which is the same for everyone")
    .option('--date <date>', "another day's maze, as YYYY-MM-DD", readDay)
    .addOption(speedOption())
    .addOption(difficultyOption())
    .addHelpText('after', examples('mazer daily', 'mazer daily --date 2027-01-01'))
    .action(daily);
}

function versus(name: string | undefined, _options: object, command: Command): void {
  const setup = setupOf(command);
  const map = name === undefined ? mapOf(defaultMap(setup)) : openMap(name, setup.home);
  launch(setup, (app) => {
    rememberOpened(app, map.path);
    app.go.versus(map);
  });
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

function showReplay(path: string, { check, speed }: { check?: boolean; speed?: Speed }, command: Command): void {
  const file = displayName(path);
  const replay = parseReplay(readText(path), file);
  if (check) {
    const problem = replayProblem(replay);
    if (problem) throw new InputError(`the replay does not hold: ${problem}`, { file });
    const { score, storedScore = score, ticks, name, difficulty } = replay;
    const claim = `${storedScore} points in ${counted(ticks, 'tick')} on ${name} at ${difficulty}`;
    print(located({ file }, `confirmed: ${claim}${score === storedScore ? '' : `; its time now earns ${score}`}`));
    return;
  }
  launch(setupOf(command), (app) => app.go.watchReplay('Replay', { ...replay, speed: speed ?? replay.speed }));
}

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description('show a saved run, or confirm its score')
    .argument('<file>', 'a replay; "mazer --help" says where yours are kept')
    .option('--check', 'play it through with no screen, and confirm its score')
    .addOption(speedOption())
    .addHelpText('after', examples('mazer replay run.json', 'mazer replay run.json --check'))
    .action(showReplay);
}
