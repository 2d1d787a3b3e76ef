import type { GameRange } from '../../mario/odds/tally';
import { WinRates } from '../../mario/odds/win-rates';
import { spelledOut, type World } from '../../mario/world/world';
import { JobFeeder } from '../../workers/job-feeder';
import type { PlayedRange } from '../../workers/odds-runner';
import type { App } from '../app';

/** Keeps one thread of the odds at work on the win rates that a screen shows, until they are sharp enough. */
export class WinRateEstimator {
  readonly rates = new WinRates();
  private worlds: { readonly main: World; readonly curve: readonly World[] } | undefined;
  private readonly feeder: JobFeeder<readonly GameRange[], readonly PlayedRange[]>;

  constructor(app: App) {
    this.feeder = new JobFeeder(app.host.threads.odds, {
      wanted: () => {
        const ranges = this.wanted();
        return ranges.length > 0 ? ranges : undefined;
      },
      onAnswer: (ranges, played) => {
        const isFirst = this.worlds && this.rates.of(this.worlds.main) === undefined;
        for (const [index, range] of ranges.entries()) this.rates.add(range, played[index].tally);
        // In between, the screen's own ticks are soon enough.
        if (isFirst || !this.isWorking) app.redraw();
      },
      onError: app.host.crash,
    });
  }

  get isWorking(): boolean {
    return this.wanted().length > 0;
  }

  /** Turns to these worlds once the few games under way are in. A small main world has its first figure at once. */
  estimate(main: World, curve: readonly World[] = []): void {
    if (!this.worlds || spelledOut(main) !== spelledOut(this.worlds.main)) this.rates.playFirstRange(main);
    this.worlds = { main, curve };
    this.feeder.nudge();
  }

  stop(): void {
    this.feeder.stop();
  }

  private wanted(): GameRange[] {
    return this.worlds ? this.rates.wanted(this.worlds.main, this.worlds.curve) : [];
  }
}
