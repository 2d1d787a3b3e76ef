import type { Board } from '../../../core/board';
import { UNREACHED } from '../../../core/flood';
import { InputError } from '../../../core/input-error';
import { Random } from '../../../core/random';
import { BLANK, walkingDistances } from '../../rules/map';
import { carveCaves } from './caves';
import { carveCorridors } from './corridors';
import { isFair } from './fair';
import { carveRooms } from './rooms';
import { scatter } from './scatter';
import { DEFAULT_FOOD, MAP_STYLES, type MapStyle, MOST_FOOD } from './styles';

export interface MapOptions {
  readonly seed: string;
  readonly style: MapStyle;
  readonly food?: number;
}

const LEAST_FLOOR = 850;

const CARVERS: Readonly<Record<MapStyle, (random: Random) => Board>> = {
  corridors: carveCorridors,
  rooms: carveRooms,
  caves: carveCaves,
};

/**
 * A map that can be cleared at normal with time to spare. A draw that is cramped, split or unfair is dropped for
 * the next. What a seed gives is a promise to users: do not change the draws, or the constants, in this folder.
 */
export function generateMap({ seed, style, food = DEFAULT_FOOD }: MapOptions): Board {
  if (!MAP_STYLES.includes(style)) throw new InputError(`there is no style "${style}"; use ${MAP_STYLES.join(', ')}`);
  if (!Number.isInteger(food) || food < 1 || food > MOST_FOOD) {
    throw new InputError(`food must be a whole number from 1 to ${MOST_FOOD}, not ${food}`);
  }
  const random = new Random(`${style} ${seed}`);
  for (;;) {
    const map = CARVERS[style](random);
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
