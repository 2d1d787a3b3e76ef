import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { jsonLine } from '../../core/json';
import { counted, grouped } from '../../core/text';
import { CSV_HEADING, csvRow, describeWorld, oddsReport, sweepTable } from '../../mario/odds/report';
import type { Odds } from '../../mario/odds/summary';
import { parseSweep, type Sweep, sweepWorlds } from '../../mario/odds/sweep';
import { spelledOut, type World } from '../../mario/world/world';
import { listWorlds, loadWorld, resolveWorld } from '../../store/library';
import { freshSeed } from '../../system/ids';
import { commandLine } from '../../system/process/shell-words';
import { statusOf } from '../../system/process/signals';
import { print } from '../../system/process/standard-output';
import { DEFAULT_GAMES, OddsRun } from '../../workers/odds-runner';
import { ThreadPool } from '../../workers/thread-pool';
import { examples, headlessUnicode, MOST_GAMES, readWith, seedOption, wholeNumber } from '../options';
import { Progress } from '../progress';

const MOST_THREADS = 256;

interface OddsOptions {
  readonly games: number;
  readonly seed?: string;
  readonly threads?: number;
  readonly sweep?: readonly Sweep[];
  readonly json?: boolean;
  readonly csv?: boolean;
}

function addSweep(text: string, earlier: readonly Sweep[] = []): Sweep[] {
  const sweep = readWith(parseSweep)(text);
  if (earlier.some(({ field }) => field === sweep.field))
    throw new InvalidArgumentError(`Sweep ${sweep.field} only once.`);
  return [...earlier, sweep];
}

/** A file can be changed or left behind, and a pipe is read once. So a world that is not shipped is spelled out. */
const lastingName = (path: string, world: World): string =>
  listWorlds().find((shipped) => shipped.path === path)?.name ?? spelledOut(world);

async function reportOdds(worldName: string, options: OddsOptions, command: Command): Promise<void> {
  const { games, seed = freshSeed(), threads = availableParallelism(), sweep = [], json, csv } = options;
  const path = resolveWorld(worldName);
  const base = loadWorld(path).world;
  const worlds = sweepWorlds(base, sweep);
  const fields = sweep.map(({ field }) => field);
  const watch = (game: number) =>
    commandLine(['mario', 'watch', lastingName(path, base), '--seed', seed, '--game', `${game}`]);
  const unicode = headlessUnicode(command);
  const progress = new Progress(unicode);
  const rows: Odds[] = [];
  let played = 0;

  const onOdds = (odds: Odds) => {
    progress.clear();
    if (json || csv) print(json ? jsonLine(odds) : csvRow(odds));
    else if (fields.length > 0) rows.push(odds);
    else print(oddsReport(odds, unicode, watch).join('\n'));
  };
  const onProgress = (count: number) => {
    played = count;
    progress.show(count / (games * worlds.length), counted(count, 'game'));
  };
  const run = new OddsRun(new ThreadPool('odds', threads), { worlds, seed, games, onOdds, onProgress });
  // Not `once`: under npm, one Ctrl-C arrives twice.
  const stop = () => run.stop();
  process.on('SIGINT', stop);
  if (!json)
    print(
      csv
        ? CSV_HEADING
        : `${describeWorld(base, seed)}${fields.length > 0 ? `, ${counted(games, 'game')} a point` : ''}\n`,
    );
  await run.finished.finally(() => progress.clear());
  process.off('SIGINT', stop);

  if (rows.length > 0) print(sweepTable(rows, fields, unicode).join('\n'));
  if (played === games * worlds.length) return;
  console.error(
    `Interrupted: these results are partial, from ${grouped(played)} of ${grouped(games * worlds.length)} games.`,
  );
  process.exitCode = statusOf('SIGINT');
}

export function addMarioOdds(mario: Command): void {
  mario
    .command('odds')
    .description('play many games and report the odds')
    .argument('<world>', 'a world file, a shipped name such as classic, or - for standard input')
    .option(
      '--games <count>',
      'games to play, at each point',
      wholeNumber({ least: 1, most: MOST_GAMES }),
      DEFAULT_GAMES,
    )
    .addOption(seedOption())
    .option(
      '--threads <count>',
      'worker threads (default: one for each core)',
      wholeNumber({ least: 1, most: MOST_THREADS }),
    )
    .option(
      '--sweep <name=values>',
      'vary levels, size, lives, coins, nothing, goombas, koopas or mushrooms; repeat it to cross them',
      addSweep,
    )
    .addOption(new Option('--json', 'print one JSON object for each point').conflicts('csv'))
    .option('--csv', 'print one CSV row for each point')
    .addHelpText(
      'after',
      examples(
        'mazer mario odds classic --games 1000000',
        'mazer mario odds classic --sweep koopas=0..40:5 --sweep size=5,10,20 --csv',
      ),
    )
    .action(reportOdds);
}
