import type { Board } from '../../core/board';
import { DIRECTIONS } from '../../core/direction';
import type { Random } from '../../core/random';
import { BOSS, COIN, DIRECTIONS_PER_NUMBER, ENCOUNTER, MUSHROOM, MUSHROOM_SHIFT, NOTHING, PIPE } from './constants';
import { collect, fightEnemy } from './effects';
import type { GameState } from './game-state';

/** What each kind of cell adds to the packed count of coins and mushrooms. */
export const PICKUPS = new Int32Array(256).fill(ENCOUNTER);
PICKUPS[NOTHING] = 0;
PICKUPS[COIN] = 1;
PICKUPS[MUSHROOM] = 1 << MUSHROOM_SHIFT;

/** Where each step on the torus leads, by `position * 4 + direction`. */
export function neighboursOn(board: Board): Int32Array {
  const neighbours = new Int32Array(board.cells.length * 4);
  for (let index = 0; index < neighbours.length; index++) {
    neighbours[index] = board.neighbourOnTorus(index >> 2, DIRECTIONS[index & 3]);
  }
  return neighbours;
}

export function refillDirections(state: GameState, random: Random): void {
  if (state.directionsLeft > 0) return;
  state.directionBits = random.int32();
  state.directionsLeft = DIRECTIONS_PER_NUMBER;
}

/**
 * Plays `most` moves without noting each, or stops short of one that could end the level or the game. Coins and
 * mushrooms matter only at a fight, so until then they are only counted. The inner loop then hardly branches.
 */
export type FastForward = (state: GameState, random: Random, most: number) => void;

/** A closure that first copies its arrays to locals: only so does V8 stop checking them at every step. */
export function fastForwardOn(levelCells: Uint8Array, torus: Int32Array, pickupTable = PICKUPS): FastForward {
  return (state, random, most) => {
    const cells = levelCells;
    const neighbours = torus;
    const pickups = pickupTable;
    let position = state.nextPosition | 0;
    let bits = state.directionBits | 0;
    let directions = state.directionsLeft | 0;
    let left = most | 0;
    let pickedUp = 0;
    while (left > 0) {
      if (directions === 0) {
        bits = random.int32() | 0;
        directions = DIRECTIONS_PER_NUMBER;
      }
      const stretch = Math.min(left, directions) | 0;
      let steps = 0;
      for (; steps < stretch; steps++) {
        const found = pickups[cells[position]];
        if (found === ENCOUNTER) break;
        pickedUp = (pickedUp + found) | 0;
        cells[position] = NOTHING;
        position = neighbours[(position << 2) | (bits & 3)];
        bits >>= 2;
      }
      directions = (directions - steps) | 0;
      left = (left - steps) | 0;
      if (steps === stretch) continue;

      collect(state, pickedUp);
      pickedUp = 0;
      if (cells[position] === BOSS || cells[position] === PIPE || state.lives + state.power === 1) break;
      left--;
      if (!fightEnemy(state, cells, position, random)) continue;
      position = neighbours[(position << 2) | (bits & 3)];
      bits >>= 2;
      directions--;
    }
    collect(state, pickedUp);
    state.moves += most - left;
    state.nextPosition = position;
    state.directionBits = bits;
    state.directionsLeft = directions;
  };
}
