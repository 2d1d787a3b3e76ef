import { Action } from '../action';
import type { MarioGame } from '../game';

export const ENEMIES = ['goomba', 'koopa', 'boss'] as const;
const FATAL_ACTIONS: readonly Action[] = [Action.LostToGoomba, Action.LostToKoopa, Action.LostToBoss];

/**
 * Games counted, in memory that does not grow with their number. It holds only whole numbers and lowest game
 * numbers, so tallies merge to the same result in any order: that is why the thread count makes no difference.
 */
export interface Tally {
  games: number;
  wins: number;
  moves: number;
  /** Games by `bucketOf` their length. */
  lengths: number[];
  /** Losses by `(level - 1) * 3 +` the index in `ENEMIES`. */
  losses: number[];
  /** `Infinity` while there is none. */
  firstWin: number;
  firstLoss: number;
  longestGame: number;
  mostMoves: number;
}

export const emptyTally = (): Tally => ({
  games: 0,
  wins: 0,
  moves: 0,
  lengths: [],
  losses: [],
  firstWin: Infinity,
  firstLoss: Infinity,
  longestGame: Infinity,
  mostMoves: 0,
});

// Lengths are counted exactly up to 2^16 moves. Above that, each doubling is cut into 1024 buckets.
const EXACT_BITS = 16;
const EXACT = 2 ** EXACT_BITS;
const BUCKETS = 1024;

function bucketOf(moves: number): number {
  if (moves < EXACT) return moves;
  const bits = moves.toString(2).length - 1;
  return EXACT + (bits - EXACT_BITS) * BUCKETS + Math.floor((moves / 2 ** bits - 1) * BUCKETS);
}

/** The shortest length that a bucket holds. */
export function lengthOf(bucket: number): number {
  if (bucket < EXACT) return bucket;
  return EXACT * 2 ** Math.floor((bucket - EXACT) / BUCKETS) * (1 + (bucket % BUCKETS) / BUCKETS);
}

function addTo(counts: number[], index: number, count: number): void {
  while (counts.length <= index) counts.push(0);
  counts[index] += count;
}

function noteLength(tally: Tally, game: number, moves: number): void {
  if (moves < tally.mostMoves || (moves === tally.mostMoves && game > tally.longestGame)) return;
  tally.mostMoves = moves;
  tally.longestGame = game;
}

/** Plays the games numbered from `first`. */
export function playGames(game: MarioGame, first: number, count: number): Tally {
  const tally = emptyTally();
  for (let number = first; number < first + count; number++) {
    game.start(number);
    game.advance(Infinity);
    const { outcome, moves, level, action } = game.state;
    tally.games++;
    tally.moves += moves;
    addTo(tally.lengths, bucketOf(moves), 1);
    noteLength(tally, number, moves);
    if (outcome === 'won') {
      tally.wins++;
      tally.firstWin = Math.min(tally.firstWin, number);
    } else {
      addTo(tally.losses, (level - 1) * ENEMIES.length + FATAL_ACTIONS.indexOf(action), 1);
      tally.firstLoss = Math.min(tally.firstLoss, number);
    }
  }
  return tally;
}

export function mergeInto(total: Tally, part: Tally): void {
  total.games += part.games;
  total.wins += part.wins;
  total.moves += part.moves;
  for (const counts of ['lengths', 'losses'] as const) {
    for (let index = 0; index < part[counts].length; index++) addTo(total[counts], index, part[counts][index]);
  }
  total.firstWin = Math.min(total.firstWin, part.firstWin);
  total.firstLoss = Math.min(total.firstLoss, part.firstLoss);
  noteLength(total, part.longestGame, part.mostMoves);
}
