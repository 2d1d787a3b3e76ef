import { DIRECTION_NAMES } from '../../../core/direction';
import type { Move, Stated, StatedAction } from '../read/move';
import type { Cell, Grid, Position, Quote } from '../terms';
import { CELL_NAMES, Field, isFoe, isWalk } from '../terms';

/** What Mario did on a move. For a fight: how the last one went, and how many he lost. */
export interface Interaction {
  readonly cell: Cell;
  readonly won: boolean;
  readonly losses: number;
}

/** A move, and what the checks have settled of it. Whatever is in doubt is `undefined`, and nothing rests on it. */
export interface LogTurn {
  readonly move: Move;
  readonly next: Move | undefined;
  /** The grids that show the level once he has acted. */
  readonly grids: readonly Grid[];
  /** What shows that something may be left out between this move and the next. */
  readonly gap: 'level' | 'position' | undefined;
  /** From 0. */
  level?: number;
  /** Where he stands, and the cell that he acts on. They differ only in a program that acts ahead. */
  position?: Position;
  target?: Position;
  /** The way that he goes from here. */
  direction?: Stated;
  /** How a fight went, by the grid and the next move. */
  seemsWon?: boolean;
  event?: Interaction;
  died?: boolean;
  leaves?: boolean;
  mayHideLosses?: boolean;
  power?: number;
  powerAfter?: number;
  livesAfter?: number;
  coinsAfter?: number;
}

export const levelOf = (move: Move | undefined): number | undefined => move?.values[Field.Level]?.value;

/** `NaN` if either has no level. */
export const riseBetween = (move: Move, next: Move): number => Number(levelOf(next)) - Number(levelOf(move));

export const leavesLevel = ({ action }: Move): boolean =>
  action?.cell === 'w' || (action?.cell === 'b' && action.won === true);

/** Whether, by the words, he walks on from one move to the other on the same level. */
export const goesOn = (move: Move | undefined, next: Move | undefined): boolean =>
  move !== undefined && next !== undefined && !leavesLevel(move) && levelOf(move) === levelOf(next);

export const directionName = (direction: number): string =>
  isWalk(direction) ? DIRECTION_NAMES[direction].toUpperCase() : 'STAY PUT';

export function quoteAction({ action, lines }: Move): Quote {
  const { line, text } = action?.source ?? lines[0];
  return { line, text, field: Field.Action, isDoubtful: action?.isSure === false };
}

const DOINGS = { x: 'finds nothing', c: 'takes a coin', m: 'eats a mushroom', w: 'warps' };

/** As in "he takes a coin". */
export function doing({ cell, won, losses = 0 }: { cell: Cell | 'enemy'; won?: boolean; losses?: number }): string {
  if (cell !== 'enemy' && !isFoe(cell)) return DOINGS[cell];
  const foe = cell === 'enemy' ? 'an enemy' : CELL_NAMES[cell];
  if (won === undefined) return `fights ${foe}`;
  const lost = `loses to ${foe}${losses > 1 ? ` ${losses} times` : ''}`;
  return !won ? lost : losses > 0 ? `${lost}, then wins` : `beats ${foe}`;
}

/** Every event that the words allow, the likeliest first. `shown` is the outcome, in case they leave that open. */
export function possibleEvents(action: StatedAction, cell: Cell, shown?: boolean): Interaction[] {
  if (!isFoe(cell)) return [{ cell, won: false, losses: 0 }];
  const outcome = !action.isOpen ? action.won : shown === (action.won ?? shown) ? shown : undefined;
  const events: Interaction[] = [];
  for (const won of action.isConflicting ? [] : outcome === undefined ? [true, false] : [outcome]) {
    const least = Math.max(action.losses, Number(!won));
    const most = Math.max(least, action.mostLosses - Number(won && action.isOpen));
    for (let losses = least; losses <= most; losses++) events.push({ cell, won, losses });
  }
  return events;
}
