import type { Board } from '../../core/board';
import type { Direction } from '../../core/direction';
import { Action } from '../rules/action';
import { BOSS, BOSS_WIN_CHANCE, GOOMBA, GOOMBA_WIN_CHANCE, KOOPA, KOOPA_WIN_CHANCE } from '../rules/constants';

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
  /** The way that he walks after the latest move, if he does and the source tells. */
  readonly next?: Direction;
  /** Makes the next move. There must be one. */
  step(): void;
  /** Gives a function that brings the source back to this move. */
  bookmark(): () => void;
}

export interface FoeKind {
  readonly cell: number;
  readonly name: string;
  /** As it stands in a sentence. */
  readonly phrase: string;
  /** Mario's chance against it. */
  readonly winChance: number;
  readonly won: Action;
  readonly lost: Action;
}

const foe = (cell: number, name: string, phrase: string, winChance: number, won: Action, lost: Action): FoeKind => ({
  cell,
  name,
  phrase,
  winChance,
  won,
  lost,
});

export const FOES: readonly FoeKind[] = [
  foe(GOOMBA, 'Goomba', 'a Goomba', GOOMBA_WIN_CHANCE, Action.BeatGoomba, Action.LostToGoomba),
  foe(KOOPA, 'Koopa', 'a Koopa', KOOPA_WIN_CHANCE, Action.BeatKoopa, Action.LostToKoopa),
  foe(BOSS, 'Boss', 'the boss', BOSS_WIN_CHANCE, Action.BeatBoss, Action.LostToBoss),
];

export const foeOf = ({ action }: ShownMove): FoeKind | undefined =>
  FOES.find(({ won, lost }) => action === won || action === lost);

export const isEvent = ({ action }: ShownMove): boolean => action !== Action.Nothing && action !== undefined;
