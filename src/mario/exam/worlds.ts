import { type World, worldOf } from '../world/world';

// No share is 0 and no level is under 3x3: the exercise asks for positive numbers, and directions need room to differ.

/** Short games. Each makes some rules come up within a few moves, so that a fault has a small log to show it. */
export const RULE_WORLDS: readonly World[] = [
  // Ordinary games, and one whose only level is the last.
  [2, 4, 3, 20, 20, 20, 20, 20],
  [1, 3, 5, 20, 40, 10, 10, 20],
  [3, 5, 3, 25, 47, 8, 8, 12],
  // Twenty coins, and rows and columns with two digits.
  [4, 6, 5, 86, 8, 2, 2, 2],
  [2, 11, 9, 50, 30, 5, 5, 10],
  // Mushrooms at PL2, and fights lost with power.
  [5, 4, 5, 5, 10, 15, 15, 55],
  // Seven wins in a row, and deaths between wins.
  [4, 6, 30, 2, 8, 64, 6, 20],
  [4, 6, 40, 2, 8, 44, 44, 2],
  // Many bosses and pipes, met at every power.
  [16, 3, 30, 10, 50, 5, 5, 30],
  // The last life lost to an enemy, and to the boss.
  [6, 5, 1, 1, 9, 69, 20, 1],
  [6, 5, 2, 1, 9, 20, 69, 1],
  [16, 3, 1, 5, 92, 1, 1, 1],
  [16, 3, 2, 5, 63, 1, 1, 30],
  // Enough cells to tell five unlike shares apart, in a game that he soon loses.
  [4, 25, 1, 12, 41, 17, 25, 5],
].map(worldOf);

/** A long game, for the odds. Bosses are the rarest draw, so it has many small levels, and lives to see them all. */
export const longWorld = (levels: number): World => worldOf([levels, 4, 3 * levels, 14, 24, 22, 22, 18]);
