import type { Board } from '../../core/board';
import { UNREACHED } from '../../core/flood';
import { walkingDistances as distancesTo } from '../rules/map';

const known = new WeakMap<Board, Map<number, Int32Array>>();

/** The fewest ticks from a cell to a food, or `Infinity`. Each food's distances are worked out once, for every retry. */
export function ticksToFood(map: Board, from: number, food: number): number {
  const ofMap = known.get(map) ?? new Map<number, Int32Array>();
  const distances = ofMap.get(food) ?? distancesTo(map, food);
  known.set(map, ofMap.set(food, distances));
  return distances[from] === UNREACHED ? Infinity : distances[from];
}
