import type { Direction } from '../../core/direction';

export type Cell = 'x' | 'c' | 'm' | 'g' | 'k' | 'b' | 'w';
export const CELLS = 'xcmgkbw';
export const HERO = 'H';

export const CELL_NAMES: Readonly<Record<Cell, string>> = {
  x: 'nothing',
  c: 'a coin',
  m: 'a mushroom',
  g: 'a Goomba',
  k: 'a Koopa',
  b: 'the boss',
  w: 'the warp pipe',
};

export const isCell = (letter: string | undefined): letter is Cell => letter?.length === 1 && CELLS.includes(letter);
export const isFoe = (cell?: string): cell is 'g' | 'k' | 'b' => cell === 'g' || cell === 'k' || cell === 'b';

/** What a log can state. Numbers, so that they can index an array and a set of them fits in a bit mask. */
export const Field = {
  Level: 0,
  Row: 1,
  Column: 2,
  Power: 3,
  Lives: 4,
  Coins: 5,
  Direction: 6,
  Action: 7,
  Total: 8,
} as const;
export type Field = (typeof Field)[keyof typeof Field];

export const bit = (field: Field): number => 1 << field;
export const NUMBERS = bit(Field.Direction) - 1;
export const ACTION = bit(Field.Action);
export const DIRECTION = bit(Field.Direction);
export const POSITION = bit(Field.Row) | bit(Field.Column);

/** How many of a move's seven parts a mask holds. Row and column are one part. */
export function countParts(fields: number): number {
  let count = 0;
  for (let rest = fields & ~bit(Field.Column); rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** Directions beyond the four of `core/direction`. `JUMP` is "on to the next level". */
export const STAY = 4;
export const JUMP = 5;

export const isWalk = (way?: number): way is Direction => way !== undefined && way < STAY;

/** A cell as the grids show it: from the top left, and from 0. */
export type Position = { readonly row: number; readonly column: number };

export const isSame = (a?: Position, b?: Position): boolean => !!a && a.row === b?.row && a.column === b.column;

export interface Grid {
  /** One character a cell. */
  readonly rows: readonly string[];
  /** The rows as the log has them. */
  readonly written: readonly string[];
  readonly line: number;
  readonly lastLine: number;
  /** How often it shows `H`, and where if just once. */
  readonly heroes: number;
  readonly hero: Position | undefined;
  /** Whether it is as tall and as wide as the log's other grids. */
  readonly isSquare: boolean;
}

/** A line of the log to point at. `field` is the part of it that matters. */
export interface Quote {
  readonly line: number;
  readonly text: string;
  readonly field?: Field;
  /** We may have misread it, so no blame can rest on it. */
  readonly isDoubtful?: boolean;
}

/** Rows may have empty lines or rules between them, evenly. */
export const quoteRow = ({ rows, written, line, lastLine }: Grid, row: number): Quote => ({
  line: line + Math.round((row * (lastLine - line)) / Math.max(rows.length - 1, 1)),
  text: written[row],
});

/** In how many cells two levels differ, counting no further than a few. `H` and `?` hide a cell. */
export function cellsApart(a: readonly string[], b: readonly string[]): number {
  let count = 0;
  for (let row = 0; row < a.length && count < 4; row++) {
    const [one, other = ''] = [a[row], b[row]];
    if (one === other) continue;
    for (let column = 0; column < one.length; column++) {
      if (one[column] !== other[column] && isCell(one[column]) && isCell(other[column])) count++;
    }
  }
  return count;
}

/** A copy to keep. A slice of a string holds the whole of that string in memory, here a large piece of the log. */
export const detached = (text: string): string => ` ${text}`.slice(1);
