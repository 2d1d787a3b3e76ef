import { ticksToFood } from './food-distances';
import { bestFinishAfter, type Outlook } from './outlook';
import type { Replay } from './replay';
import type { Runner } from './runner';
import { traceOf, type Waypoint } from './trace';

/** How far a run is behind another at a meal. Below 0 it is ahead. */
export interface Split {
  readonly ticks: number;
  /** In half ticks. It is known only if both had eaten the same food, and stood on the same cell. */
  readonly time?: number;
}

function haveEatenAlike(ours: readonly Waypoint[], theirs: readonly Waypoint[], count: number): boolean {
  const eaten = new Set(ours.slice(0, count).map(({ position }) => position));
  return theirs.length >= count && theirs.slice(0, count).every(({ position }) => eaten.has(position));
}

/**
 * Sets a run against a rival's, meal by meal. Eating the nearest food first is quick early and costs later, so where
 * the two have eaten differently it compares the best finishes that each still had. Where those are not known, there
 * is no split.
 */
export class Splits {
  private readonly known = new Map<number, Split | undefined>();
  /** Every row of the splits asks, and the answer takes a search of the map. */
  private lastAnswer: { ticks: number; canBeBeaten: boolean } | undefined;

  constructor(
    private readonly runner: Runner,
    private readonly outlook: Outlook,
    private readonly rival: Replay,
  ) {}

  /** At the meal with this number, from 1. */
  at(count: number): Split | undefined {
    if (count < 1 || count > this.runner.trace.meals.length) return undefined;
    if (!this.known.has(count)) this.known.set(count, this.workOut(count));
    return this.known.get(count);
  }

  /** Whether it is certain that perfect play from here would finish in fewer ticks than the rival. */
  get canBeBeaten(): boolean {
    const { ticks } = this.runner.game;
    if (this.lastAnswer?.ticks !== ticks) this.lastAnswer = { ticks, canBeBeaten: this.findWhetherBeatable() };
    return this.lastAnswer.canBeBeaten;
  }

  private findWhetherBeatable(): boolean {
    const { outlook, rival, runner } = this;
    const { map, head, ticks, eaten, ending } = runner.game;
    if (runner.isOut && ending !== 'cleared') return false;
    if (outlook.isExact) return outlook.earliestFinish() < rival.ticks;
    // It can if it could reach the rival's next food first, and then do as the rival did.
    const { meals } = traceOf(rival);
    const next = meals.at(eaten);
    if (!next || !haveEatenAlike(runner.trace.meals, meals, eaten)) return false;
    return ticks + ticksToFood(map, head, next.position) < next.ticks;
  }

  private workOut(count: number): Split | undefined {
    const { map, food } = this.runner.game;
    const [ours, theirs] = [this.runner.trace.meals, traceOf(this.rival).meals];
    const [our, their] = [ours[count - 1], theirs[count - 1]];
    if (!their) return undefined;
    if (count === food || (our.position === their.position && haveEatenAlike(ours, theirs, count))) {
      return { ticks: our.ticks - their.ticks, time: our.time - their.time };
    }
    const ticks = (bestFinishAfter(map, ours, count) ?? Infinity) - (bestFinishAfter(map, theirs, count) ?? Infinity);
    return Number.isFinite(ticks) ? { ticks } : undefined;
  }
}
