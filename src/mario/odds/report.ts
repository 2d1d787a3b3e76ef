import { sum } from '../../core/numbers';
import { bar, csvLine, tabulate } from '../../core/table';
import { counted, grouped, printable } from '../../core/text';
import { valuesOf, WORLD_FIELDS, type World, type WorldField } from '../world/world';
import { type Bin, type Odds, percent } from './summary';
import { ENEMIES } from './tally';

const LINE_WIDTH = 78;
const MOST_LOSS_ROWS = 12;

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

export const describeWorld = (world: World, seed: string): string =>
  `World ${valuesOf(world).join(' ')}, seed ${printable(seed)}`;

const describeInterval = ({ winRateInterval: [low, high] }: Odds): string => `${percent(low)} to ${percent(high)}`;

const describeMean = ({ meanMoves }: Odds): string => {
  const [whole, fraction] = meanMoves.toFixed(meanMoves < 100 ? 2 : 1).split('.');
  return `${grouped(Number(whole))}.${fraction}`;
};

const binLabel = ({ from, to }: Bin): string => (from === to ? grouped(from) : `${grouped(from)}-${grouped(to)}`);

/** Where games were lost and to whom, as shares of all games: a heading, the levels in a few rows, and a total. */
export function lossTable({ losses, games }: Odds, mostRows = MOST_LOSS_ROWS): string[][] {
  const line = (label: string, levels: Odds['losses']) => {
    const counts = ENEMIES.map((enemy) => sum(levels.map((level) => level[enemy])));
    return [label, ...[...counts, sum(counts)].map((count) => (count === 0 ? '-' : percent(count / games, 1)))];
  };
  const last = losses.at(-1)?.level ?? 0;
  const span = Math.ceil(last / mostRows);
  const rows = Array.from({ length: last === 0 ? 0 : Math.ceil(last / span) }, (_, index) => {
    const [from, to] = [index * span + 1, Math.min(last, (index + 1) * span)];
    return line(
      from === to ? `${from}` : `${from}-${to}`,
      losses.filter(({ level }) => level >= from && level <= to),
    );
  });
  return [['Level', 'Goomba', 'Koopa', 'Boss', 'All'], ...rows, line('All', losses)];
}

function lengthLines(odds: Odds, unicode: boolean): string[] {
  const { histogram, percentiles, games } = odds;
  const tallest = Math.max(...histogram.map((bin) => bin.games));
  const marks = Object.entries(percentiles).map(([name, moves]) => `${name.slice(1)}%: ${grouped(moves)}`);
  return [
    `Moves: mean ${describeMean(odds)}, median ${grouped(odds.medianMoves)}, most ${grouped(odds.maxMoves)}`,
    `Percentiles  ${marks.join('  ')}`,
    ...indented(
      tabulate(
        histogram.map((bin) => [binLabel(bin), percent(bin.games / games, 1), bar(bin.games / tallest, 40, unicode)]),
        [2],
      ),
    ),
  ];
}

/** Everything about one world. `watchCommand` gives the command that shows a game. */
export function oddsReport(odds: Odds, unicode: boolean, watchCommand: (game: number) => string): string[] {
  const { win, loss, longest } = odds.examples;
  const examples = Object.entries({ 'a win': win, 'a loss': loss, 'the longest': longest }).flatMap(([name, game]) =>
    game === null ? [] : [[name, watchCommand(game)]],
  );
  const losses = ['Lost where and to whom, as shares of all games', ...indented(tabulate(lossTable(odds)))];
  return [
    `Mario won ${grouped(odds.wins)} of ${counted(odds.games, 'game')}${odds.partial ? ' (partial)' : ''}`,
    `Win rate ${percent(odds.winRate)}, 95% interval ${describeInterval(odds)}`,
    '',
    ...lengthLines(odds, unicode),
    '',
    ...(odds.losses.length > 0 ? losses : ['No game was lost.']),
    '',
    'Games to watch',
    ...indented(tabulate(examples, [0, 1])),
  ];
}

/** A row for each point, with its win rate as a bar. */
export function sweepTable(rows: readonly Odds[], fields: readonly WorldField[], unicode: boolean): string[] {
  const figuresOf = (odds: Odds) => [percent(odds.winRate), describeInterval(odds), describeMean(odds)];
  const [heading, ...lines] = tabulate([
    [...fields, 'win rate', '95% interval', 'mean moves'],
    ...rows.map((odds) => [...fields.map((field) => `${odds.world[field]}`), ...figuresOf(odds)]),
  ]);
  const width = Math.max(10, LINE_WIDTH - heading.length - 3);
  const chart = ({ winRate, partial, games }: Odds) =>
    `|${bar(winRate, width, unicode).padEnd(width)}|${partial ? ` partial: ${counted(games, 'game')}` : ''}`;
  return [`${heading}  0%${'100%'.padStart(width)}`, ...lines.map((line, index) => `${line}  ${chart(rows[index])}`)];
}

const CSV_FIGURES: Readonly<Record<string, (odds: Odds) => number | boolean | null>> = {
  games: (odds) => odds.games,
  wins: (odds) => odds.wins,
  winRate: (odds) => odds.winRate,
  winRateLow: (odds) => odds.winRateInterval[0],
  winRateHigh: (odds) => odds.winRateInterval[1],
  meanMoves: (odds) => odds.meanMoves,
  medianMoves: (odds) => odds.medianMoves,
  p5Moves: (odds) => odds.percentiles.p5,
  p95Moves: (odds) => odds.percentiles.p95,
  maxMoves: (odds) => odds.maxMoves,
  winGame: (odds) => odds.examples.win,
  lossGame: (odds) => odds.examples.loss,
  longestGame: (odds) => odds.examples.longest,
  partial: (odds) => odds.partial,
};

export const CSV_HEADING = [...WORLD_FIELDS, ...Object.keys(CSV_FIGURES), 'seed'].join(',');

export const csvRow = (odds: Odds): string =>
  csvLine([...valuesOf(odds.world), ...Object.values(CSV_FIGURES).map((figure) => figure(odds)), odds.seed]);
