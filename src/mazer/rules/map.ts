import { type Board, cellOf } from '../../core/board';
import { flood } from '../../core/flood';

export const MAP_HEIGHT = 24;
export const MAP_WIDTH = 80;

export const WALL = cellOf('#');
export const BLANK = cellOf('b');
export const FOOD = cellOf('+');
export const START = cellOf('o');

export const isWalkable = (cell: number): boolean => cell !== WALL;

export const startOf = (map: Board): number => map.cells.indexOf(START);

/** The fewest steps from a position to every other one, around the walls. */
export const walkingDistances = (map: Board, from: number): Int32Array => flood(map, from, isWalkable);

/** The plain map file. */
export const formatMap = (map: Board): string => `${map.toLines().join('\n')}\n`;
