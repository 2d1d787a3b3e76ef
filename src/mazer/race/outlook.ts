import type { Board } from '../../core/board';
import { HeldKarp } from '../par/exact';
import { NEVER } from '../par/network';
import type { MazerGame } from '../rules/game';
import { oncePerMap, originalOf } from '../rules/once-per-map';
import { FOOD } from '../rules/tiles';
import { leastTicksVia, ticksToEach, treeLength } from './food-distances';
import type { Waypoint } from './replay';

/** This keeps the work at a meal to a few milliseconds. */
const MOST_FOOD_FOR_TOURS = 14;

/** For every set of some food, and every one in the set, the fewest ticks to eat the set starting on that one. */
class Tours {
  private readonly table: HeldKarp;

  constructor(
    readonly map: Board,
    private readonly food: readonly number[],
  ) {
    // With every leg turned round, a tour that ends on a piece is one that starts there.
    const legs = food.map((from) => Int32Array.from(ticksToEach(map, from, food), (ticks) => Math.min(ticks, NEVER)));
    this.table = new HeldKarp(new Int32Array(food.length), legs);
  }

  covers(food: readonly number[]): boolean {
    return food.every((position) => this.food.includes(position));
  }

  startingOnEach(left: readonly number[]): Map<number, number> {
    const indexes = left.map((position) => this.food.indexOf(position));
    const set = indexes.reduce((bits, index) => bits | (1 << index), 0);
    return new Map(indexes.map((index) => [this.food[index], this.table.ticksFor(set, index)]));
  }
}

/** Newest first. Each takes up to 1 MB, so there are only so many, however many are playing. */
let recentTours: Tours[] = [];
const MOST_TOURS_KEPT = 12;

/** The fewest ticks to eat some food, starting on each piece. A retry mostly meets the same food as the try before. */
function tourLengths(given: Board, food: readonly number[]): Map<number, number> {
  const map = originalOf(given);
  const tours = recentTours.find((other) => other.map === map && other.covers(food)) ?? new Tours(map, food);
  recentTours = [tours, ...recentTours.filter((other) => other !== tours)].slice(0, MOST_TOURS_KEPT);
  return tours.startingOnEach(food);
}

/** The earliest tick on which a run could still have finished, just after a meal. It is known for the last 14 food. */
export function bestFinishAfter(map: Board, meals: readonly Waypoint[], count: number): number | undefined {
  const { position, ticks } = meals[count - 1];
  const eaten = new Set(meals.slice(0, count).map((meal) => meal.position));
  const left = map.positionsOf(FOOD).filter((food) => !eaten.has(food));
  if (left.length === 0) return ticks;
  if (left.length > MOST_FOOD_FOR_TOURS) return undefined;
  return ticks + leastTicksVia(map, position, tourLengths(map, left));
}

/** Every retry begins with it. */
const wholeTreeOf = oncePerMap((map) => treeLength(map, map.positionsOf(FOOD)));

/** The earliest tick on which a game can still be cleared. It is exact for the last 14 food, and never late before. */
export class Outlook {
  private plan: { eaten: number; ticksAfter: Map<number, number> } | undefined;
  private askedAt: number | undefined;
  private earliest = 0;

  constructor(private readonly game: MazerGame) {}

  get isExact(): boolean {
    return this.game.food - this.game.eaten <= MOST_FOOD_FOR_TOURS;
  }

  earliestFinish(): number {
    if (this.askedAt === this.game.ticks) return this.earliest;
    this.askedAt = this.game.ticks;
    // One bound may be looser than the one before it, and a medal that was lost must not come back.
    this.earliest = Math.max(this.earliest, this.game.ticks + this.leastTicksLeft());
    return this.earliest;
  }

  private leastTicksLeft(): number {
    const { map, board, head, food, eaten } = this.game;
    if (eaten === food) return 0;
    if (this.plan?.eaten !== eaten) {
      const left = board.positionsOf(FOOD);
      const least = this.isExact ? 0 : eaten === 0 ? wholeTreeOf(map) : treeLength(map, left);
      const ticksAfter = this.isExact ? tourLengths(map, left) : new Map(left.map((piece) => [piece, least]));
      this.plan = { eaten, ticksAfter };
    }
    return leastTicksVia(map, head, this.plan.ticksAfter);
  }
}
