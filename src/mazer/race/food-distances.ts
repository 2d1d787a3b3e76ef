import type { Board } from '../../core/board';
import { HeldKarp } from '../par/exact';
import { NEVER } from '../par/network';
import { graphOf } from '../rules/move-graph';
import { originalOf } from '../rules/once-per-map';
import { FOOD } from '../rules/tiles';
import type { Waypoint } from './replay';

// Each of these searches afresh. Tables of distances would take 160 MB on the largest map.

/** The fewest ticks from a cell to each of some food, or `Infinity`. */
function ticksToEach(map: Board, from: number, food: readonly number[]): number[] {
  const ticksTo = food.map(() => Infinity);
  let left = food.length;
  graphOf(map).search(from, (position, ticks) => {
    const index = map.cells[position] === FOOD ? food.indexOf(position) : -1;
    if (index < 0) return false;
    ticksTo[index] = ticks;
    return --left === 0;
  });
  return ticksTo;
}

export const ticksToFood = (map: Board, from: number, food: number): number => ticksToEach(map, from, [food])[0];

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

  startingOnEach(left: readonly number[]): number[] {
    const indexes = left.map((position) => this.food.indexOf(position));
    const set = indexes.reduce((bits, index) => bits | (1 << index), 0);
    return indexes.map((index) => this.table.ticksFor(set, index));
  }
}

/** Newest first. Each takes up to 1 MB, so there are only so many, however many are playing. */
let recentTours: Tours[] = [];
const MOST_TOURS_KEPT = 12;

/** The fewest ticks to eat some food, starting on each piece. A retry mostly meets the same food as the try before. */
function tourLengths(given: Board, food: readonly number[]): number[] {
  const map = originalOf(given);
  const tours = recentTours.find((other) => other.map === map && other.covers(food)) ?? new Tours(map, food);
  recentTours = [tours, ...recentTours.filter((other) => other !== tours)].slice(0, MOST_TOURS_KEPT);
  return tours.startingOnEach(food);
}

/** The fewest ticks in which a run could still finish, just after a meal. It is known for the last 14 food. */
export function ticksLeftAfter(map: Board, meals: readonly Waypoint[], count: number): number | undefined {
  const eaten = new Set(meals.slice(0, count).map(({ position }) => position));
  const left = map.positionsOf(FOOD).filter((food) => !eaten.has(food));
  if (left.length > MOST_FOOD_FOR_TOURS) return undefined;
  const fromHere = ticksToEach(map, meals[count - 1].position, left);
  return left.length === 0 ? 0 : Math.min(...tourLengths(map, left).map((ticks, index) => fromHere[index] + ticks));
}
