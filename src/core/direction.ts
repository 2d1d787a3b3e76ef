export const UP = 0;
export const DOWN = 1;
export const LEFT = 2;
export const RIGHT = 3;

/** A small number, so that it can index a table and two random bits can choose one. */
export type Direction = typeof UP | typeof DOWN | typeof LEFT | typeof RIGHT;

export const DIRECTIONS: readonly Direction[] = [UP, DOWN, LEFT, RIGHT];
export const DIRECTION_NAMES = ['up', 'down', 'left', 'right'] as const;
export const ROW_STEP = [-1, 1, 0, 0] as const;
export const COLUMN_STEP = [0, 0, -1, 1] as const;
