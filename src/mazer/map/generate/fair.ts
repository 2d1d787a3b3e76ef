import type { Board } from '../../../core/board';
import { FOOD, startOf } from '../../rules/map';
import { STANDARD_RULES, scoreAt } from '../../rules/rules';
import { breadthFirst } from './breadth-first';

/** Ticks allowed for each step that is needed. */
const TICKS_PER_STEP = 2;

/**
 * Whether a player who plans nothing, always making for the nearest food, and who wastes every second tick, still
 * clears the map at normal. This does not ask the par solver, so tuning that can never change what a seed gives.
 */
export function isFair(map: Board): boolean {
  const uneaten = new Set(map.positionsOf(FOOD));
  let head = startOf(map);
  let ticks = 0;
  for (let eaten = 0; uneaten.size > 0; eaten++) {
    let walk = Infinity;
    breadthFirst(map, head, (position, steps) => {
      if (walk === Infinity && uneaten.delete(position)) [head, walk] = [position, steps];
      return walk === Infinity;
    });
    ticks += TICKS_PER_STEP * walk;
    if (scoreAt(STANDARD_RULES.normal, ticks, eaten) === 0) return false;
  }
  return true;
}
