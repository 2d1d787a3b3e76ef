import { cycled } from '../../../core/numbers';
import { wrapText } from '../../../core/text-cells';
import { shortPath } from '../../../system/typed-path';
import type { App } from '../../app';
import type { Canvas } from '../../kit/canvas';
import { hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { drawNotice, drawScreen, drawTabs, type Notice } from '../../kit/widgets/chrome';
import { LeaderboardPage } from './leaderboard-page';
import { PlayerPage } from './player-page';
import { type Page, Shared } from './shared';
import { StandingsPage } from './standings-page';
import { PAGE_NAMES, type PageName, type TopTenStart } from './start';
import { TopTenPage } from './top-ten-page';

const MOST_NOTE_ROWS = 3;

/** The top ten, the leaderboards, the standings and the players' pages. */
export class TopTenScene implements Scene {
  private readonly shared: Shared;
  private readonly pages: Readonly<Record<PageName, Page>>;

  constructor(
    private readonly app: App,
    { map, course, speed, showsMap = false, page = showsMap ? 'Leaderboards' : 'Top ten' }: TopTenStart = {},
  ) {
    const shared = new Shared(app);
    const subject = course ?? map;
    if (subject) shared.map = shared.maps.include(subject, course);
    shared.difficulty = course?.difficulty ?? shared.difficulty;
    shared.speed = speed ?? shared.speed;
    shared.page = page;
    this.shared = shared;
    this.pages = {
      'Top ten': new TopTenPage(shared),
      Leaderboards: new LeaderboardPage(shared),
      Standings: new StandingsPage(shared),
      Players: new PlayerPage(shared),
    };
    this.uncover();
  }

  get about(): Scene['about'] {
    return { title: this.shared.page, text: this.page.about };
  }

  get keys(): KeyTable {
    const { app, shared } = this;
    return [
      ...this.page.keys,
      {
        keys: ['tab'],
        hint: 'next page',
        help: 'the next page; with Shift, the one before',
        run: ({ shift }) => {
          shared.page = cycled(PAGE_NAMES, shared.page, shift ? -1 : 1);
        },
      },
      app.backKey,
    ];
  }

  private get page(): Page {
    return this.pages[this.shared.page];
  }

  /** Several keys can come between two drawings, and each must find the page as the last one left it. */
  intercept(): boolean {
    this.shared.notice = undefined;
    this.refresh();
    return false;
  }

  refresh(): void {
    this.page.refresh();
  }

  uncover(): void {
    void this.shared.gather();
  }

  draw(canvas: Canvas): void {
    const { shared, app, notice } = this;
    const { width, height } = canvas;
    const { club } = app.home;
    const aside = !club ? '' : shared.isGathering ? 'reading the club…' : `club: ${shortPath(club)}`;
    drawScreen(canvas, shared.page, aside, hintsOf(this.keys));
    const margin = height >= 30 ? 1 : 0;
    drawTabs(canvas.part(0, 1 + margin, width, 1), PAGE_NAMES, shared.page, (page) => {
      shared.page = page;
    });
    const noteRows = notice ? Math.min(MOST_NOTE_ROWS, wrapText(notice.text, width - 4).length) : 0;
    const bottom = height - 1 - Math.max(1, noteRows);
    this.page.draw(canvas.part(0, 3 + margin, width, bottom - 3 - margin));
    drawNotice(canvas.part(2, bottom, width - 4, noteRows), notice);
  }

  private get notice(): Notice | undefined {
    const { shared, page } = this;
    const notes = [...(page.notes ?? []), ...(shared.page === 'Top ten' ? [] : shared.book.notes)];
    return shared.notice ?? (notes.length > 0 ? { text: notes.join('  '), tone: 'gold' } : undefined);
  }
}

/** A race from a leaderboard leads back to the leaderboard, so that screens do not pile up. */
export function openTopTen(app: App, start?: TopTenStart): void {
  const earlier = app.scenes.findIndex((scene) => scene instanceof TopTenScene);
  for (const scene of earlier < 0 ? [] : app.scenes.slice(earlier).reverse()) app.discard(scene);
  app.push(new TopTenScene(app, start));
}
