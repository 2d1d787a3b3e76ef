import type { Cell } from '../record';

/** The exercise's rules for power, lives and coins. Written apart from the game's, so as not to share its bugs. */

export const TOP_POWER = 2;
export const COINS_FOR_LIFE = 20;

/** All that Mario does in one move. Repeated fights may share a move: so many lost, and then perhaps one won. */
export interface Deed {
  readonly cell: Cell;
  readonly losses: number;
  readonly won: boolean;
}

const peaceful = (cell: Cell): Deed => ({ cell, losses: 0, won: false });
export const PEACEFUL = { x: peaceful('x'), c: peaceful('c'), m: peaceful('m'), w: peaceful('w') } as const;

export const leavesLevel = ({ cell, won }: Deed): boolean => cell === 'w' || (cell === 'b' && won);

/** How many of the losses his power takes. The rest each cost a life. */
const absorbed = (power: number, { cell, losses }: Deed): number =>
  Math.min(losses, cell === 'b' ? Number(power === TOP_POWER) : power);

export const deathsIn = (deed: Deed, power: number): number => deed.losses - absorbed(power, deed);

export function powerAfter(deed: Deed, power: number): number {
  if (deed.cell === 'm') return Math.min(power + 1, TOP_POWER);
  if (deed.losses === 0) return power;
  return deed.cell === 'b' ? 0 : power - absorbed(power, deed);
}

export const coinsAfter = ({ cell }: Deed, coins: number): number =>
  cell !== 'c' ? coins : coins + 1 === COINS_FOR_LIFE ? 0 : coins + 1;
