import type { Direction } from '../../core/direction';
import { Action } from './action';
import { STAY_PUT } from './constants';

/** All that changes during a game, apart from the board and the random stream. */
export class GameState {
  outcome: 'playing' | 'won' | 'lost' = 'playing';
  moves = 0;
  lives = 0;
  power = 0;
  coins = 0;
  /** Goombas and Koopas beaten toward the next extra life. */
  enemies = 0;

  // The last move.
  level = 0;
  position = 0;
  powerBefore = 0;
  action: Action = Action.Nothing;
  direction: Direction | typeof STAY_PUT = STAY_PUT;

  // The next move.
  nextPosition = 0;
  leavingLevel = false;
  /** Unused random bits, two for each step still to take. */
  directionBits = 0;
  directionsLeft = 0;
}
