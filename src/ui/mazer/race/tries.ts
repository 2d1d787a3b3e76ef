import { CAMPAIGN } from '../../../mazer/campaign/chapters';
import type { Replay } from '../../../mazer/race/replay';
import { type GhostKind, Rivals } from '../../../mazer/race/rivals';
import { bestOf } from '../../../mazer/results/result';
import { packAround } from '../../../mazer/results/tables';
import { type Course, courseOf } from '../../../mazer/rules/course';
import type { Speed } from '../../../mazer/rules/rules';
import { isParWithheld } from '../../../store/daily';
import { type NamedMap, stepOf } from '../../../store/library';
import { type RecordBook, replaysOf } from '../../../store/results/results';
import type { App } from '../../app';
import type { Scene } from '../../kit/scene';
import { mapAfter } from '../choose/next-map';
import { allGamesRankText } from '../run-table';
import { EndingScene } from './ending';
import type { CountedRun, EndedRun, PlayRequest } from './play-request';
import { RaceScene } from './race-scene';
import { lastFoodOf, practise, Solo } from './solo';

/** Someone who has chosen par or the pack as their ghost keeps it from map to map, until the program ends. */
const keptGhosts = new WeakMap<App, GhostKind>();

/** A player's tries at one course, one after another: from play to the ending, to the result, and back to play. */
class Tries {
  private readonly course: Course;
  private readonly speed: Speed;
  private readonly runs: CountedRun[] = [];
  private rivals: Rivals;
  private play: Solo | undefined;
  private count = 1;
  /** What the pack was drawn from. */
  private book: RecordBook | undefined;

  constructor(
    private readonly app: App,
    map: NamedMap,
    private readonly request: PlayRequest,
  ) {
    const { difficulty, rules } = request.under ?? courseOf(map, app.config);
    this.course = { name: map.name, board: map.board, difficulty, rules };
    this.speed = request.speed ?? app.config.speed;
    const usual = keptGhosts.get(app) ?? 'best';
    this.rivals = new Rivals(this.course, request.rival ? 'given' : app.config.ghost ? usual : undefined);
  }

  next(): Scene {
    const { app, course, speed } = this;
    this.rivals = new Rivals(course, this.rivals.choice, this.best(), this.request.rival);
    this.rivals.isParWithheld = !this.rivals.best && isParWithheld(app.records, course);
    const exits = {
      restart: () => app.replace(this.next()),
      leave: () => this.leave(),
      end: (run: EndedRun) => this.end(run),
      close: () => this.rememberGhost(),
      wait: () => this.gatherPack(),
    };
    this.book = undefined;
    // A try that never began is not another try.
    if (this.play?.runner.game.ticks) this.count++;
    this.play = new Solo(app, { ...exits, rivals: this.rivals, speed, label: `try ${this.count}` });
    return new RaceScene(app, this.play);
  }

  private gatherPack(): void {
    const { app, rivals } = this;
    const book = app.liveBook();
    if (book === this.book) return;
    this.book = book;
    const rows = packAround(book.leaderboard(this.course, this.speed), app.records.player, rivals.best);
    rivals.friends = replaysOf(rows);
  }

  /** These tries count too, since the last of them may not be on the disk yet. */
  private best(): Replay | undefined {
    const { records } = this.app;
    const stored = records.bests().on(this.course, this.speed);
    const isOurs = ({ saved }: CountedRun) => saved.isCleared && records.isPlaying(saved.name);
    const own = this.runs.filter(isOurs).map(({ replay }) => replay);
    return bestOf([...(stored ? [stored] : []), ...own]);
  }

  /** The run is saved at once, so that no key pressed from here on can lose it. */
  private end(ended: EndedRun): void {
    const { app } = this;
    const saved = app.records.saves.add(ended.replay);
    const run = { ...ended, saved };
    this.runs.push(run);
    if (saved.isCleared) this.rivals.isParWithheld = false;
    const note = () => {
      if (saved.problem) return 'It could not be saved: Enter says why.';
      if (!saved.topTenRank) return '';
      return `${allGamesRankText(saved.topTenRank)}${saved.name ? '' : ': Enter to sign it'}.`;
    };
    app.replace(
      new EndingScene(app, run, {
        goesOn: !saved.isCleared ? 'never' : app.records.saves.isNameDue ? 'to-typing' : 'soon',
        note,
        goOn: () => this.showResult(run),
        restart: () => app.replace(this.next()),
        practise: saved.isCleared ? undefined : () => this.practise(run),
        leave: () => this.leave(),
      }),
    );
  }

  private showResult(run: CountedRun, isLeaving = false): void {
    const { app, request } = this;
    const answer = (name: string | undefined) => {
      if (name === undefined) app.records.saves.skipSigning();
      else this.sign(name, run);
      if (isLeaving) app.pop();
    };
    const [retry, practise] = [() => app.replace(this.next()), () => this.practise(run)];
    app.instead(() => app.go.result(run, { request, answer, retry, practise }));
  }

  private practise(run: CountedRun): void {
    practise(this.app, run.view.pace, lastFoodOf(run));
  }

  private sign(name: string, run: CountedRun): void {
    const { records } = this.app;
    const isAnother = records.player !== undefined && !records.isPlaying(name);
    records.saves.sign(name, [run.saved]);
    // The result then compares the run with its own player's best, as it stood before the run.
    if (isAnother) run.view.pace.rivals.best = records.bests(name, false).on(this.course, this.speed);
  }

  /** A place that waits for a name is offered on the way out. */
  private leave(): void {
    const waiting = this.runs.findLast(({ saved }) => saved.earnsPlace);
    if (waiting && this.app.records.saves.isNameDue) this.showResult(waiting, true);
    else this.app.pop();
  }

  private rememberGhost(): void {
    const { choice } = this.rivals;
    if (choice === 'par' || choice === 'pack') keptGhosts.set(this.app, choice);
    else if (choice !== 'given') keptGhosts.delete(this.app);
  }
}

/** Where the result of a game leads. */
function whatFollows(app: App, map: NamedMap): PlayRequest['next'] {
  const step = stepOf(map);
  if (step?.number === CAMPAIGN.length) return { label: 'finale', open: () => app.go.finale() };
  const endsChapter = step && CAMPAIGN[step.number].chapter !== step.chapter;
  const label = map.maze ? 'new maze' : endsChapter ? 'next chapter' : 'next map';
  return { label, open: () => app.go.play(mapAfter(app, map)) };
}

/** A game that counts. */
export const playScene = (app: App, map: NamedMap, request: PlayRequest = {}): Scene =>
  new Tries(app, map, { ...request, next: request.next ?? whatFollows(app, map) }).next();
