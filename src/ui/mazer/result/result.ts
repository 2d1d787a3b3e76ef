import { fitted } from '../../../core/text-cells';
import type { App } from '../../app';
import type { Canvas } from '../../kit/canvas';
import type { Key } from '../../kit/input';
import { hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { drawScreen } from '../../kit/widgets/chrome';
import { menuBindings } from '../../kit/widgets/list';
import { confirmName } from '../confirm-name';
import { settingsText } from '../course-caption';
import type { CountedRun, ResultExits } from '../play/play-request';
import { ownRankText, type TopTen } from '../top-tens';
import { NameQuestion } from './name-question';
import { ResultFacts } from './result-facts';
import { drawPlaces, RENAME_KEY } from './result-places';
import { drawResult, drawRouteMap, FOOT_ROWS, hasFullMap } from './result-view';

const FOOT_WIDTH = 78;

const ABOUT = {
  title: 'Result',
  text:
    "The map shows your route and par's, with the food numbered in par's order. Red marks where you lost the most " +
    'ticks. Par (~) is the best run found, and may be beaten.',
};

/** How a run went, the places that it took, and the player's name if that is not known yet. */
export class ResultScene implements Scene {
  readonly about = ABOUT;
  private readonly facts: ResultFacts;
  private question: NameQuestion | undefined;
  private showsOnlyMap = false;
  private hasDismissedTopTen = false;

  constructor(
    private readonly app: App,
    private readonly run: CountedRun,
    private readonly exits: ResultExits,
  ) {
    this.facts = new ResultFacts(app, run, exits.request);
    if (app.records.isNameDue) this.askForName();
  }

  get isTyping(): boolean {
    return this.question !== undefined;
  }

  get keys(): KeyTable {
    const { app, exits, question, facts } = this;
    const { replay, saved } = this.run;
    const { next } = exits.request;
    const retry = { keys: app.keysOf('restart'), hint: 'retry', run: () => exits.retry() };
    const toggleMap = () => (this.showsOnlyMap = !this.showsOnlyMap);
    if (question) return question.rows;
    if (this.showsOnlyMap) return [retry, { keys: ['escape', 'm'], hint: 'back', run: toggleMap }];
    return [
      {
        keys: ['enter'],
        hint: 'save again',
        help: 'try a failed save again',
        when: saved.problem !== undefined,
        run: () => app.records.save(saved),
      },
      retry,
      ...(next ? [{ keys: ['n'], hint: next.label, run: () => app.instead(next.open) }] : []),
      ...menuBindings(facts.extras.keys ?? []),
      {
        keys: ['m'],
        hint: 'route',
        help: 'put the top ten away, to see your route',
        when: this.topTen !== undefined,
        run: () => (this.hasDismissedTopTen = true),
      },
      {
        keys: ['t', 'enter'],
        hint: 'tables',
        help: 'the leaderboard and the top ten',
        run: () =>
          app.go.topTen({ course: replay, speed: replay.speed, showsMap: facts.debrief.isCleared && !this.topTen }),
      },
      {
        keys: ['v'],
        hint: 'watch par',
        when: !facts.debrief.pace.rivals.isParWithheld,
        run: () => app.go.watchPar(replay),
      },
      { keys: ['w'], hint: 'watch yours', help: 'watch this run', run: () => app.go.watchReplay('This run', replay) },
      {
        keys: ['m'],
        hint: 'map',
        help: 'in a small window, the routes at full size',
        when: !hasFullMap(app.host.display.size),
        run: toggleMap,
      },
      ...(facts.canRename
        ? [
            {
              keys: [RENAME_KEY],
              help: 'change the name, for this run and those to come',
              run: () => this.askForName(),
            },
          ]
        : []),
      app.backKey,
    ];
  }

  private get topTen(): TopTen | undefined {
    return this.hasDismissedTopTen ? undefined : this.facts.topTen;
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
    if (this.showsOnlyMap) {
      drawRouteMap(canvas, facts.debrief, hintsOf(this.keys));
      return;
    }
    const title = `${facts.debrief.isCleared ? 'Map cleared' : 'Game over'}: ${replay.name}`;
    drawScreen(canvas, fitted(title, canvas.width - 44), settingsText(replay, replay.speed), hintsOf(this.keys));
    drawResult(canvas, facts, this.topTen);
    const foot = canvas.part((canvas.width - FOOT_WIDTH) >> 1, canvas.height - 1 - FOOT_ROWS, FOOT_WIDTH, FOOT_ROWS);
    const rank = saved.name === undefined ? saved.topTenRank : undefined;
    if (question) question.draw(foot, rank ? ownRankText(this.app, rank) : 'Who is playing?');
    else drawPlaces(foot, facts);
  }

  private askForName(): void {
    const { name } = this.run.saved;
    const offer = name ?? this.app.records.player ?? '';
    this.question = new NameQuestion(offer, name !== undefined, (given) =>
      given === undefined ? this.answer(undefined) : confirmName(this.app, given, () => this.answer(given)),
    );
  }

  private answer(name: string | undefined): void {
    this.question = undefined;
    this.exits.answer(name);
  }
}
