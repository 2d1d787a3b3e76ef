import { Action } from '../rules/action';
import type { MarioGame } from '../rules/game';
import type { World } from '../world/world';

export const ENEMIES = ['goomba', 'koopa', 'boss'] as const;
const FATAL_ACTIONS: readonly Action[] = [Action.LostToGoomba, Action.LostToKoopa, Action.LostToBoss];

/**
 * Games counted, in memory that does not grow with their number. It holds only whole numbers and lowest game
 * numbers, so tallies merge to the same result in any order: that is why the thread count makes no difference.
 */
export interface OddsTally {
  games: number;
  wins: number;
  moves: number;
  /** Games by their `countedLength`. */
  lengths: Map<number, number>;
  /** Losses by `(level - 1) * 3 +` the index in `ENEMIES`. */
  losses: Map<number, number>;
  /** `Infinity` while there is none. */
  firstWin: number;
  firstLoss: number;
  longestGame: number;
  mostMoves: number;
}

export const emptyTally = (): OddsTally => ({
  games: 0,
  wins: 0,
  moves: 0,
  lengths: new Map(),
  losses: new Map(),
  firstWin: Infinity,
  firstLoss: Infinity,
  longestGame: Infinity,
  mostMoves: 0,
});

/** Exact below 65,536 moves. Above that it is rounded down by under 0.1%, which bounds the number of lengths. */
function countedLength(moves: number): number {
  return moves < 2 ** 16 ? moves : moves - (moves % 2 ** (moves.toString(2).length - 11));
}

function addTo(counts: Map<number, number>, key: number, count: number): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}

function noteLength(tally: OddsTally, game: number, moves: number): void {
  if (moves < tally.mostMoves || (moves === tally.mostMoves && game > tally.longestGame)) return;
  tally.mostMoves = moves;
  tally.longestGame = game;
}

/** Some games in a row, for a thread to play. */
export interface GameRange {
  readonly world: World;
  readonly seed: string;
  readonly first: number;
  readonly count: number;
  /** The range is given up, with fewer games than were asked for, once it has taken so many moves. */
  readonly mostMoves?: number;
}

/** Plays the games numbered from `first`. */
export function playGames(game: MarioGame, first: number, count: number, mostMoves = Infinity): OddsTally {
  const tally = emptyTally();
  for (let number = first; number < first + count; number++) {
    game.start(number);
    game.advance(mostMoves - tally.moves);
    const { outcome, moves, level, action } = game.state;
    if (outcome === 'playing') break;
    tally.games++;
    tally.moves += moves;
    addTo(tally.lengths, countedLength(moves), 1);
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

export function mergeInto(total: OddsTally, part: OddsTally): void {
  total.games += part.games;
  total.wins += part.wins;
  total.moves += part.moves;
  for (const counts of ['lengths', 'losses'] as const) {
    for (const [key, count] of part[counts]) addTo(total[counts], key, count);
  }
  total.firstWin = Math.min(total.firstWin, part.firstWin);
  total.firstLoss = Math.min(total.firstLoss, part.firstLoss);
  noteLength(total, part.longestGame, part.mostMoves);
}
