import type { Board } from '../../core/board';
import { MoveGraph } from './move-graph';
import { START } from './tiles';

export { BLANK, FOOD, START, WALL } from './tiles';

export const MAP_HEIGHT = 24;
export const MAP_WIDTH = 80;

export const startOf = (map: Board): number => map.cells.indexOf(START);

/** The fewest ticks from a position to every other one. Past a gate, the way back may be longer, or missing. */
export const walkingDistances = (map: Board, from: number): Int32Array => new MoveGraph(map).from(from);

/** The plain map file. */
export const formatMap = (map: Board): string => `${map.toLines().join('\n')}\n`;
