import { fitted } from '../../../core/text-cells';
import type { App } from '../../app';
import type { Canvas } from '../../kit/canvas';
import type { Key } from '../../kit/input';
import { hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { drawScreen } from '../../kit/widgets/chrome';
import { confirmName } from '../confirm-name';
import { settingsText } from '../course-caption';
import { practiceKey } from '../race/controls';
import type { CountedRun, ResultExits } from '../race/play-request';
import { allGamesRankText, type ResultTable } from '../run-table';
import { saveChallenge } from './challenge';
import { NameQuestion } from './name-question';
import { ResultFacts } from './result-facts';
import { drawPlaces, RENAME_KEY } from './result-places';
import { drawResult, drawRouteMap, FOOT_ROWS, hasRoomForRoutes } from './result-view';

const FOOT_WIDTH = 78;

const ABOUT = {
  title: 'Result',
  text:
    "The map shows your route and, once you have cleared it, par's, with the food numbered in its order and the warps " +
    'lettered. Red marks where you lost the most time. Par (~) is the best route found, and may be beaten.',
};

/** How a run went, the places that it took, and the player's name if that is not known yet. */
export class ResultScene implements Scene {
  readonly about = ABOUT;
  private readonly facts: ResultFacts;
  private question: NameQuestion | undefined;
  /** The routes have the whole window. */
  private showsRoute = false;
  private showsAllGames: boolean;

  constructor(
    private readonly app: App,
    private readonly run: CountedRun,
    private readonly exits: ResultExits,
  ) {
    this.facts = new ResultFacts(app, run, exits.request.remark);
    this.showsAllGames = !run.saved.isCleared;
    if (app.records.saves.isNameDue) this.askForName();
  }

  get isTyping(): boolean {
    return this.question !== undefined;
  }

  get keys(): KeyTable {
    const { app, exits, question, facts } = this;
    const { replay, saved } = this.run;
    const { next } = exits.request;
    const retry = { keys: app.keysOf('restart'), hint: 'retry', run: () => exits.retry() };
    const toggleMap = () => (this.showsRoute = !this.showsRoute);
    const showsAllGames = !this.topTen.isOneMap;
    const togglePar = {
      keys: app.keysOf('ghost'),
      hint: facts.showsPar ? undefined : "par's route",
      help: "show or hide par's route",
      when: facts.debrief.pace.rivals.runOf('par') !== undefined,
      run: () => {
        facts.showsPar = !facts.showsPar;
        this.showsRoute ||= !hasRoomForRoutes(app.host.display.size);
      },
    };
    if (question) return question.rows;
    if (this.showsRoute) return [retry, togglePar, { keys: ['escape', 'm'], hint: 'back', run: toggleMap }];
    return [
      {
        keys: ['enter'],
        hint: 'save again',
        help: 'try a failed save again',
        when: saved.problem !== undefined,
        run: () => app.records.saves.save(saved),
      },
      retry,
      ...(next ? [{ keys: ['n'], hint: next.label, run: () => app.instead(next.open) }] : []),
      ...(saved.isCleared ? [] : [practiceKey(app, 'practise from your last food', exits.practise)]),
      togglePar,
      ...app.fileKey({
        keys: ['s'],
        hint: saved.isCleared ? 'challenge' : undefined,
        help: 'save this run as a file, for a friend to race',
        run: (files) => saveChallenge(app, files, { ...replay, player: saved.name }),
      }),
      { keys: ['m'], hint: 'route', help: 'your route, in the whole window', run: toggleMap },
      {
        keys: ['a'],
        hint: showsAllGames ? 'this map' : 'all games',
        help: "swap this map's top ten and that of all games",
        when: facts.isAmongAllGames,
        run: () => (this.showsAllGames = !showsAllGames),
      },
      {
        keys: ['t', 'enter'],
        hint: 'tables',
        help: 'all the tables',
        run: () => app.go.topTen({ course: replay, speed: replay.speed, showsAllGames }),
      },
      {
        keys: ['v'],
        hint: 'watch par',
        when: !facts.debrief.pace.rivals.isParWithheld,
        run: () => app.go.watchPar(replay),
      },
      { keys: ['w'], hint: 'watch yours', help: 'watch this run', run: () => app.go.watchReplay('This run', replay) },
      {
        keys: facts.canRename ? [RENAME_KEY] : [],
        help: 'correct the name, or hand over to another player',
        run: () => this.askForName(),
      },
      app.backKey,
    ];
  }

  private get topTen(): ResultTable {
    const { facts } = this;
    const showsAllGames = this.showsAllGames && facts.hasPlaces && facts.isAmongAllGames && !this.question;
    return showsAllGames ? facts.allGames : facts.leaders;
  }

  intercept(key: Key): boolean {
    return this.run.strayKeys.swallows(key);
  }

  key(key: Key): void {
    this.question?.field.key(key);
  }

  refresh(): void {
    this.facts.update();
  }

  draw(canvas: Canvas): void {
    const { facts, question } = this;
    const { replay, saved } = this.run;
    if (this.showsRoute) {
      drawRouteMap(canvas, facts, hintsOf(this.keys));
      return;
    }
    const title = `${facts.debrief.isCleared ? 'Map cleared' : 'Game over'}: ${replay.name}`;
    drawScreen(canvas, fitted(title, canvas.width - 44), settingsText(replay, replay.speed), hintsOf(this.keys));
    drawResult(canvas, facts, this.topTen);
    const foot = canvas.part((canvas.width - FOOT_WIDTH) >> 1, canvas.height - 1 - FOOT_ROWS, FOOT_WIDTH, FOOT_ROWS);
    const rank = saved.name === undefined ? saved.topTenRank : undefined;
    if (question) question.draw(foot, rank ? allGamesRankText(rank) : 'Who is playing?');
    else drawPlaces(foot, facts);
  }

  private askForName(): void {
    const { records } = this.app;
    const { saved } = this.run;
    const signed = records.saves.signedWith(saved.name);
    this.question = new NameQuestion(saved.name ?? records.player ?? '', signed.length, (name, isCorrection) => {
      const answer = () => {
        this.question = undefined;
        if (name !== undefined && isCorrection && signed.length > 1) records.saves.sign(name, signed);
        this.exits.answer(name);
      };
      if (name === undefined) answer();
      else confirmName(this.app, name, answer);
    });
  }
}
