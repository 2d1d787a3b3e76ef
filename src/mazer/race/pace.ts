import type { Speed } from '../rules/rules';
import { ticksToFood } from './food-distances';
import { type Medal, medalAt } from './medal';
import { bestFinishAfter, Outlook } from './outlook';
import { type Replay, traceOf, type Waypoint } from './replay';
import type { Rivals } from './rivals';
import type { Runner } from './runner';
import { clockText, halfTickMilliseconds, halfTicksOf, splitText } from './time';

/** A split as it is shown. It is `ahead` only while the rival can still be beaten. */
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
  const ticksLeft = (meals: Waypoint[]) => (bestFinishAfter(map, meals, count) ?? Infinity) - meals[count - 1].ticks;
  const split = gap + Math.round((ticksLeft(ours) - ticksLeft(theirs)) * slownessOf(rival));
  return Number.isFinite(split) ? split : undefined;
}

/** What has been worked out against one rival. Each answer takes a search of the map, and every frame asks. */
interface Comparison {
  readonly splits: Map<number, number | undefined>;
  lead?: { readonly ticks: number; readonly holds: boolean };
}

/** How a run is going against the clock, its rivals and the medals. */
export class Pace {
  private outlook: Outlook;
  private comparisons = new WeakMap<Replay, Comparison>();
  private rewinds = 0;
  /** The medal in reach at each time, from the last that is settled. */
  private medals: { readonly time: number; readonly medal: Medal | undefined }[] = [];

  constructor(
    readonly runner: Runner,
    readonly rivals: Rivals,
    readonly speed: Speed,
  ) {
    this.outlook = new Outlook(runner.game);
  }

  /** The best medal that a perfect dash from here could earn. There is none without a par, or a way to clear the map. */
  get medalInReach(): Medal | undefined {
    const { settledTime, isOut, game } = this.runner;
    const times = this.rivals.medalTimes;
    const isLost = isOut && game.ending !== 'cleared';
    this.followRewinds();
    const medal = times && !isLost ? medalAt(game.time + this.ticksLeft, times) : undefined;
    // Over a slow link the snake overshoots each turn and is taken back, and the medal must not flicker with it.
    const medals = [...this.medals.filter(({ time }) => time < game.time), { time: game.time, medal }];
    const settled = medals.findLastIndex(({ time }) => time <= settledTime);
    this.medals = medals.slice(Math.max(0, settled));
    return this.medals[0].medal;
  }

  /** To the ghost, at the last food. */
  get gap(): Gap | undefined {
    return this.gapAt(this.runner.game.eaten, this.rivals.ghost);
  }

  gapAt(meal: number, rival: Replay | undefined): Gap | undefined {
    const { runner } = this;
    if (!rival || meal < 1 || meal > runner.game.eaten) return undefined;
    this.followRewinds();
    const known: Comparison = this.comparisons.get(rival) ?? { splits: new Map() };
    this.comparisons.set(rival, known);
    if (!known.splits.has(meal)) known.splits.set(meal, splitAt(runner, rival, meal));
    const split = known.splits.get(meal);
    if (split === undefined) return undefined;
    const { ticks } = runner.game;
    if (split < 0 && known.lead?.ticks !== ticks) known.lead = { ticks, holds: this.canBeat(rival) };
    const standing = split > 0 ? 'behind' : split < 0 && known.lead?.holds ? 'ahead' : 'level';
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

  private get ticksLeft(): number {
    return this.outlook.earliestFinish() - this.runner.game.ticks;
  }

  /** Whether it is certain that the best route from here, at the rival's pace, would finish first. */
  private canBeat(rival: Replay): boolean {
    const { runner } = this;
    const { map, head, time, eaten, ending } = runner.game;
    if (runner.isOut && ending !== 'cleared') return false;
    if (this.outlook.isExact) return time + this.ticksLeft * slownessOf(rival) < halfTicksOf(rival);
    // It can if it could reach the rival's next food first, and then do as the rival did.
    const { meals } = traceOf(rival);
    const next = meals.at(eaten);
    if (!next || !haveEatenAlike(runner.trace.meals, meals, eaten)) return false;
    return time + ticksToFood(map, head, next.position) * slownessOf(rival) < next.time;
  }

  private followRewinds(): void {
    const { rewinds, game, settledTime } = this.runner;
    if (rewinds === this.rewinds) return;
    [this.rewinds, this.outlook, this.comparisons] = [rewinds, new Outlook(game), new WeakMap()];
    this.medals = this.medals.filter(({ time }, index) => index === 0 || time <= settledTime);
  }
}
