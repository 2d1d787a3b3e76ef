import type { Board } from '../../core/board';
import type { Direction } from '../../core/direction';
import { STAY_PUT } from '../rules/constants';
import { type GameId, MarioGame } from '../rules/game';
import type { MoveSource, ShownMove } from './move';

/** The moves of a game that is played as it is watched. */
export class GameSource implements MoveSource {
  readonly game: MarioGame;
  readonly levels: number;
  move: ShownMove;

  constructor(id: GameId) {
    this.game = new MarioGame(id);
    this.levels = id.world.levels;
    this.move = this.moveSince(id.world.lives, 0);
  }

  get board(): Board {
    return this.game.board;
  }

  get next(): Direction | undefined {
    const { direction } = this.game.state;
    return direction === STAY_PUT ? undefined : direction;
  }

  step(): void {
    const { lives, power } = this.game.state;
    this.game.advance(1);
    this.move = this.moveSince(lives, power);
  }

  bookmark(): () => void {
    const { move } = this;
    const snapshot = this.game.save();
    return () => {
      this.game.restore(snapshot);
      this.move = move;
    };
  }

  private moveSince(livesBefore: number, powerBefore: number): ShownMove {
    const { moves, level, position, action, lives, power, coins, enemies, outcome } = this.game.state;
    return {
      number: moves,
      level,
      position,
      action,
      lives,
      power,
      coins,
      enemies,
      livesGained: lives - livesBefore,
      powerGained: power - powerBefore,
      outcome: outcome === 'playing' ? undefined : outcome,
    };
  }
}
