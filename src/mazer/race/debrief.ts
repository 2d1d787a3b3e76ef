import { fitted } from '../../core/text-cells';
import { describePar } from '../par/par';
import type { MazerGame } from '../rules/game';
import type { Speed } from '../rules/rules';
import { type LostTicks, lostTicks } from './lost-ticks';
import { MEDALS, type Medal, medalAt } from './medal';
import { type Pace, slownessOf } from './pace';
import type { Replay } from './replay';
import { clockText, halfTicksOf, secondsText } from './time';

export interface Remark {
  readonly text: string;
  readonly tone: 'good' | 'bad' | 'muted';
}

export const causeOfLoss = ({ ending }: MazerGame): string =>
  ending === 'no-lives' ? 'a wall took your last life' : 'the score ran out';

export function whyItEnded(game: MazerGame, speed: Speed): string {
  const { ending, food, eaten, time } = game;
  if (ending === 'cleared') return `Map cleared: you ate all the food in ${clockText(time, speed)}.`;
  return `Game over: ${causeOfLoss(game)}, with ${eaten} of ${food} food eaten.`;
}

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
    this.isNewBest = this.isCleared && best !== undefined && pace.marginTo(best) < 0;
    this.medal = this.isCleared && medalTimes ? medalAt(halfTicksOf(run), medalTimes) : undefined;
    this.lost = par && lostTicks(run, par);
  }

  /** Whether the medal is better than any that the player had here. */
  get isNewMedal(): boolean {
    const { best, medalTimes } = this.pace.rivals;
    if (!this.medal || !medalTimes) return false;
    return !best || (this.isNewBest && medalAt(halfTicksOf(best), medalTimes) !== this.medal);
  }

  /** How the run stands to the next medal. */
  get onMedals(): Remark {
    const { medal, run, pace } = this;
    const { verdict, medalTimes } = pace.rivals;
    const muted = (text: string): Remark => ({ text, tone: 'muted' });
    if (!verdict) return muted('Working out par…');
    if (!medalTimes) return muted('This map has no par, and no medals');
    if (!medal) return muted('Clear the map for a medal');
    if (medal === 'ace') return { text: 'No medal is higher', tone: 'good' };
    const next = MEDALS[MEDALS.indexOf(medal) - 1];
    const target = pace.time(medalTimes[next]);
    if (next === 'ace' && !run.dashes?.length) return { text: `Now dash it: ace is ${target}`, tone: 'good' };
    return muted(`${secondsText(pace.milliseconds(halfTicksOf(run) - medalTimes[next]))} from ${next} (${target})`);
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
      if (margin === 0) return { text: `Level with ${name}`, tone: 'muted' };
      const text = `${secondsText(margin)} ${margin < 0 ? 'faster' : 'slower'} than ${name}`;
      return { text, tone: margin < 0 ? 'good' : 'bad' };
    };
    return [
      ...(given ? [against(given, fitted(given.player ?? 'the replay', 10))] : []),
      best ? against(best, 'your best') : { text: 'Your first clear here', tone: 'good' },
    ];
  }

  /** Where the most time went. */
  get onRoute(): string {
    const { verdict, course } = this.pace.rivals;
    const { worst, steering = 0, order = 0 } = this.lost ?? {};
    if (verdict && verdict.verdict !== 'clearable') return `This map ${describePar(verdict, course.difficulty)}.`;
    if (!worst) return this.isCleared && this.lost ? 'Not a step was wasted.' : '';
    const [most, all] = [worst.ticks, steering + order].map((ticks) => secondsText(this.costOf(ticks)));
    const share = steering + order > worst.ticks ? `${most} of ${all}` : most;
    if (worst.cause === 'steering') return `${share} lost on the way to food ${worst.leg.meal}.`;
    return `${share} lost by your order, from food ${worst.leg.meal} on.`;
  }

  /** The milliseconds that so many ticks took, at this run's pace. */
  costOf(ticks: number): number {
    return this.pace.milliseconds(Math.round(ticks * slownessOf(this.run)));
  }
}
