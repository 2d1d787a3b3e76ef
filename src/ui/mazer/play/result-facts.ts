import { attempt, InputError } from '../../../core/input-error';
import type { LeaderboardRow } from '../../../mazer/records/leaderboard';
import { Debrief } from '../../../mazer/run/debrief';
import { type Attempt, attemptsOn } from '../../../store/records/attempts';
import { lastPlayer } from '../../../store/records/bests';
import { RecordBook } from '../../../store/records/record-book';
import type { App } from '../../app';
import type { EndedRun } from './play';
import type { PlayRequest, ResultExtras } from './play-request';
import type { RunSaver } from './run-saver';

export interface CountedRun extends EndedRun {
  readonly saver: RunSaver;
}

/** What the result shows. Par, the save and the club's records each come in their own time. */
export class ResultFacts {
  debrief: Debrief;
  leaders: readonly LeaderboardRow[] = [];
  /** The player's, at this speed. */
  attempts: readonly Attempt[] = [];
  extras: ResultExtras = {};
  /** Any trouble with the club. */
  note = '';
  private savesSeen = -1;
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
    const { isSaving, name } = this.run.saver;
    return isSaving ? undefined : name;
  }

  update(): void {
    const { view, replay, saver } = this.run;
    const { rivals } = view.pace;
    const par = rivals.verdict ? undefined : this.app.host.pars.parOf(replay.board, replay.rules);
    if (par) rivals.learnPar(par);
    else if (this.savesSeen === saver.savesDone) return;
    if (this.savesSeen !== saver.savesDone && !saver.isSaving) this.readRecords();
    this.savesSeen = saver.savesDone;
    this.debrief = new Debrief(view.pace, replay);
    const { isCleared, medal } = this.debrief;
    const outcome = { replay, isCleared, medal, parTicks: rivals.par?.ticks, player: this.player };
    this.extras = this.request.extras?.(outcome) ?? {};
  }

  private readRecords(): void {
    const { home } = this.app;
    const { replay } = this.run;
    const attempts = attempt(() => attemptsOn(home, this.player ?? lastPlayer(home), replay));
    this.attempts = attempts instanceof InputError ? [] : attempts.filter(({ speed }) => speed === replay.speed);
    const book = new RecordBook(home);
    this.book = book;
    this.leaders = book.leaderboard(replay, replay.speed);
    if (home.club === undefined) return;
    void book.gather().then(() => {
      if (book !== this.book) return;
      this.leaders = book.leaderboard(replay, replay.speed);
      this.note = book.notes[0] ?? '';
      this.app.redraw();
    });
  }
}
