import { cycled } from '../../../core/numbers';
import { wrapText } from '../../../core/text-cells';
import type { App } from '../../app';
import type { Canvas } from '../../kit/canvas';
import { hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { drawNotice, drawScreen, drawTabs, type Notice } from '../../kit/widgets/chrome';
import { LeaderboardPage } from './leaderboard-page';
import { PlayersPage } from './players-page';
import { PAGE_NAMES, type PageName, type TopTenStart } from './start';
import { type ScoresPage, ScoresState } from './state';
import { TopTenPage } from './top-ten-page';

const MOST_NOTE_ROWS = 3;

/** The top ten, the leaderboards and the players. */
export class TopTenScene implements Scene {
  private readonly state: ScoresState;
  private readonly pages: Readonly<Record<PageName, ScoresPage>>;

  constructor(
    private readonly app: App,
    { map, course, speed, showsMap = false, page = showsMap ? 'Leaderboards' : 'Top ten' }: TopTenStart = {},
  ) {
    const state = new ScoresState(app);
    const subject = course ?? map;
    if (subject) state.map = state.maps.include(subject, course);
    state.difficulty = course?.difficulty ?? state.difficulty;
    state.speed = speed ?? state.speed;
    state.page = page;
    this.state = state;
    this.pages = {
      'Top ten': new TopTenPage(state),
      Leaderboards: new LeaderboardPage(state),
      Players: new PlayersPage(state),
    };
  }

  get about(): Scene['about'] {
    return { title: this.state.page, text: this.page.about };
  }

  get keys(): KeyTable {
    const { app, state } = this;
    return [
      ...this.page.keys,
      {
        keys: ['tab'],
        hint: 'next page',
        help: 'the next page; with Shift, the one before',
        run: ({ shift }) => {
          state.page = cycled(PAGE_NAMES, state.page, shift ? -1 : 1);
        },
      },
      app.backKey,
    ];
  }

  private get page(): ScoresPage {
    return this.pages[this.state.page];
  }

  /** Several keys can come between two drawings, and each must find the page as the last one left it. */
  intercept(): boolean {
    this.state.notice = undefined;
    this.refresh();
    return false;
  }

  refresh(): void {
    this.state.refresh();
    this.page.refresh();
  }

  draw(canvas: Canvas): void {
    const { state, app, notice } = this;
    const { width, height } = canvas;
    const { club } = app.home;
    const aside =
      !club || !app.files ? '' : state.book.isScanned ? `club: ${app.files.shortPath(club)}` : 'reading the club…';
    drawScreen(canvas, state.page, aside, hintsOf(this.keys));
    const margin = height >= 30 ? 1 : 0;
    drawTabs(canvas.part(0, 1 + margin, width, 1), PAGE_NAMES, state.page, (page) => {
      state.page = page;
    });
    const noteRows = notice ? Math.min(MOST_NOTE_ROWS, wrapText(notice.text, width - 4).length) : 0;
    const bottom = height - 1 - Math.max(1, noteRows);
    this.page.draw(canvas.part(0, 3 + margin, width, bottom - 3 - margin));
    drawNotice(canvas.part(2, bottom, width - 4, noteRows), notice);
  }

  private get notice(): Notice | undefined {
    const { state, page } = this;
    const isOwnTable = state.page === 'Top ten' && !this.app.home.club;
    const notes = new Set([
      ...(page.notes ?? []),
      ...(isOwnTable ? [] : state.book.notes).map((note) => this.app.explain(note)),
    ]);
    return state.notice ?? (notes.size > 0 ? { text: [...notes].join('  '), tone: 'gold' } : undefined);
  }
}

/** A race from a leaderboard leads back to the leaderboard, so that screens do not pile up. */
export function openTopTen(app: App, start?: TopTenStart): void {
  const earlier = app.scenes.findIndex((scene) => scene instanceof TopTenScene);
  for (const scene of earlier < 0 ? [] : app.scenes.slice(earlier).reverse()) app.discard(scene);
  app.push(new TopTenScene(app, start));
}
