import { bestOf } from '../../../mazer/records/best';
import { isSamePlayer, NO_NAME } from '../../../mazer/records/player';
import { type Course, courseOf } from '../../../mazer/rules/course';
import type { Speed } from '../../../mazer/rules/rules';
import type { Replay } from '../../../mazer/run/replay';
import { Rivals } from '../../../mazer/run/rivals';
import type { NamedMap } from '../../../store/library';
import { lastNameUsed } from '../../../store/recent';
import { Bests } from '../../../store/records/bests';
import type { App } from '../../app';
import type { Scene } from '../../kit/scene';
import { EndingScene } from './ending';
import { type EndedRun, PlayScene } from './play';
import type { PlayRequest } from './play-request';
import { ResultScene } from './result';
import type { CountedRun } from './result-facts';
import { RunSaver } from './run-saver';

/** Someone who has chosen par as their ghost keeps it from map to map, until the program ends. */
const racersOfPar = new WeakSet<App>();

const isCleared = ({ view }: EndedRun): boolean => view.pace.runner.game.ending === 'cleared';

/** A player's tries at one course, one after another: from play to the ending, to the result, and back to play. */
export class Sitting {
  private readonly course: Course;
  private readonly speed: Speed;
  private rivals: Rivals;
  private best: { readonly run?: Replay; readonly player?: string };
  private play: PlayScene | undefined;
  private tries = 1;
  /** The runs that have earned a place, and wait for the name that has not been asked yet. */
  private unnamed: CountedRun[] = [];
  private isChangingScene = false;

  constructor(
    private readonly app: App,
    map: NamedMap,
    private readonly request: PlayRequest,
  ) {
    const { difficulty, rules } = request.under ?? courseOf(map, app.config);
    this.course = { name: map.name, board: map.board, difficulty, rules };
    this.speed = request.speed ?? app.config.speed;
    this.best = this.storedBest();
    const usual = racersOfPar.has(app) ? 'par' : 'best';
    this.rivals = new Rivals(this.course, request.rival ? 'given' : app.config.ghost ? usual : undefined);
  }

  nextTry(): Scene {
    const { app, course, speed } = this;
    this.rivals = new Rivals(course, this.rivals.choice, this.best.run, this.request.rival);
    const exits = {
      restart: () => this.show(this.nextTry()),
      giveUp: () => this.leave(),
      end: (run: EndedRun) => this.end(run),
      close: () => this.close(),
    };
    // A try that never began is not another try.
    if (this.play?.hasBegun) this.tries++;
    this.play = new PlayScene(app, this.rivals, speed, exits, `try ${this.tries}`);
    return this.play;
  }

  private storedBest(): Sitting['best'] {
    const bests = new Bests(this.app.home, this.app.player);
    return { run: bests.on(this.course, this.speed), player: bests.player };
  }

  private noteBest(runs: readonly EndedRun[]): void {
    const { run, player } = this.best;
    const cleared = runs.filter(isCleared).map(({ replay }) => replay);
    this.best = { run: bestOf([...(run ? [run] : []), ...cleared]), player };
  }

  /** The run is saved at once, so that no key pressed from here on can lose it. */
  private end(ended: EndedRun): void {
    const { app } = this;
    const run = { ...ended, saver: new RunSaver(app, ended.replay) };
    const { saver } = run;
    saver.save(app.player);
    this.noteBest([run]);
    if (app.player === undefined && (isCleared(run) || saver.mayMakeTopTen)) this.unnamed.push(run);
    const note = () => {
      if (saver.problem) return 'It could not be saved: Enter says why.';
      if (!saver.topTenRank) return '';
      return `Number ${saver.topTenRank} in the top ten${saver.name ? '' : ': Enter to sign it'}.`;
    };
    this.show(
      new EndingScene(app, run, {
        goesOn: !isCleared(run) ? 'never' : this.unnamed.length > 0 ? 'to-typing' : 'soon',
        note,
        goOn: () => this.showResult(run),
        restart: () => this.show(this.nextTry()),
        leave: () => this.leave(),
        close: () => this.close(),
      }),
    );
  }

  private showResult(run: CountedRun, isLeaving = false): void {
    const { app, request } = this;
    const answer = (name: string | undefined) => {
      this.name(name, run);
      if (isLeaving) app.pop();
    };
    const retry = () => this.show(this.nextTry());
    this.show(new ResultScene(app, run, { request, isNameDue: this.unnamed.length > 0, answer, retry }));
  }

  /** The name goes on `shown`, on the runs that wait for one, and on all to come. No name gives the waiting places up. */
  private name(name: string | undefined, shown?: CountedRun): void {
    const runs = [...new Set([...this.unnamed, ...(shown ? [shown] : [])])];
    this.unnamed = [];
    if (name === undefined) return;
    this.app.player = name;
    const { player } = this.best;
    if (player !== undefined && !isSamePlayer(player, name)) {
      this.best = this.storedBest();
      if (shown) shown.view.pace.rivals.best = this.best.run;
    }
    this.best = { ...this.best, player: name };
    this.noteBest(runs);
    for (const { saver } of runs) saver.save(name);
  }

  /** A place that waits for a name is offered on the way out. */
  private leave(): void {
    const waiting = this.unnamed.at(-1);
    if (waiting) this.showResult(waiting, true);
    else this.app.pop();
  }

  private close(): void {
    if (this.rivals.choice === 'par') racersOfPar.add(this.app);
    else if (this.rivals.choice !== 'given') racersOfPar.delete(this.app);
    // Only Esc at the question gives a place up, so an ending program saves it under the name that it would offer.
    if (!this.isChangingScene && this.unnamed.length > 0) this.name(lastNameUsed(this.app.home) || NO_NAME);
  }

  private show(scene: Scene): void {
    this.isChangingScene = true;
    this.app.replace(scene);
    this.isChangingScene = false;
  }
}
