import { DIRECTIONS } from '../../src/core/direction';
import { STOP } from '../../src/mazer/rules/game';
import { startOf } from '../../src/mazer/rules/map';
import { CRASHED, FOOD, move, WALL } from '../../src/mazer/rules/tiles';

/** The ticks that the player would give to be spared a turn, and to be spared one right beside a wall. */
const TURN = 4;
const DANGER = 10;
/** How many ticks ahead a wall is felt as a danger. */
const SIGHT = 2;

const HEADINGS = [...DIRECTIONS, STOP];
const stateOf = (position, heading) => position * HEADINGS.length + heading;

/** 1 if the next move this way hits a wall, 1/2 if the one after does, and so on. */
function danger(map, from, heading) {
  for (let ticks = 1, at = from; ticks <= SIGHT && at >= 0; ticks++) {
    at = move(map, at, heading);
    if (at === CRASHED) return 1 / ticks;
  }
  return 0;
}

/** For each state, the moves out of it, with what each costs a careful player. */
function movesOf(map) {
  const open = [...map.cells.keys()].filter((position) => map.cells[position] !== WALL);
  const cameFrom = new Map(open.flatMap((at) => DIRECTIONS.map((way) => [stateOf(move(map, at, way), way), at])));
  const moves = Array.from({ length: stateOf(map.cells.length, 0) }, () => []);
  for (const position of open) {
    for (const heading of HEADINGS) {
      const before = cameFrom.get(stateOf(position, heading)) ?? position;
      for (const direction of DIRECTIONS) {
        const next = move(map, position, direction);
        if (next < 0) continue;
        const isTurn = heading !== STOP && direction !== heading;
        // A turn can come a tick late or a tick early.
        const [late, early] = isTurn ? [danger(map, position, heading), danger(map, before, direction)] : [0, 0];
        const care = isTurn ? TURN + DANGER * (late + early) : 0;
        moves[stateOf(position, heading)].push({ direction, next, to: stateOf(next, direction), cost: 1 + care });
      }
    }
  }
  return moves;
}

function foodAlong(map, route) {
  let head = startOf(map);
  const cells = route.map((direction) => {
    head = move(map, head, direction);
    return head;
  });
  return [...new Set(cells.filter((position) => map.cells[position] === FOOD))];
}

/** What a player who has studied a map means to do: take the food in the order of a route, by ways with few and roomy turns. */
class Plan {
  constructor(map, route) {
    this.moves = movesOf(map);
    this.food = foodAlong(map, route);
    const arrivals = this.moves.map(() => []);
    this.moves.forEach((moves, from) => {
      for (const { to, cost } of moves) arrivals[to].push({ from, cost });
    });
    /** For each piece of food, what it costs from each state to eat it and all that come after it. */
    this.costs = [];
    for (const piece of this.food.toReversed()) this.costs.unshift(costsTo(piece, arrivals, this.costs[0]));
  }

  /** The next move and where it leads, or none for a player who is shut out. */
  next(position, heading, isEaten) {
    const costs = this.costs[this.food.findIndex((piece) => !isEaten(piece))];
    let [best, least] = [undefined, Infinity];
    for (const one of costs ? this.moves[stateOf(position, heading)] : []) {
      if (one.cost + costs[one.to] < least) [best, least] = [one, one.cost + costs[one.to]];
    }
    return best;
  }
}

const plans = new WeakMap();

/** The plan for a map's route, which takes longer to make than a hundred games take to play. */
export function planOf(map, route) {
  if (plans.get(map)?.route !== route) plans.set(map, { route, plan: new Plan(map, route) });
  return plans.get(map).plan;
}

function costsTo(piece, arrivals, onward) {
  const costs = new Float64Array(arrivals.length).fill(Infinity);
  const ends = DIRECTIONS.map((heading) => stateOf(piece, heading));
  const [queue, isQueued] = [[...ends], new Uint8Array(arrivals.length)];
  for (const state of ends) costs[state] = onward?.[state] ?? 0;
  for (const state of queue) {
    isQueued[state] = 0;
    for (const { from, cost } of arrivals[state]) {
      if (costs[state] + cost >= costs[from] || ends.includes(from)) continue;
      costs[from] = costs[state] + cost;
      if (!isQueued[from]) queue.push(from);
      isQueued[from] = 1;
    }
  }
  return costs;
}
