import { attempt, InputError } from '../../core/input-error';
import { fitted } from '../../core/text-cells';
import { millisecondsOf, secondsText } from '../../mazer/race/time';
import { NO_NAME } from '../../mazer/results/player';
import type { BeatingRun } from '../../mazer/results/tables';
import { type RecordBook, replayOf } from '../../store/results/results';
import type { App } from '../app';
import type { KeyTable } from '../kit/keys';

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
