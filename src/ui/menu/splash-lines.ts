// What the splash remembers of the player, a line each.

import { attempt, InputError } from '../../core/input-error';
import { counted, grouped } from '../../core/text';
import { fitted } from '../../core/text-cells';
import { streakOn } from '../../mazer/daily/daily-maze';
import { MEDALS } from '../../mazer/race/medal';
import { millisecondsOf, secondsText } from '../../mazer/race/time';
import { NO_NAME } from '../../mazer/results/player';
import type { Result } from '../../mazer/results/result';
import type { BeatingRun } from '../../mazer/results/tables';
import { progressOf, type StepProgress } from '../../store/campaign';
import { daysClearedOnTime } from '../../store/daily';
import { courseKey, type RecordBook, replayOf } from '../../store/results/results';
import type { App } from '../app';
import type { Span } from '../kit/canvas';
import type { KeyTable } from '../kit/keys';
import type { Theme } from '../kit/theme';
import { type MedalledStep, shortfall, weakestOf, withMedals } from '../mazer/campaign/medal-board';
import { askForName } from '../mazer/confirm-name';
import { medalSpan } from '../mazer/medal-styles';

/** The splash's line on who has beaten one of the player's bests. It stays until that run is raced, or the program ends. */
export class ClubNews {
  private runs: BeatingRun[] = [];
  private book: RecordBook | undefined;

  constructor(private readonly app: App) {}

  get line(): string | undefined {
    const [run, ...others] = this.runs;
    if (!run) return undefined;
    const margin = secondsText((millisecondsOf(run.beaten) ?? 0) - (millisecondsOf(run) ?? 0));
    const news = ` beat you on ${fitted(run.course?.name ?? '', 16)} by ${margin}. Press R to race that run.`;
    const more = others.length > 0 ? ` (1 of ${this.runs.length})` : '';
    return (
      fitted(run.player ?? NO_NAME, Math.max(12, this.app.host.display.size.width - 2 - (news + more).length)) +
      news +
      more
    );
  }

  get keys(): KeyTable {
    if (!this.app.home.club) return [];
    return [
      { keys: ['r'], help: 'race the run that has beaten yours', when: this.runs.length > 0, run: () => this.race() },
    ];
  }

  /** `isShown` is false while the splash has something else to say. */
  refresh(isShown: boolean): void {
    const { records, home } = this.app;
    const book = home.club ? this.app.liveBook() : undefined;
    if (!book) this.runs = [];
    else if (book !== this.book && records.player !== undefined) {
      this.book = book;
      const beating = book.runsBeating(records.player);
      const stillAhead = beating.filter(({ id }) => this.runs.some((run) => run.id === id));
      this.runs = [...new Set([...records.unseen(beating), ...stillAhead])];
    }
    if (isShown) records.noteSeen(this.runs.slice(0, 1));
  }

  private race(): void {
    const [run] = this.runs.splice(0, 1);
    const replay = attempt(() => replayOf(run));
    // If it has just been bettered, the next scan brings the new one.
    if (!(replay instanceof InputError)) this.app.go.race(replay);
  }
}

const describe = ({ score, course }: Result): string => `${grouped(score)} on ${fitted(course?.name ?? '', 20)}`;

/** The splash's offer to sign the runs that an earlier launch left with no name. */
export class SignOffer {
  private runs: Result[] = [];
  /** Those that earned a place, highest first. */
  private placed: Result[] = [];

  constructor(private readonly app: App) {
    app.records.saves
      .leftUnsigned()
      .then(({ all, placed }) => {
        [this.runs, this.placed] = [all, placed.sort((one, other) => other.score - one.score)];
        if (all.length > 0) app.redraw();
      })
      .catch(app.host.crash);
  }

  get line(): string | undefined {
    const [best, ...others] = this.placed;
    if (!best) return undefined;
    return others.length === 0
      ? `Your ${describe(best)} has no name on it. Press S to sign it.`
      : `Your ${describe(best)} and ${others.length} more have no name. Press S to sign them.`;
  }

  get keys(): KeyTable {
    return this.runs.length > 0
      ? [{ keys: ['s'], help: 'sign the runs that have no name', run: () => this.ask() }]
      : [];
  }

  private ask(): void {
    const { app, runs, placed } = this;
    const decline = () => {
      app.pop();
      app.records.saves.declineToSign(runs);
      [this.runs, this.placed] = [[], []];
    };
    const sign = (name: string) => {
      app.records.saves.signLeft(name, runs);
      [this.runs, this.placed] = [[], []];
      app.go.topTen();
    };
    const listed = `${placed.slice(0, 4).map(describe).join(', ')}${placed.length > 4 ? '…' : '.'}`;
    const note = `It goes on ${counted(placed.length, 'run')} from ${placed[0].date}: ${listed}`;
    askForName(app, note, sign, [{ keys: ['ctrl-x'], hint: 'never ask again', run: decline }]);
  }
}

/** How far the campaign has come, the medal to go for next, and the daily streak. */
export class ProgressLine {
  private steps: StepProgress[] = [];
  private streak = 0;
  private lastCourse: string | undefined;

  constructor(private readonly app: App) {}

  /** It reads a map at a time, so that the menu neither waits nor stops answering. */
  async read(): Promise<void> {
    const { app } = this;
    const { records, config } = app;
    await records.readUnsigned();
    const steps: StepProgress[] = [];
    for (const step of progressOf(config, records.bests())) {
      steps.push(step);
      await new Promise(setImmediate);
    }
    const days = attempt(() => daysClearedOnTime(records));
    this.streak = days instanceof InputError ? 0 : streakOn(days, app.host.today());
    [this.steps, this.lastCourse] = [steps, records.lastGame?.course?.key];
    app.redraw();
  }

  /** Nothing, for somebody who has cleared nothing. */
  spans(theme: Theme): Span[] {
    const steps = withMedals(this.steps, this.app.host.pars);
    const cleared = steps.filter(({ medal }) => medal).length;
    if (cleared + this.streak === 0) return [];
    // The map in hand until it has gold, and then the one that has least.
    const isInHand = (one: MedalledStep) =>
      courseKey(one.course) === this.lastCourse && shortfall(one) > MEDALS.indexOf('gold');
    const next = steps.find(isInHand) ?? weakestOf(steps);
    const medal = MEDALS[shortfall(next) - 1];
    const goal: Span[] = medal
      ? [[' · next ', theme.muted], medalSpan(medal, theme), [` on ${next.map.name}`, theme.text]]
      : [];
    const streak: Span[] = [
      [' · daily streak ', theme.muted],
      [`${this.streak}`, theme.strong],
    ];
    return [['Campaign ', theme.muted], [`${cleared}/${steps.length}`, theme.strong], ...goal, ...streak];
  }
}
