import { attempt, InputError } from '../../../core/input-error';
import { cycled } from '../../../core/numbers';
import { wrapText } from '../../../core/text-cells';
import { TABLE_SIZE } from '../../../mazer/results/top-ten';
import { MAP_HEIGHT } from '../../../mazer/rules/map';
import { loadDefaultMap } from '../../../store/config/load';
import { stepOf } from '../../../store/library';
import type { App } from '../../app';
import type { TopTenStart } from '../../destinations';
import type { Canvas } from '../../kit/canvas';
import { hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { drawNotice, drawScreen, drawTabs, type Notice } from '../../kit/widgets/chrome';
import { PlayersPage } from './players-page';
import { PAGE_NAMES, type ScoresPage, ScoresState } from './state';
import { TopTenPage } from './top-ten-page';

const MOST_NOTE_ROWS = 3;
const WIDEST_PAGE = 120;
/** The filters, a box with ten rows and their headings, and two lines beneath. */
const PAGE_ROWS = TABLE_SIZE + 6;

/** The top ten of each map, and the players' standings. */
export class TopTenScene implements Scene {
  private readonly state: ScoresState;
  private readonly pages: Readonly<Record<ScoresState['page'], ScoresPage>>;

  constructor(
    private readonly app: App,
    { course, speed, showsAllGames }: TopTenStart = {},
  ) {
    const state = new ScoresState(app);
    this.state = state;
    this.pages = { 'Top ten': new TopTenPage(state), Players: new PlayersPage(state) };
    if (showsAllGames) return;
    const last = course ? undefined : app.records.lastGame;
    const map = course ? state.maps.include(course, course) : last?.course && state.maps.playedIn(last.course);
    if (map) state.showMap(map, (course ?? last?.course)?.difficulty, speed ?? last?.speed);
    else if (app.home.club) this.openForClub();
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
        hint: cycled(PAGE_NAMES, state.page, 1).toLowerCase(),
        run: () => (state.page = cycled(PAGE_NAMES, state.page, 1)),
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
    const body = canvas.part(0, 3 + margin, width, bottom - 3 - margin);
    const hasPicture = body.height >= PAGE_ROWS + MAP_HEIGHT / 2;
    this.page.draw(
      body.part(Math.max(0, (width - WIDEST_PAGE) >> 1), 0, WIDEST_PAGE, hasPicture ? PAGE_ROWS : body.height),
    );
    if (hasPicture) this.page.drawPicture(body.part(0, PAGE_ROWS));
    drawNotice(canvas.part(2, bottom, width - 4, noteRows), notice);
  }

  /** `score.txt` has no friends in it, and Players has only those who play the campaign. */
  private openForClub(): void {
    const { app, state } = this;
    const usual = attempt(() => loadDefaultMap(app));
    if (usual instanceof InputError || stepOf(usual)) state.page = 'Players';
    else state.showMap(state.maps.include(usual));
  }

  private get notice(): Notice | undefined {
    const { state, page } = this;
    const notes = new Set(page.notes);
    return state.notice ?? (notes.size > 0 ? { text: [...notes].join('  '), tone: 'gold' } : undefined);
  }
}

/** A race from a table leads back to the table, so that screens do not pile up. */
export function openTopTen(app: App, start?: TopTenStart): void {
  const earlier = app.scenes.findIndex((scene) => scene instanceof TopTenScene);
  for (const scene of earlier < 0 ? [] : app.scenes.slice(earlier).reverse()) app.discard(scene);
  app.push(new TopTenScene(app, start));
}
