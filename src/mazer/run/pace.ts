import { type Medal, medalAt } from './medal';
import { Outlook } from './outlook';
import type { Rivals } from './rivals';
import type { Runner } from './runner';
import { gapAt } from './splits';
import { timeText } from './time-text';

/** How a run is going against the clock, the ghost and the medals. */
export class Pace {
  /** The best medal that perfect play from here could earn. There is none without a par, or a way to clear the map. */
  medalInReach: Medal | undefined;
  private readonly outlook: Outlook;

  constructor(
    readonly runner: Runner,
    readonly rivals: Rivals,
    readonly tickMilliseconds: number,
  ) {
    this.outlook = new Outlook(runner.game);
  }

  /** Ticks behind the ghost at the last food. */
  get gap(): number | undefined {
    return gapAt(this.runner.game.eaten, this.runner.trace, this.rivals.ghost);
  }

  /** The time so far, as `0:34`. */
  get wholeSeconds(): string {
    return this.time().slice(0, -2);
  }

  time(ticks = this.runner.game.ticks): string {
    return timeText(ticks, this.tickMilliseconds);
  }

  /** Call after each tick, and when par has been found. */
  update(): void {
    const times = this.rivals.medalTimes;
    const { game, isShutOut } = this.runner;
    const isLost = isShutOut || (game.ending !== undefined && game.ending !== 'cleared');
    this.medalInReach = times && !isLost ? medalAt(this.outlook.earliestFinish(), times) : undefined;
  }
}
