import { Board } from '../../../core/board';
import type { Random } from '../../../core/random';
import { type MapSize, WALL } from '../../rules/map';

/** `bottom` and `right` are the first row and column outside it. */
export interface CellBox {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export const solidRock = ({ height, width }: MapSize): Board => new Board(height, width, WALL);

export function fillBox(board: Board, { top, left, bottom, right }: CellBox, cell: number): void {
  for (let row = top; row < bottom; row++) board.rows[row].fill(cell, left, right);
}

/** From `least` to `most`, both included. */
export const between = (random: Random, least: number, most: number): number => least + random.below(most - least + 1);

export const pick = <T>(random: Random, items: readonly T[]): T => items[random.below(items.length)];
