import { counted } from '../../core/text';
import { fitted } from '../../core/text-cells';
import { describePar } from '../par/par';
import { causeOfLoss } from './ending-text';
import { type LostTicks, lostTicks } from './lost-ticks';
import { MEDALS, type Medal, medalAt } from './medal';
import type { Pace } from './pace';
import type { Replay } from './replay';
import { halfTicksOf } from './time';

export interface Remark {
  readonly text: string;
  readonly tone: 'good' | 'bad' | 'muted';
}

const inTicks = (count: number): string => counted(count, 'tick');

/** What there is to say of a run that has ended. Make a new one when par has been found. */
export class Debrief {
  readonly isCleared: boolean;
  /** Better than an earlier best. */
  readonly isNewBest: boolean;
  readonly medal: Medal | undefined;
  readonly lost: LostTicks | undefined;

  constructor(
    readonly pace: Pace,
    readonly run: Replay,
  ) {
    const { best, par, medalTimes } = pace.rivals;
    this.isCleared = pace.runner.game.ending === 'cleared';
    this.isNewBest = this.isCleared && best !== undefined && pace.marginTo(best)?.isAhead === true;
    this.medal = this.isCleared && medalTimes ? medalAt(halfTicksOf(run), medalTimes) : undefined;
    this.lost = par && lostTicks(run, par);
  }

  /** Whether the medal is better than any that the player had here. */
  get isNewMedal(): boolean {
    const { best, medalTimes } = this.pace.rivals;
    const isFirst = !best || !medalTimes || medalAt(halfTicksOf(best), medalTimes) !== this.medal;
    return this.medal !== undefined && isFirst && (!best || halfTicksOf(this.run) < halfTicksOf(best));
  }

  /** How the run stands to the next medal. */
  get onMedals(): Remark {
    const { medal, run, pace } = this;
    const { verdict, par, medalTimes } = pace.rivals;
    const muted = (text: string): Remark => ({ text, tone: 'muted' });
    if (!verdict) return muted('Working out par…');
    if (!par || !medalTimes) return muted('This map has no par, and no medals');
    if (!medal) return muted('Clear the map for a medal');
    if (medal === 'ace') return { text: 'No medal is higher', tone: 'good' };
    if (run.ticks < par.ticks) return { text: `You beat par by ${inTicks(par.ticks - run.ticks)}`, tone: 'good' };
    const isExact = verdict.verdict === 'clearable' && verdict.exact;
    if (medal === 'platinum')
      return {
        text: isExact ? (run.dashes?.length ? 'A perfect run' : 'A perfect run: now dash it') : 'Level with par',
        tone: 'good',
      };
    const next = MEDALS[MEDALS.indexOf(medal) - 1];
    return muted(`${inTicks((halfTicksOf(run) - medalTimes[next]) / 2)} from ${next}`);
  }

  /** How it stands to the player's best, and to a replay that they raced. */
  get onRivals(): Remark[] {
    const { best, given } = this.pace.rivals;
    const { game } = this.pace.runner;
    if (!this.isCleared) {
      return [{ text: causeOfLoss(game).replace(/^./, (initial) => initial.toUpperCase()), tone: 'bad' }];
    }
    const against = (other: Replay, name: string): Remark => {
      const margin = this.pace.marginTo(other);
      if (!margin) return { text: `Level with ${name}`, tone: 'muted' };
      const { text, isAhead } = margin;
      return { text: `${text} ${isAhead ? 'faster' : 'slower'} than ${name}`, tone: isAhead ? 'good' : 'bad' };
    };
    return [
      ...(given ? [against(given, fitted(given.player ?? 'the replay', 10))] : []),
      best ? against(best, 'your best') : { text: 'Your first clear here', tone: 'good' },
    ];
  }

  /** Where the most ticks went. */
  get onRoute(): string {
    const { verdict, course } = this.pace.rivals;
    const { worst, steering = 0, order = 0 } = this.lost ?? {};
    if (verdict && verdict.verdict !== 'clearable') return `This map ${describePar(verdict, course.difficulty)}.`;
    if (!worst) return this.isCleared && this.lost ? 'Not a tick was wasted.' : '';
    const all = steering + order;
    const share = all > worst.ticks ? `${worst.ticks} of ${inTicks(all)}` : inTicks(worst.ticks);
    if (worst.cause === 'steering') return `${share} lost on the way to food ${worst.leg.meal}.`;
    return `${share} lost by your order, from food ${worst.leg.meal} on.`;
  }
}
