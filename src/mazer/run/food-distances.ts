import type { Board } from '../../core/board';
import { UNREACHED } from '../../core/flood';
import { MoveGraph } from '../rules/move-graph';

const known = new WeakMap<Board, { ways: MoveGraph; toFood: Map<number, Int32Array> }>();

/** The fewest ticks from a cell to a food, or `Infinity`. Each food's distances are worked out once, for every retry. */
export function ticksToFood(map: Board, from: number, food: number): number {
  const ofMap = known.get(map) ?? { ways: new MoveGraph(map), toFood: new Map() };
  let distances = ofMap.toFood.get(food);
  if (!distances) {
    distances = ofMap.ways.to(food);
    ofMap.toFood.set(food, distances);
    known.set(map, ofMap);
  }
  return distances[from] === UNREACHED ? Infinity : distances[from];
}
