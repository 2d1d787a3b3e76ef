import type { Board } from '../../../core/board';
import { UNREACHED } from '../../../core/flood';
import { InputError } from '../../../core/input-error';
import { Random } from '../../../core/random';
import {
  BLANK,
  isStandardSize,
  MAP_HEIGHT,
  MAP_WIDTH,
  type MapSize,
  MOST_FOOD,
  STANDARD_SIZE,
  sizeOf,
  WALL,
  walkingDistances,
} from '../../rules/map';
import { carveCaves } from './caves';
import { carveCorridors } from './corridors';
import { carveRooms } from './rooms';
import { isFair, scatter } from './scatter';

export const MAP_STYLES = ['corridors', 'rooms', 'caves'] as const;
export type MapStyle = (typeof MAP_STYLES)[number];

export const STYLE_NOTES: Readonly<Record<MapStyle, string>> = {
  corridors: 'a maze of loops with no dead ends',
  rooms: 'halls and chambers joined by doors',
  caves: 'winding caverns with ragged walls',
};

export const DEFAULT_FOOD = 12;

/** As thick as on a map of the standard size, which at the largest size comes to the most food allowed. */
const defaultFoodFor = ({ height, width }: MapSize): number =>
  Math.round((DEFAULT_FOOD * height * width) / (MAP_HEIGHT * MAP_WIDTH));

export interface MapOptions {
  readonly seed: string;
  readonly style: MapStyle;
  readonly food?: number;
}

const LEAST_FLOOR = 850;
/** At another size, the share of the cells that must be floor, and the drafts that are tried. */
const LEAST_FLOOR_SHARE = 0.3;
const MOST_DRAFTS = 12;

const SMALLEST_GENERATED: MapSize = { height: 16, width: 30 };

const CARVERS: Readonly<Record<MapStyle, (random: Random, size: MapSize) => Board>> = {
  corridors: carveCorridors,
  rooms: carveRooms,
  caves: carveCaves,
};

/**
 * A map that can be cleared at normal with time to spare. A draw that is cramped, split or unfair is dropped for
 * the next. What a seed gives is a promise to users: do not change the draws, or the constants, in this folder.
 */
export function generateMap(options: MapOptions & { readonly size?: MapSize }): Board {
  const { seed, style, size = STANDARD_SIZE, food = defaultFoodFor(size) } = options;
  if (!MAP_STYLES.includes(style)) throw new InputError(`there is no style "${style}"; use ${MAP_STYLES.join(', ')}`);
  if (!Number.isInteger(food) || food < 1 || food > MOST_FOOD) {
    throw new InputError(`food must be a whole number from 1 to ${MOST_FOOD}, not ${food}`);
  }
  const random = new Random(`${style} ${seed}`);
  if (!isStandardSize(size)) return generateSized(() => CARVERS[style](random, size), size, food, random);
  for (;;) {
    const map = CARVERS[style](random, size);
    if (!hasOneWideFloor(map)) continue;
    scatter(map, food, random);
    if (isFair(map)) return map;
  }
}

function hasOneWideFloor(map: Board): boolean {
  const floor = map.positionsOf(BLANK);
  if (floor.length < LEAST_FLOOR) return false;
  const distances = walkingDistances(map, floor[0]);
  return floor.every((position) => distances[position] !== UNREACHED);
}

/** Unlike the standard size, another may have no fair map with so much food, so the drafts are counted. */
function generateSized(carve: () => Board, size: MapSize, food: number, random: Random): Board {
  const name = `a map of ${sizeOf(size)}`;
  if (size.height < SMALLEST_GENERATED.height || size.width < SMALLEST_GENERATED.width) {
    const least = sizeOf(SMALLEST_GENERATED);
    throw new InputError(`${name} is too small to generate; the least is ${least}`);
  }
  const leastFloor = LEAST_FLOOR_SHARE * size.height * size.width;
  if (food >= leastFloor)
    throw new InputError(`${name} has no room for ${food} food; ask for fewer than ${Math.ceil(leastFloor)}`);
  for (let drafts = 0; drafts < MOST_DRAFTS; ) {
    const map = carve();
    // A large draft nearly always has a pocket somewhere, which is filled in.
    const floor = map.positionsOf(BLANK);
    const distances = walkingDistances(map, floor[floor.length >> 1]);
    for (const position of floor) if (distances[position] === UNREACHED) map.cells[position] = WALL;
    if (map.positionsOf(BLANK).length < leastFloor) continue;
    scatter(map, food, random);
    if (isFair(map)) return map;
    drafts++;
  }
  throw new InputError(
    `with ${food} food the score would not last on ${name}; ask for more, such as ${defaultFoodFor(size)}`,
  );
}
