import { attempt, InputError } from '../../../core/input-error';
import { Debrief } from '../../../mazer/race/debrief';
import { millisecondsOf } from '../../../mazer/race/time';
import type { RunRecord } from '../../../mazer/results/leaderboard';
import { isSamePlayer } from '../../../mazer/results/player';
import { type Attempt, courseKey, type RecordBook } from '../../../store/results/results';
import type { App } from '../../app';
import type { CountedRun, PlayRequest, ResultExtras } from '../play/play-request';
import { aheadOfYou, type ListedRun, listedRuns } from '../run-table';
import { clubTopTen, ownTopTen, type TopTen } from '../top-tens';

/** What the result shows. Par, the save and the club's records each come in their own time. */
export class ResultFacts {
  debrief: Debrief;
  leaders: readonly (ListedRun & RunRecord)[] = [];
  /** The top ten that the run has entered, with its row marked. In a club, the club's comes first. */
  topTen: TopTen | undefined;
  /** The player's, at this speed. */
  attempts: readonly Attempt[] = [];
  extras: ResultExtras = {};
  /** Any trouble with the club. */
  note = '';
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

  /** A guest of an arcade plays under the name that they came in with. */
  get canRename(): boolean {
    return !this.app.host.arcade;
  }

  /** Why the run could not be saved. */
  get problem(): string | undefined {
    const { problem } = this.run.saved;
    return problem && this.app.explain(problem);
  }

  update(): void {
    const { view, replay, saved } = this.run;
    const book = this.app.liveBook();
    const { rivals } = view.pace;
    const par = rivals.verdict ? undefined : this.app.host.pars.parOf(replay.board, replay.rules);
    if (par) rivals.learnPar(par);
    else if (book === this.book) return;
    this.book = book;
    if (!saved.isSaving) this.readRecords(book);
    this.debrief = new Debrief(view.pace, replay);
    const { isCleared, medal } = this.debrief;
    const outcome = { replay, isCleared, medal, player: this.player };
    this.extras = this.request.extras?.(outcome) ?? {};
  }

  private readRecords(book: RecordBook): void {
    const { app } = this;
    const { records } = app;
    const { replay, view } = this.run;
    const attempts = attempt(() => records.attemptsOn(replay));
    this.attempts = attempts instanceof InputError ? [] : attempts.filter(({ speed }) => speed === replay.speed);
    this.leaders = listedRuns(book.leaderboard(replay, replay.speed), replay, view.pace.rivals.verdict, this.player);
    this.note = app.home.club && book.notes.length > 0 ? app.explain(book.notes[0]) : '';
    if (this.player === undefined) return;
    records.noteSeen(aheadOfYou(this.leaders));
    // Until the club has been read with this run in it, any rank would be a guess.
    if (!app.home.club || book.isCurrent) this.topTen = this.topTenEntered(book);
  }

  private topTenEntered(book: RecordBook): TopTen | undefined {
    const { app, player } = this;
    const { replay, saved } = this.run;
    const key = courseKey(replay);
    const isThisRun = (run: RunRecord, course: string) =>
      saved.isRecord &&
      course === key &&
      isSamePlayer(run.player, player) &&
      run.score === replay.score &&
      millisecondsOf(run) === millisecondsOf(replay);
    const club = app.home.club ? clubTopTen(app, book, isThisRun) : undefined;
    if (club?.runs.some(({ isNew }) => isNew)) return club;
    return saved.topTenRank ? ownTopTen(app, book) : undefined;
  }
}
