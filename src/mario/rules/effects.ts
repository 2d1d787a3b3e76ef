import type { Random } from '../../core/random';
import { Action } from './action';
import {
  COINS_PER_LIFE,
  ENEMIES_PER_LIFE,
  GOOMBA_WIN_CHANCE,
  KOOPA,
  KOOPA_WIN_CHANCE,
  MOST_SKIPPED_MOVES,
  MUSHROOM_SHIFT,
  NOTHING,
  TOP_POWER,
} from './constants';
import type { GameState } from './game-state';

const FOES = [
  { winChance: GOOMBA_WIN_CHANCE, won: Action.BeatGoomba, lost: Action.LostToGoomba },
  { winChance: KOOPA_WIN_CHANCE, won: Action.BeatKoopa, lost: Action.LostToKoopa },
];

/** Adds coins and mushrooms, packed as in `PICKUPS`. */
export function collect(state: GameState, pickedUp: number): void {
  state.power = Math.min(state.power + (pickedUp >> MUSHROOM_SHIFT), TOP_POWER);
  state.coins += pickedUp & MOST_SKIPPED_MOVES;
  if (state.coins < COINS_PER_LIFE) return;
  state.lives += Math.floor(state.coins / COINS_PER_LIFE);
  state.coins %= COINS_PER_LIFE;
}

/** Takes a blow from Mario's power, or a life when he has too little. Tells whether he kept the life. */
export function takeDamage(state: GameState, damage: number): boolean {
  if (state.power >= damage) {
    state.power -= damage;
    return true;
  }
  state.power = 0;
  state.enemies = 0;
  if (--state.lives === 0) state.outcome = 'lost';
  return false;
}

/** Fights the Goomba or Koopa on a cell, and tells whether Mario walks on. */
export function fightEnemy(state: GameState, cells: Uint8Array, position: number, random: Random): boolean {
  // A table, not a branch: which of the two it is cannot be predicted.
  const foe = FOES[Number(cells[position] === KOOPA)];
  if (!random.chance(foe.winChance)) {
    state.action = foe.lost;
    return takeDamage(state, 1);
  }
  state.action = foe.won;
  cells[position] = NOTHING;
  if (++state.enemies === ENEMIES_PER_LIFE) {
    state.enemies = 0;
    state.lives++;
  }
  return true;
}
