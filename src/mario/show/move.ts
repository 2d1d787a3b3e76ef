import type { Board } from '../../core/board';
import { Action } from '../rules/action';
import { BOSS, BOSS_WIN_CHANCE, GOOMBA, GOOMBA_WIN_CHANCE, KOOPA, KOOPA_WIN_CHANCE } from '../rules/constants';
import { type GameId, MarioGame } from '../rules/game';

/** A cell whose contents the log has not shown. */
export const UNSEEN = 0x3f;

/** One move, and how Mario stands after it. What a log does not tell is `undefined`. Move 0 is the start. */
export interface ShownMove {
  readonly number: number;
  readonly level: number;
  readonly position: number;
  readonly action: Action | undefined;
  /** Some logs fold the fights that he lost first into the move of the last one. */
  readonly earlierLosses?: number;
  readonly lives: number | undefined;
  readonly power: number;
  readonly coins: number;
  /** Beaten toward the next extra life. */
  readonly enemies: number | undefined;
  readonly livesGained: number;
  readonly powerGained: number;
  /** Only the last move has one. It is `untold` if a log stops without saying. */
  readonly outcome?: 'won' | 'lost' | 'untold';
}

/** Anything that the viewer can show: a game being played, or a log being read. */
export interface MoveSource {
  readonly levels: number;
  /** The level after the latest move, without Mario. */
  readonly board: Board;
  readonly move: ShownMove;
  /** Makes the next move. There must be one. */
  step(): void;
  /** Gives a function that brings the source back to this move. */
  bookmark(): () => void;
}

export interface FoeKind {
  readonly cell: number;
  readonly name: string;
  /** Mario's chance against it. */
  readonly winChance: number;
  readonly won: Action;
  readonly lost: Action;
}

export const FOES: readonly FoeKind[] = [
  { cell: GOOMBA, name: 'Goomba', winChance: GOOMBA_WIN_CHANCE, won: Action.BeatGoomba, lost: Action.LostToGoomba },
  { cell: KOOPA, name: 'Koopa', winChance: KOOPA_WIN_CHANCE, won: Action.BeatKoopa, lost: Action.LostToKoopa },
  { cell: BOSS, name: 'Boss', winChance: BOSS_WIN_CHANCE, won: Action.BeatBoss, lost: Action.LostToBoss },
];

/** A foe as it stands in a sentence. */
export const phraseOf = ({ cell, name }: FoeKind): string => (cell === BOSS ? 'the boss' : `a ${name}`);

export const foeOf = ({ action }: ShownMove): FoeKind | undefined =>
  FOES.find(({ won, lost }) => action === won || action === lost);

export const isEvent = ({ action }: ShownMove): boolean => action !== Action.Nothing && action !== undefined;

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
