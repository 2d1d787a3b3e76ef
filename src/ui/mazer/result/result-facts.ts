import { Debrief } from '../../../mazer/race/debrief';
import { traceOf } from '../../../mazer/race/replay';
import { rowsAhead } from '../../../mazer/results/tables';
import type { RecordBook } from '../../../store/results/results';
import type { App } from '../../app';
import { campaignStepOf } from '../course-caption';
import type { CountedRun, PlayRequest } from '../race/play-request';
import { allGames, mapTable, type ResultTable } from '../run-table';
import type { Routes } from './route-view';

/** What the result shows. Par, the save and the club's records each come in their own time. */
export class ResultFacts {
  debrief: Debrief;
  /** This map's table. */
  leaders: ResultTable;
  /** What the way of playing has to add. */
  remark = '';
  /** The route is the player's puzzle, so par's shows only once they have cleared the map, or if they ask. */
  showsPar: boolean;
  private allGamesRead: ResultTable | undefined;
  private book: RecordBook | undefined;

  constructor(
    private readonly app: App,
    readonly run: CountedRun,
    private readonly remarkOnClearing: PlayRequest['remark'],
  ) {
    this.debrief = new Debrief(run.view.pace, run.replay);
    this.showsPar = run.saved.isCleared || run.view.pace.rivals.best !== undefined;
    this.leaders = mapTable(app, run.replay, run.replay.speed);
    this.update();
  }

  get isAmongAllGames(): boolean {
    return this.player !== undefined && this.run.saved.topTenRank !== undefined;
  }

  /** It is read only if it is shown: in an arcade the book changes several times a second. */
  get allGames(): ResultTable {
    this.allGamesRead ??= allGames(this.app);
    return this.allGamesRead;
  }

  /** The name that the run has been saved under. */
  get player(): string | undefined {
    const { isSaving, name } = this.run.saved;
    return isSaving ? undefined : name;
  }

  get routes(): Routes {
    const { debrief } = this;
    const { runner, rivals } = debrief.pace;
    const par = this.showsPar ? rivals.runOf('par') : undefined;
    const chapter = campaignStepOf(runner.course)?.chapter;
    return { debrief, map: runner.course.board, chapter, yours: runner.trace, par: par && traceOf(par) };
  }

  /** A guest of an arcade plays under the name that they came in with. */
  get canRename(): boolean {
    return !this.app.host.arcade;
  }

  /** Until the run is saved and the club has been read, any place would be a guess. */
  get hasPlaces(): boolean {
    return !this.run.saved.isSaving && (!this.app.home.club || this.app.records.book.isScanned);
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
    if (!saved.isSaving) this.readRecords();
    this.debrief = new Debrief(view.pace, replay);
    if (saved.isCleared) this.remark = this.remarkOnClearing?.() ?? '';
  }

  private readRecords(): void {
    const { app } = this;
    const { records } = app;
    const { replay, saved } = this.run;
    this.leaders = { ...mapTable(app, replay, replay.speed), player: saved.name };
    this.allGamesRead = undefined;
    records.noteSeen(rowsAhead(this.leaders.rows, saved.name));
  }
}
