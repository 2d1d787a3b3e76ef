import { attempt, InputError } from '../../../core/input-error';
import { fitted } from '../../../core/text-cells';
import { isSamePlayer } from '../../../mazer/records/player';
import { Debrief } from '../../../mazer/run/debrief';
import { lastNameUsed } from '../../../store/recent';
import { attemptsOn } from '../../../store/records/attempts';
import { lastPlayer } from '../../../store/records/bests';
import { RecordBook } from '../../../store/records/record-book';
import type { App } from '../../app';
import type { Canvas, Span } from '../../kit/canvas';
import type { Key } from '../../kit/input';
import { hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { drawScreen } from '../../kit/widgets/chrome';
import { menuBindings } from '../../kit/widgets/menu';
import { settingsText } from './course-caption';
import { NameQuestion } from './name-question';
import type { EndedRun } from './play';
import type { PlayRequest, ResultExtras } from './play-request';
import { drawResult, drawRouteMap, FOOT_ROWS, type ResultFacts } from './result-view';
import type { RunSaver } from './run-saver';

const ABOUT = {
  title: 'Result',
  text:
    "The map shows your route over par's, and marks where the most ticks went: on the slowest way from one food to " +
    "the next or, if your order of eating cost more, where it leaves par's. Par (~) is the best run found, and may " +
    'be beaten.',
};

const ordinal = (rank: number): string =>
  `${rank}${(Math.floor(rank / 10) % 10 !== 1 && ['st', 'nd', 'rd'][(rank % 10) - 1]) || 'th'}`;

export interface CountedRun extends EndedRun {
  readonly saver: RunSaver;
}

export interface ResultExits {
  readonly request: PlayRequest;
  readonly isNameDue: boolean;
  /** The player has given a name, or declined to. */
  answer(name: string | undefined): void;
  retry(): void;
}

/** How a run went, the places that it took, and the player's name if that is not known yet. */
export class ResultScene implements Scene {
  readonly about = ABOUT;
  private question: NameQuestion | undefined;
  private facts!: ResultFacts;
  private extras: ResultExtras = {};
  private book: RecordBook | undefined;
  /** What the facts were worked out from. */
  private known = { savesDone: -1, hasPar: false, hasClub: false };
  private hasClub = false;
  private showsOnlyMap = false;

  constructor(
    private readonly app: App,
    private readonly run: CountedRun,
    private readonly exits: ResultExits,
  ) {
    if (exits.isNameDue) this.askForName();
    this.refresh();
  }

  get isTyping(): boolean {
    return this.question !== undefined;
  }

  get keys(): KeyTable {
    const { app, exits, question } = this;
    const { replay, saver } = this.run;
    const { next } = exits.request;
    if (question) return question.rows;
    const hasFailed = saver.problem !== undefined && !saver.isSaving;
    return [
      {
        keys: ['enter'],
        hint: 'save again',
        help: 'try a failed save again',
        when: hasFailed,
        run: () => saver.save(saver.name),
      },
      { keys: app.config.keys.restart, hint: 'retry', run: () => exits.retry() },
      ...(next ? [{ keys: ['n'], hint: next.label, run: () => app.instead(next.open) }] : []),
      ...menuBindings(this.extras.keys ?? []),
      { keys: ['t', 'enter'], hint: 'tables', help: 'the leaderboard and the top ten', run: () => this.showTables() },
      { keys: ['v'], hint: 'watch par', run: () => app.go.watchPar(replay) },
      { keys: ['w'], hint: 'watch yours', help: 'watch this run', run: () => app.go.watchReplay('This run', replay) },
      { keys: ['m'], hint: 'map', help: 'the routes alone, at full size', run: () => (this.showsOnlyMap = true) },
      { keys: ['c'], help: 'change the name, for this run and those to come', run: () => this.askForName() },
      app.backKey,
    ];
  }

  intercept(key: Key): boolean {
    if (!this.showsOnlyMap) return this.run.strayKeys.swallows(key);
    this.showsOnlyMap = false;
    return key.name === 'escape' || key.name === 'm';
  }

  key(key: Key): void {
    this.question?.field.key(key);
  }

  paste(text: string): void {
    this.question?.field.insert(text);
  }

  /** The program is ending before the name was confirmed. Only Esc gives up a place in a table. */
  close(): void {
    if (this.question && !this.question.isChange) this.answer(this.question.nameSoFar);
  }

  refresh(): void {
    const { app, known } = this;
    const { view, replay, saver } = this.run;
    const { rivals } = view.pace;
    if (!rivals.verdict) rivals.learnPar(app.host.pars.parOf(replay.board, replay.rules));
    const hasPar = rivals.verdict !== undefined;
    if (known.savesDone === saver.savesDone && known.hasPar === hasPar && known.hasClub === this.hasClub) return;
    if (known.savesDone !== saver.savesDone) this.book = saver.isSaving ? undefined : this.openBook();
    this.known = { savesDone: saver.savesDone, hasPar, hasClub: this.hasClub };

    const debrief = new Debrief(view.pace, replay);
    const player = saver.isSaving ? undefined : saver.name;
    const attempts = attempt(() => attemptsOn(app.home, saver.name ?? lastPlayer(app.home), replay));
    this.facts = {
      debrief,
      player,
      leaders: this.book?.leaderboard(replay, replay.speed) ?? [],
      attempts: attempts instanceof InputError ? [] : attempts.filter(({ speed }) => speed === replay.speed),
    };
    const { isCleared, medal } = debrief;
    this.extras = this.exits.request.extras?.({ replay, isCleared, medal, parTicks: rivals.par?.ticks, player }) ?? {};
  }

  draw(canvas: Canvas): void {
    const { facts } = this;
    const { replay } = this.run;
    if (this.showsOnlyMap) {
      drawRouteMap(canvas, facts.debrief);
      return;
    }
    const title = `${facts.debrief.isCleared ? 'Map cleared' : 'Game over'}: ${replay.name}`;
    drawScreen(canvas, fitted(title, canvas.width - 44), settingsText(replay, replay.speed), hintsOf(this.keys));
    drawResult(canvas, facts);
    this.drawFoot(canvas.part((canvas.width - 78) >> 1, canvas.height - 1 - FOOT_ROWS, 78, FOOT_ROWS));
  }

  private openBook(): RecordBook {
    const book = new RecordBook(this.app.home);
    this.hasClub = false;
    void book.gather().then(() => {
      this.hasClub ||= book === this.book;
      this.app.redraw();
    });
    return book;
  }

  private drawFoot(foot: Canvas): void {
    const { theme } = foot;
    const { saver } = this.run;
    if (this.question) {
      const rank = saver.name === undefined ? saver.topTenRank : undefined;
      this.question.draw(foot, rank ? `Number ${rank} in the top ten` : 'Who is playing?');
    } else if (saver.isSaving) foot.centred(0, ['Saving…', theme.muted]);
    else if (saver.problem) foot.paragraph(0, `Not saved; Enter tries again. ${saver.problem}`, theme.bad);
    else {
      foot.centred(0, ...this.places(foot));
      foot.centred(1, [this.extras.line ?? '', theme.heading]);
    }
  }

  private places({ theme }: Canvas): Span[] {
    const { saver } = this.run;
    const { leaders, debrief } = this.facts;
    if (saver.name === undefined)
      return [
        ['Not in any table.  ', theme.muted],
        ['C', theme.key],
        [' give your name', theme.muted],
      ];
    const row = leaders.find(({ player }) => isSamePlayer(player, saver.name));
    const isThisRun = debrief.isCleared && row?.ticks === debrief.run.ticks;
    const places = [
      row && debrief.isCleared && `${isThisRun ? '' : 'still '}${ordinal(row.rank)} of ${leaders.length} here`,
      saver.topTenRank && `${ordinal(saver.topTenRank)} in the top ten`,
    ].filter(Boolean);
    return [
      [fitted(saver.name, 18), theme.strong],
      places.length > 0 ? [`: ${places.join(', ')}   `, theme.gold] : [': no place this time   ', theme.muted],
      ['C', theme.key],
      [' change name', theme.muted],
    ];
  }

  private askForName(): void {
    const { name } = this.run.saver;
    this.question = new NameQuestion(name ?? lastNameUsed(this.app.home), name !== undefined, (given) =>
      this.answer(given),
    );
  }

  private answer(name: string | undefined): void {
    this.question = undefined;
    this.exits.answer(name);
  }

  private showTables(): void {
    const { replay } = this.run;
    this.app.go.topTen({ map: replay, showsMap: this.facts.debrief.isCleared });
  }
}
