import type { Board } from '../../core/board';
import type { MazerGame } from '../rules/game';
import { FOOD } from '../rules/map';
import { ticksToFood } from './food-distances';
import type { Waypoint } from './trace';

/** Each of these keeps the work at a meal to a few milliseconds. */
const MOST_FOOD_FOR_TOURS = 14;
const MOST_FOOD_FOR_TREE = 60;

/** For every set of some food, and every one in the set, the fewest ticks to eat the set starting on that one. */
class Tours {
  private readonly ticks: Float32Array;

  constructor(
    map: Board,
    private readonly food: readonly number[],
  ) {
    const count = food.length;
    const between = Float32Array.from(food.flatMap((from) => food.map((to) => ticksToFood(map, from, to))));
    const ticks = new Float32Array(count << count);
    for (let set = 1; set < 1 << count; set++) {
      for (let first = 0; first < count; first++) {
        const rest = set ^ (1 << first);
        if (rest > set || rest === 0) continue;
        let least = Infinity;
        for (let others = rest; others > 0; others &= others - 1) {
          const next = 31 - Math.clz32(others & -others);
          least = Math.min(least, between[first * count + next] + ticks[rest * count + next]);
        }
        ticks[set * count + first] = least;
      }
    }
    this.ticks = ticks;
  }

  covers(food: readonly number[]): boolean {
    return food.every((position) => this.food.includes(position));
  }

  startingOnEach(left: readonly number[]): number[] {
    const indexes = left.map((position) => this.food.indexOf(position));
    const set = indexes.reduce((bits, index) => bits | (1 << index), 0);
    return indexes.map((index) => this.ticks[set * this.food.length + index]);
  }
}

const recentTours = new WeakMap<Board, Tours[]>();
/** The player's, and those of a few rivals. */
const MOST_TOURS_KEPT = 4;

/** A retry mostly meets the same food as the try before. */
function toursOf(map: Board, food: readonly number[]): Tours {
  const recent = recentTours.get(map) ?? [];
  const tours = recent.find((other) => other.covers(food)) ?? new Tours(map, food);
  recentTours.set(map, [tours, ...recent.filter((other) => other !== tours)].slice(0, MOST_TOURS_KEPT));
  return tours;
}

/** The earliest tick on which a run could still have finished, just after a meal. It is known for the last 14 food. */
export function bestFinishAfter(map: Board, meals: readonly Waypoint[], count: number): number | undefined {
  const { position, ticks } = meals[count - 1];
  const eaten = new Set(meals.slice(0, count).map((meal) => meal.position));
  const left = map.positionsOf(FOOD).filter((food) => !eaten.has(food));
  if (left.length === 0) return ticks;
  if (left.length > MOST_FOOD_FOR_TOURS) return undefined;
  const ticksAfter = toursOf(map, left).startingOnEach(left);
  return ticks + Math.min(...left.map((next, index) => ticksToFood(map, position, next) + ticksAfter[index]));
}

/** No walk through all the food is shorter than the shortest tree that joins it (Prim's algorithm). */
function treeLength(map: Board, food: readonly number[]): number {
  const toTree = new Map(food.map((position, index) => [position, index === 0 ? 0 : Infinity]));
  let length = 0;
  while (toTree.size > 0) {
    const [joined, ticks] = [...toTree].reduce((nearest, one) => (one[1] < nearest[1] ? one : nearest));
    toTree.delete(joined);
    length += ticks;
    for (const [other, old] of toTree) {
      toTree.set(other, Math.min(old, ticksToFood(map, joined, other), ticksToFood(map, other, joined)));
    }
  }
  return length;
}

/** The earliest tick on which a game can still be cleared. It is exact for the last 14 food, and never late before. */
export class Outlook {
  private tours: Tours | undefined;
  private plan: { eaten: number; left: number[]; ticksAfter: number[] } | undefined;
  private earliest = 0;

  constructor(private readonly game: MazerGame) {}

  get isExact(): boolean {
    return this.game.food - this.game.eaten <= MOST_FOOD_FOR_TOURS;
  }

  earliestFinish(): number {
    // One bound may be looser than the one before it, and a medal that was lost must not come back.
    this.earliest = Math.max(this.earliest, this.game.ticks + this.leastTicksLeft());
    return this.earliest;
  }

  private leastTicksLeft(): number {
    const { map, board, head, food, eaten } = this.game;
    if (eaten === food || food - eaten > MOST_FOOD_FOR_TREE) return food - eaten;
    if (this.plan?.eaten !== eaten) {
      const left = board.positionsOf(FOOD);
      if (left.length <= MOST_FOOD_FOR_TOURS) this.tours ??= toursOf(map, left);
      const ticksAfter = this.tours?.startingOnEach(left) ?? new Array<number>(left.length).fill(treeLength(map, left));
      this.plan = { eaten, left, ticksAfter };
    }
    const { left, ticksAfter } = this.plan;
    return Math.min(...left.map((next, index) => ticksToFood(map, head, next) + ticksAfter[index]));
  }
}
