/** What a log says, with its wording taken away. `read/` makes these and `check/` judges them. */

export type Cell = 'x' | 'c' | 'm' | 'g' | 'k' | 'b' | 'w';
export const HERO = 'H';

export const CELL_NAMES: Readonly<Record<string, string>> = {
  x: 'nothing',
  c: 'a coin',
  m: 'a mushroom',
  g: 'a Goomba',
  k: 'a Koopa',
  b: 'the boss',
  w: 'the warp pipe',
};

export const isFoe = (cell: string): cell is 'g' | 'k' | 'b' => cell === 'g' || cell === 'k' || cell === 'b';

/** The parts of a move. Numbers, so that they can index an array and a set of them fits in a bit mask. */
export const Field = { Level: 0, Row: 1, Column: 2, Power: 3, Lives: 4, Coins: 5, Direction: 6, Action: 7 } as const;
export type Field = (typeof Field)[keyof typeof Field];

/** Values of the direction field, after the four of `core/direction`. `JUMP` is "on to the next level". */
export const STAY = 4;
export const JUMP = 5;

/** One interaction. Only a fight has `won`, and only if the log tells. */
export interface Deed {
  readonly cell: Cell;
  readonly won?: boolean;
}

export const leavesLevel = (deed: Deed | undefined): boolean =>
  deed?.cell === 'w' || (deed?.cell === 'b' && deed.won === true);

export interface Grid {
  /** One character a cell. */
  readonly rows: readonly string[];
  /** The line of each row. */
  readonly lines: readonly number[];
}

export const showsHero = (grid: Grid): boolean => grid.rows.some((row) => row.includes(HERO));

export interface Move {
  readonly line: number;
  /** By `Field`, as written: `Row` and `Column` are the first and second of a pair, unless `axesNamed`. */
  readonly values: readonly (number | undefined)[];
  /** By `Field`, the line that gave it. */
  readonly lines: readonly number[];
  /** More than one when repeated fights share a move. */
  readonly deeds: readonly Deed[];
  readonly axesNamed: boolean;
  /** Whether it is worded exactly as Mazer words it. */
  readonly isOwnWording: boolean;
  /** The grids since the move before, and those up to the next. */
  readonly gridsBefore: readonly Grid[];
  readonly gridsAfter: readonly Grid[];
}

export interface Stated<T> {
  readonly value: T;
  readonly line: number;
}

export interface StatedEnd {
  readonly won?: Stated<boolean>;
  readonly total?: Stated<number>;
  readonly lastLine: number;
  /** The first line that declared the game over although more moves followed. */
  readonly earlyLine?: number;
}
