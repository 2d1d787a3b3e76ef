import type { Speed } from '../rules/rules';
import { ticksLeftAfter } from './food-distances';
import { type Medal, medalAt } from './medal';
import { type Replay, traceOf, type Waypoint } from './replay';
import type { Rivals } from './rivals';
import type { Runner } from './runner';
import { clockText, halfTickMilliseconds, halfTicksOf, splitText } from './time';

/** A split as it is shown. It is `ahead` only until the rival has eaten more. */
export interface Gap {
  readonly text: string;
  readonly standing: 'ahead' | 'behind' | 'level';
}

/** Half ticks a tick: 2 for a run with no dash, and near 1 for one that is all dash. */
export const slownessOf = (run: Replay): number => halfTicksOf(run) / run.ticks;

function haveEatenAlike(ours: readonly Waypoint[], theirs: readonly Waypoint[], count: number): boolean {
  const eaten = new Set(ours.slice(0, count).map(({ position }) => position));
  return theirs.length >= count && theirs.slice(0, count).every(({ position }) => eaten.has(position));
}

/**
 * How far a run is behind a rival at a meal, from 1, in half ticks. Eating the nearest food first is quick early and
 * costs later, so where the two have eaten differently it adds the way that each has left, at the rival's pace. Where
 * that is not known, there is no split.
 */
function splitAt({ game: { map, food }, trace }: Runner, rival: Replay, count: number): number | undefined {
  const [ours, theirs] = [trace.meals, traceOf(rival).meals];
  const [our, their] = [ours[count - 1], theirs[count - 1]];
  if (!their) return undefined;
  const gap = our.time - their.time;
  if (count === food || (our.position === their.position && haveEatenAlike(ours, theirs, count))) return gap;
  const ticksLeft = (meals: Waypoint[]) => ticksLeftAfter(map, meals, count) ?? Infinity;
  const split = gap + Math.round((ticksLeft(ours) - ticksLeft(theirs)) * slownessOf(rival));
  return Number.isFinite(split) ? split : undefined;
}

/** How a run is going against the clock, its rivals and the medals. */
export class Pace {
  /** A split takes a search of the map, and every frame asks. */
  private last: { rival: Replay; waypoint: Waypoint; split: number | undefined } | undefined;

  constructor(
    readonly runner: Runner,
    readonly rivals: Rivals,
    readonly speed: Speed,
  ) {}

  /** The best medal whose time has not run out. There is none without a par, or a way to clear the map. */
  get medal(): Medal | undefined {
    const { isOut, game } = this.runner;
    const times = this.rivals.medalTimes;
    return times && (!isOut || game.ending === 'cleared') ? medalAt(game.time, times) : undefined;
  }

  /** To the ghost, at the last food. */
  get gap(): Gap | undefined {
    const { runner } = this;
    const { game, trace } = runner;
    const [meal, rival] = [game.eaten, this.rivals.ghost];
    const waypoint = trace.meals[meal - 1];
    if (!rival || !waypoint) return undefined;
    if (this.last?.rival !== rival || this.last.waypoint !== waypoint)
      this.last = { rival, waypoint, split: splitAt(runner, rival, meal) };
    const { split } = this.last;
    if (split === undefined) return undefined;
    const isPassed = game.time >= traceOf(rival).meals[meal]?.time;
    const standing = split > 0 ? 'behind' : split < 0 && !isPassed ? 'ahead' : 'level';
    return { text: splitText(this.milliseconds(split)), standing };
  }

  /** The milliseconds by which the finished run is slower than another. */
  marginTo(other: Replay): number {
    return this.milliseconds(this.runner.game.time - halfTicksOf(other));
  }

  milliseconds(halfTicks = this.runner.game.time): number {
    return halfTicks * halfTickMilliseconds(this.speed);
  }

  /** The time so far, or that of so many half ticks. */
  time(halfTicks = this.runner.game.time): string {
    return clockText(halfTicks, this.speed);
  }
}
