import type { Board } from '../../core/board';
import { MoveGraph } from './move-graph';
import { START } from './tiles';

export { BLANK, FOOD, START, WALL } from './tiles';

/** The size of a map whose file does not give one. */
export const MAP_HEIGHT = 24;
export const MAP_WIDTH = 80;

export interface MapSize {
  readonly height: number;
  readonly width: number;
}

export const STANDARD_SIZE: MapSize = { height: MAP_HEIGHT, width: MAP_WIDTH };
export const LARGEST_SIZE: MapSize = { height: 200, width: 400 };
/** For a map of any size but the standard one, which can have food in every cell. */
export const MOST_FOOD = 500;

export const isStandardSize = ({ height, width }: MapSize): boolean => height === MAP_HEIGHT && width === MAP_WIDTH;

/** As a message or a screen shows it. */
export const sizeOf = ({ height, width }: MapSize): string => `${height}×${width}`;

/** As a file, a flag and a name spell it. */
export const sizeText = ({ height, width }: MapSize): string => `${height}x${width}`;

export const startOf = (map: Board): number => map.cells.indexOf(START);

/** The fewest ticks from a position to every other one. Past a gate, the way back may be longer, or missing. */
export const walkingDistances = (map: Board, from: number): Int32Array => new MoveGraph(map).from(from);

/** The plain map file. */
export const formatMap = (map: Board): string =>
  `${isStandardSize(map) ? '' : `size ${sizeText(map)}\n`}${map.toLines().join('\n')}\n`;
