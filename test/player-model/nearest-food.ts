import { UNREACHED } from '../../src/core/flood';
import { startOf } from '../../src/mazer/rules/map';
import { MoveGraph } from '../../src/mazer/rules/move-graph';
import { FOOD } from '../../src/mazer/rules/tiles';

/**
 * The ticks of a faultless player who always heads for the nearest food. It is given every chance: it passes over
 * food that would shut it out, and where several pieces are as near, it takes whichever turns out best.
 */
export function nearestFoodTicks(map) {
  const graph = new MoveGraph(map);
  const food = map.positionsOf(FOOD);
  const distances = new Map([startOf(map), ...food].map((stop) => [stop, graph.from(stop)]));
  const known = new Map();

  function ticksFrom(head, left) {
    if (left.length === 0) return 0;
    const key = `${head} ${left}`;
    if (!known.has(key)) {
      const safe = left.filter((piece) => left.every((other) => distances.get(piece)[other] !== UNREACHED));
      const walk = Math.min(...safe.map((piece) => distances.get(head)[piece]));
      const nearest = safe.filter((piece) => distances.get(head)[piece] === walk);
      const without = (piece) => left.filter((other) => other !== piece);
      known.set(key, walk + Math.min(...nearest.map((piece) => ticksFrom(piece, without(piece)))));
    }
    return known.get(key);
  }

  return ticksFrom(startOf(map), food);
}
