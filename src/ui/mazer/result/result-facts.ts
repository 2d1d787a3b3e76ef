import { attempt, InputError } from '../../../core/input-error';
import type { LeaderboardRow } from '../../../mazer/records/leaderboard';
import { Debrief } from '../../../mazer/run/debrief';
import type { Attempt, RecordBook } from '../../../store/records/records';
import type { App } from '../../app';
import type { CountedRun, PlayRequest, ResultExtras } from '../play/play-request';

/** What the result shows. Par, the save and the club's records each come in their own time. */
export class ResultFacts {
  debrief: Debrief;
  leaders: readonly LeaderboardRow[] = [];
  /** The player's, at this speed. */
  attempts: readonly Attempt[] = [];
  extras: ResultExtras = {};
  /** Any trouble with the club. */
  note = '';
  private versionSeen = -1;
  private book: RecordBook | undefined;

  constructor(
    private readonly app: App,
    readonly run: CountedRun,
    private readonly request: PlayRequest,
  ) {
    this.debrief = new Debrief(run.view.pace, run.replay);
    this.update();
  }

  /** The name that the run has been saved under. */
  get player(): string | undefined {
    const { isSaving, name } = this.run.saved;
    return isSaving ? undefined : name;
  }

  /** Why the run could not be saved. */
  get problem(): string | undefined {
    const { problem } = this.run.saved;
    return problem && this.app.explain(problem);
  }

  update(): void {
    const { view, replay, saved } = this.run;
    const { version } = this.app.records;
    const { rivals } = view.pace;
    const par = rivals.verdict ? undefined : this.app.host.pars.parOf(replay.board, replay.rules);
    if (par) rivals.learnPar(par);
    else if (this.versionSeen === version) return;
    if (this.versionSeen !== version && !saved.isSaving) this.readRecords();
    this.versionSeen = version;
    this.debrief = new Debrief(view.pace, replay);
    const { isCleared, medal } = this.debrief;
    const outcome = { replay, isCleared, medal, parTicks: rivals.par?.ticks, player: this.player };
    this.extras = this.request.extras?.(outcome) ?? {};
  }

  private readRecords(): void {
    const { home, records } = this.app;
    const { replay } = this.run;
    const attempts = attempt(() => records.attemptsOn(replay));
    this.attempts = attempts instanceof InputError ? [] : attempts.filter(({ speed }) => speed === replay.speed);
    const book = records.book();
    this.book = book;
    this.leaders = book.leaderboard(replay, replay.speed);
    if (home.club === undefined) return;
    void book.gather().then(() => {
      if (book !== this.book) return;
      this.leaders = book.leaderboard(replay, replay.speed);
      this.note = book.notes.length > 0 ? this.app.explain(book.notes[0]) : '';
      this.app.redraw();
    });
  }
}
