import { clamp, cycled } from '../../core/numbers';
import { widthOf, wrapText } from '../../core/text-cells';
import type { App } from '../app';
import type { Canvas, Span } from '../kit/canvas';
import { sidewaysStep, upwardStep } from '../kit/input';
import { hintsOf, type KeyTable } from '../kit/keys';
import type { Scene } from '../kit/scene';
import type { Theme } from '../kit/theme';
import { drawScreen, drawTabs } from '../kit/widgets/chrome';
import { generalPages, type HelpPage, pageOfScene } from './help-pages';

const WIDTH = 76;
const ROWS_OF_CHROME = 6;

function linesOf({ introduction, rows }: HelpPage, theme: Theme): Span[][] {
  const keysWidth = Math.max(...rows.map(([keys]) => widthOf(keys))) + 3;
  const keyLines = rows.flatMap(([keys, meaning]) =>
    wrapText(meaning, WIDTH - keysWidth).map((words, index): Span[] => {
      const label = index === 0 ? keys : '';
      return [
        [label + ' '.repeat(keysWidth - widthOf(label)), theme.key],
        [words, theme.text],
      ];
    }),
  );
  const prose = introduction ? [...wrapText(introduction, WIDTH), ''] : [];
  return [...prose.map((words): Span[] => [[words, theme.text]]), ...keyLines];
}

/** The keys of the screen beneath, and the rules of both games. */
export class HelpScene implements Scene {
  private readonly pages: HelpPage[];
  private page: HelpPage;
  private scroll = 0;

  constructor(
    private readonly app: App,
    subject: Scene,
  ) {
    this.pages = [pageOfScene(app, subject), ...generalPages(app)];
    // From the menu, whose keys are all on show, the question is how to play.
    this.page = this.pages[Number(subject === app.scenes[0])];
  }

  get keys(): KeyTable {
    const { app } = this;
    const hidden = Math.max(0, linesOf(this.page, app.theme).length + ROWS_OF_CHROME - app.host.display.size.height);
    return [
      {
        keys: app.keysFor('left', 'right'),
        label: '←→',
        hint: 'topic',
        run: (key) => this.turnTo(cycled(this.pages, this.page, sidewaysStep(app.directionOf(key)))),
      },
      {
        keys: app.keysFor('up', 'down'),
        label: '↑↓',
        hint: 'scroll',
        when: hidden > 0,
        run: (key) => {
          this.scroll = clamp(Math.min(this.scroll, hidden) - upwardStep(app.directionOf(key)), 0, hidden);
        },
      },
      { ...app.backKey, keys: ['escape', 'enter', '?'] },
      { keys: [app.quitKey], hint: 'quit', run: () => app.askToQuit() },
    ];
  }

  draw(canvas: Canvas): void {
    const { theme } = drawScreen(canvas, 'Help', '', hintsOf(this.keys));
    const tallest = Math.max(...this.pages.map((page) => linesOf(page, theme).length));
    const sheet = canvas.middle({ width: WIDTH, height: tallest + ROWS_OF_CHROME });
    const choose = (page: HelpPage) => this.turnTo(page);
    drawTabs(sheet.part(0, 2), this.pages, this.page, choose, ({ title }) => title);
    const [lines, rows] = [linesOf(this.page, theme), sheet.height - ROWS_OF_CHROME];
    const first = clamp(lines.length - rows, 0, this.scroll);
    for (const [y, line] of lines.slice(first, first + rows).entries()) sheet.spans(0, 4 + y, line);
    if (first + rows < lines.length) sheet.centred(sheet.height - 2, ['↓ more', theme.muted]);
  }

  private turnTo(page: HelpPage): void {
    [this.page, this.scroll] = [page, 0];
  }
}
