import type { World } from '../world/world';
import { ENEMIES, type OddsTally } from './tally';

export const Z_95 = 1.959963984540054;
const MOST_BINS = 10;

export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly games: number;
}

export type LevelLosses = Readonly<Record<'level' | (typeof ENEMIES)[number], number>>;

/** The odds of one world. `--json` prints this as it is, so its field names are a promise. */
export interface Odds {
  readonly world: World;
  readonly seed: string;
  readonly games: number;
  readonly wins: number;
  readonly winRate: number;
  readonly winRateInterval: readonly [number, number];
  readonly meanMoves: number;
  readonly medianMoves: number;
  readonly percentiles: Readonly<Record<'p5' | 'p25' | 'p50' | 'p75' | 'p95' | 'p99', number>>;
  readonly maxMoves: number;
  readonly histogram: readonly Bin[];
  /** Only the levels on which a game was lost. */
  readonly losses: readonly LevelLosses[];
  /** Game numbers, for `--game`. */
  readonly examples: { readonly win: number | null; readonly loss: number | null; readonly longest: number };
  /** True when the run was stopped before all its games were played. */
  readonly partial: boolean;
}

/** The 95% Wilson score interval. Unlike the usual ± it stays honest near 0 and 1. */
export function wilsonInterval(wins: number, games: number): [number, number] {
  const z2 = Z_95 * Z_95;
  const centre = (wins + z2 / 2) / (games + z2);
  const half = (Z_95 * Math.sqrt((wins * (games - wins)) / games + z2 / 4)) / (games + z2);
  return [wins === 0 ? 0 : centre - half, wins === games ? 1 : centre + half];
}

/** Each length with its number of games, shortest first. */
type Lengths = readonly (readonly [moves: number, games: number])[];

/** By nearest rank: the shortest length that at least this many of the games do not pass. */
function lengthAtRank(lengths: Lengths, rank: number): number {
  let index = 0;
  for (let rest = rank - lengths[0][1]; rest > 0; rest -= lengths[index][1]) index++;
  return lengths[index][0];
}

/** Bins of a round width up to `usualLongest`. The last one takes in the long tail. */
function histogramOf(lengths: Lengths, usualLongest: number, longest: number): Bin[] {
  const [[shortest]] = lengths;
  const binsAt = (width: number) => Math.floor(usualLongest / width) - Math.floor(shortest / width) + 1;
  const roundWidths = Array.from({ length: 12 }, (_, power) => [1, 2, 5].map((digit) => digit * 10 ** power)).flat();
  const width = roundWidths.find((candidate) => binsAt(candidate) <= MOST_BINS) ?? usualLongest;
  const first = Math.floor(shortest / width);
  const counts = new Array<number>(binsAt(width)).fill(0);
  for (const [moves, games] of lengths) counts[Math.min(Math.floor(moves / width) - first, counts.length - 1)] += games;
  return counts.map((games, index) => ({
    from: Math.max(1, (first + index) * width),
    to: index === counts.length - 1 ? longest : (first + index + 1) * width - 1,
    games,
  }));
}

function lossesOf({ losses }: OddsTally): LevelLosses[] {
  const levels = new Set([...losses.keys()].map((key) => Math.floor(key / ENEMIES.length)));
  return [...levels]
    .sort((a, b) => a - b)
    .map((index) => {
      const [goomba, koopa, boss] = ENEMIES.map((_, enemy) => losses.get(index * ENEMIES.length + enemy) ?? 0);
      return { level: index + 1, goomba, koopa, boss };
    });
}

/** For a tally of at least one game. */
export function summarise(tally: OddsTally, world: World, seed: string, gamesAsked: number): Odds {
  const { games, wins } = tally;
  const lengths = [...tally.lengths].sort(([a], [b]) => a - b);
  const [p5, p25, p50, p75, p95, p99] = [5, 25, 50, 75, 95, 99].map((percent) =>
    lengthAtRank(lengths, Math.ceil((games * percent) / 100)),
  );
  const orNull = (game: number) => (game === Infinity ? null : game);
  return {
    world,
    seed,
    games,
    wins,
    winRate: wins / games,
    winRateInterval: wilsonInterval(wins, games),
    meanMoves: tally.moves / games,
    medianMoves: p50,
    percentiles: { p5, p25, p50, p75, p95, p99 },
    maxMoves: tally.mostMoves,
    histogram: histogramOf(lengths, p99, tally.mostMoves),
    losses: lossesOf(tally),
    examples: { win: orNull(tally.firstWin), loss: orNull(tally.firstLoss), longest: tally.longestGame },
    partial: games < gamesAsked,
  };
}

export const percent = (share: number, decimals = 2): string => `${(100 * share).toFixed(decimals)}%`;
