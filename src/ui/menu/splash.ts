import { author, version } from '../../../package.json';
import { attempt, InputError } from '../../core/input-error';
import { clamp } from '../../core/numbers';
import { counted } from '../../core/text';
import { fitted } from '../../core/text-cells';
import type { App } from '../app';
import type { Canvas, Size, Span } from '../kit/canvas';
import { hintsOf, type KeyTable } from '../kit/keys';
import type { Scene } from '../kit/scene';
import { halfBlock, pixelRows } from '../kit/widgets/big-text';
import { drawHints, drawNotice, type Notice, problemNotice } from '../kit/widgets/chrome';
import { Demos } from './demos';
import { entriesFor, MainMenu } from './main-menu';
import { ClubNews, ProgressLine, SignOffer } from './splash-lines';

const LOGO = pixelRows('MAZER');
/** Ticks between two glints across the logo. */
const GLINT_TICKS = 48;
const ARCADE_DEMOS = { mostGuests: 8, mostTicks: 500 };
const WIDEST = 180;
const TALLEST = 56;

/** Where things go, from the top down. The demos take whatever height is left. */
function layoutFor(window: Size, menuRows: number) {
  const page = { width: Math.min(window.width, WIDEST), height: Math.min(window.height, TALLEST) };
  const isRoomy = page.height >= 32;
  const pixel = page.height >= 44 && page.width >= 110 ? 3 : 2;
  const pitch = page.height >= 44 ? 2 : 1;
  const bylineTop = 1 + Math.ceil((LOGO.length * pixel) / 2) + Number(isRoomy);
  const demoTop = bylineTop + 2;
  const menuTop = page.height - 4 - Number(isRoomy) - (menuRows - 1) * pitch;
  const margin = clamp((page.width - 76) >> 1, 2, 5);
  const demo = { width: page.width - 2 * margin, height: menuTop - 1 - demoTop };
  return { page, pixel, pitch, bylineTop, demoTop, menuTop, margin, demo };
}

export class SplashScene implements Scene {
  private readonly menu: MainMenu;
  /** They come with the second frame, a moment later, so that the menu does not wait for them. */
  private demos: Demos | undefined;
  private ticks = 0;
  private guestCount: number | undefined;
  private notice: Notice | undefined;
  private readonly signOffer: SignOffer;
  private readonly news: ClubNews;
  private readonly progress: ProgressLine;

  constructor(private readonly app: App) {
    this.menu = new MainMenu(entriesFor(app));
    this.signOffer = new SignOffer(app);
    this.news = new ClubNews(app);
    this.progress = new ProgressLine(app);
    this.uncover();
  }

  /** The demos cost more than play does, so in an arcade they rest when it is busy, and after a while. */
  get tickPeriod(): number {
    return this.isStill ? 1000 : 120;
  }

  get keys(): KeyTable {
    const open = () => {
      const outcome = attempt(this.menu.selected.run);
      if (outcome instanceof InputError) this.notice = problemNotice(this.app.explain(outcome.message));
    };
    return [
      ...this.signOffer.keys,
      ...this.news.keys,
      ...this.menu.bindings(this.app, open),
      { keys: ['?'], hint: 'help', run: () => this.app.showHelp() },
    ];
  }

  uncover(): void {
    this.progress.read().catch(this.app.host.crash);
    const drafts = attempt(() => this.app.files?.listDrafts(this.app.home) ?? []);
    const kept: Notice = { text: 'A map that you had not saved was kept. Press E to get it back.', tone: 'gold' };
    this.notice = drafts instanceof InputError ? problemNotice(drafts.message) : drafts.length > 0 ? kept : undefined;
  }

  intercept(): boolean {
    this.notice = undefined;
    return false;
  }

  tick(): boolean {
    const hasChanged = this.guestCount !== this.app.host.arcade?.guests().length;
    if (this.isStill) return hasChanged;
    this.ticks++;
    this.demos?.tick();
    return true;
  }

  refresh(): void {
    const { demo } = layoutFor(this.app.host.display.size, this.menu.rows);
    this.guestCount = this.app.host.arcade?.guests().length;
    this.news.refresh(!this.notice && !this.signOffer.line);
    if (this.app.go) this.demos ??= new Demos();
    this.demos?.fit(demo, this.app.config.snake_length);
  }

  draw(canvas: Canvas): void {
    const { notice, menu } = this;
    const { arcade } = this.app.host;
    const { page: size, pixel, pitch, bylineTop, demoTop, menuTop, margin, demo } = layoutFor(canvas, menu.rows);
    const page = canvas.middle(size);
    const { theme, width, height } = page;
    this.drawLogo(page.part((width - pixel * LOGO[0].length) >> 1, 1), pixel);
    const guest: Span[] = arcade
      ? [
          [' · ', theme.muted],
          [fitted(arcade.me.name, width - 64), theme.heading],
          [this.company, theme.good],
        ]
      : [];
    page.centred(bylineTop, [`Mazer ${version}`, theme.strong], [` by ${author}`, theme.muted], ...guest);
    // The PIN shows only on the first visit, since a screen may be on show. Options has it from then on.
    if (arcade?.pin?.isNew)
      page.centred(
        bylineTop + 1,
        ['To come back under this name, note your PIN: ', theme.text],
        [arcade.pin.digits, theme.key],
      );
    else page.centred(bylineTop + 1, ...this.progress.spans(theme));
    this.demos?.draw(page.part(margin, demoTop, demo.width));
    menu.draw(page.part(margin, menuTop, width - 2 * margin), pitch);
    if (notice?.tone === 'bad') drawNotice(page.part(margin, height - 3, width - 2 * margin), notice);
    else {
      const offer = notice?.text ?? this.signOffer.line ?? this.news.line ?? arcade?.note;
      page.centred(height - 2, offer ? [offer, theme.key] : [menu.selected.note, theme.text]);
      drawHints(page, hintsOf(this.keys));
    }
  }

  private get isStill(): boolean {
    const { guestCount, ticks } = this;
    return guestCount !== undefined && (guestCount > ARCADE_DEMOS.mostGuests || ticks > ARCADE_DEMOS.mostTicks);
  }

  private get company(): string {
    const others = (this.guestCount ?? 1) - 1;
    return others > 0 ? `, with ${counted(others, 'other')} here` : ', the only one here';
  }

  /** Each of the logo's pixels is `pixel` columns wide and as many half rows high. */
  private drawLogo(canvas: Canvas, pixel: number): void {
    const { theme } = canvas;
    const glint = (this.ticks % GLINT_TICKS) * 2;
    for (let y = 0; 2 * y < LOGO.length * pixel; y++) {
      const [upper, lower] = [2 * y, 2 * y + 1].map((half) => Math.floor(half / pixel));
      for (let x = 0; x < LOGO[0].length; x++) {
        const block = halfBlock(LOGO[upper][x] === '#', LOGO[lower]?.[x] === '#');
        const isLit = x + upper === glint || x + upper === glint - 1;
        if (block === ' ') continue;
        canvas.repeat(
          pixel * x,
          y,
          pixel,
          isLit && !theme.hasColour ? '░' : block,
          isLit ? theme.gold : theme.logo[upper],
        );
      }
    }
  }
}
