import { counted } from '../../core/text';
import type { Speed } from '../rules/rules';
import { type Medal, medalAt } from './medal';
import { Outlook } from './outlook';
import type { Replay } from './replay';
import type { Rivals } from './rivals';
import type { Runner } from './runner';
import { type Split, Splits } from './splits';
import { halfTickMilliseconds, halfTicksOf, secondsText, timeText } from './time';

/** A split as it is shown. It is `ahead` only while the rival can still be beaten. */
export interface Gap {
  readonly text: string;
  readonly standing: 'ahead' | 'behind' | 'level';
}

/** How a run is going against the clock, its rivals and the medals. */
export class Pace {
  private outlook: Outlook;
  private splits = new WeakMap<Replay, Splits>();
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

  /** The best medal that perfect play from here could earn. There is none without a par, or a way to clear the map. */
  get medalInReach(): Medal | undefined {
    const { trace, settledTime, isOut, game } = this.runner;
    const times = this.rivals.medalTimes;
    const isLost = isOut && game.ending !== 'cleared';
    this.followRewinds();
    const medal = times && !isLost ? medalAt(game.time + this.outlook.earliestFinish() - game.ticks, times) : undefined;
    // Over a slow link the snake overshoots each turn and is taken back, and the medal must not flicker with it.
    const medals = [...this.medals.filter(({ time }) => time < trace.time), { time: trace.time, medal }];
    this.medals = medals.slice(
      Math.max(
        0,
        medals.findLastIndex(({ time }) => time <= settledTime),
      ),
    );
    return this.medals[0].medal;
  }

  /** To the ghost, at the last food. */
  get gap(): Gap | undefined {
    return this.gapAt(this.runner.game.eaten, this.rivals.ghost);
  }

  /** In ticks or, if the two are level in those, in seconds. */
  gapAt(meal: number, rival: Replay | undefined): Gap | undefined {
    if (!rival) return undefined;
    this.followRewinds();
    const splits = this.splits.get(rival) ?? new Splits(this.runner, this.outlook, rival);
    this.splits.set(rival, splits);
    const split = splits.at(meal);
    if (!split) return undefined;
    const standing = split.ticks > 0 ? 'behind' : split.ticks < 0 && splits.canBeBeaten ? 'ahead' : 'level';
    return { text: this.splitText(split), standing };
  }

  /** What parts the finished run from another: ticks if their scores differ, and otherwise time. None, if they are level. */
  marginTo(other: Replay): { text: string; isAhead: boolean } | undefined {
    const { game, trace } = this.runner;
    const [ticks, time] = [game.ticks - other.ticks, trace.time - halfTicksOf(other)];
    if (game.score !== other.score) return { text: counted(Math.abs(ticks), 'tick'), isAhead: ticks < 0 };
    return time === 0 ? undefined : { text: secondsText(this.milliseconds(time)), isAhead: time < 0 };
  }

  milliseconds(halfTicks = this.runner.trace.time): number {
    return halfTicks * halfTickMilliseconds(this.speed);
  }

  /** The time so far, or that of so many half ticks. */
  time(halfTicks?: number): string {
    return timeText(this.milliseconds(halfTicks));
  }

  /** What a run takes at this one's speed. */
  timeOf(run: Pick<Replay, 'ticks' | 'dashes'>): string {
    return this.time(halfTicksOf(run));
  }

  private followRewinds(): void {
    const { rewinds, game, settledTime } = this.runner;
    if (rewinds === this.rewinds) return;
    [this.rewinds, this.outlook, this.splits] = [rewinds, new Outlook(game), new WeakMap()];
    this.medals = this.medals.filter(({ time }, index) => index === 0 || time <= settledTime);
  }

  private splitText({ ticks, time }: Split): string {
    if (ticks !== 0) return ticks > 0 ? `+${ticks}` : String(ticks);
    return time ? (time > 0 ? '+' : '-') + secondsText(this.milliseconds(time)).replace(' ', '') : '=0';
  }
}
