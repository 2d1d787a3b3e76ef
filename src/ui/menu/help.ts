import { clamp, cycled } from '../../core/numbers';
import { widthOf, wrapText } from '../../core/text-cells';
import type { App } from '../app';
import type { Canvas, Size, Span } from '../kit/canvas';
import { sidewaysStep, upwardStep } from '../kit/input';
import { hintsOf, type KeyTable } from '../kit/keys';
import type { Scene } from '../kit/scene';
import type { Theme } from '../kit/theme';
import { drawScreen, drawTabs } from '../kit/widgets/chrome';
import { generalPages, type HelpPage, pageOfScene } from './help-pages';

const WIDEST_COLUMN = 76;
const GUTTER = 6;
const ROWS_OF_CHROME = 6;

/** A line of help, with its styles by name so that it can be laid out before there is a theme. */
type Line = readonly (readonly [text: string, style: keyof Theme & ('text' | 'key' | 'heading')])[];

function linesOf({ introduction, rows }: HelpPage, width: number): Line[] {
  const keysWidth = Math.max(...rows.map(([keys]) => widthOf(keys))) + 3;
  const keyLines = rows.flatMap(([keys, meaning]) =>
    wrapText(meaning, width - keysWidth).map((words, index): Line => {
      const label = index === 0 ? keys : '';
      return [
        [label + ' '.repeat(keysWidth - widthOf(label)), 'key'],
        [words, 'text'],
      ];
    }),
  );
  const prose = introduction ? [...wrapText(introduction, width), ''] : [];
  return [...prose.map((words): Line => [[words, 'text']]), ...keyLines];
}

/** The keys of the screen beneath, and the rules of both games. A wide window shows the next page alongside. */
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
    const { hidden } = this.layout(app.host.display.size);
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
    const { columns, rows, hidden } = this.layout(canvas);
    const choose = (page: HelpPage) => this.turnTo(page);
    drawTabs(canvas.part(0, 2), this.pages, this.page, choose, ({ title }) => title);
    const left = (canvas.width - columns.length * (WIDEST_COLUMN + GUTTER) + GUTTER) >> 1;
    const first = Math.min(this.scroll, hidden);
    for (const [index, lines] of columns.entries()) {
      const column = canvas.part(left + index * (WIDEST_COLUMN + GUTTER), 4, WIDEST_COLUMN, rows);
      for (const [y, line] of lines.slice(index === 0 ? first : 0).entries()) {
        column.spans(
          0,
          y,
          line.map(([text, style]): Span => [text, theme[style]]),
        );
      }
    }
    if (first < hidden) canvas.centred(canvas.height - 2, ['↓ more', theme.muted]);
  }

  /** The chosen page, and after it as many whole pages as there is room for. */
  private layout({ width, height }: Size): { columns: Line[][]; rows: number; hidden: number } {
    const rows = height - ROWS_OF_CHROME;
    const mostColumns = Math.floor((width + GUTTER) / (WIDEST_COLUMN + GUTTER));
    const columns = [linesOf(this.page, WIDEST_COLUMN)];
    const hidden = Math.max(0, columns[0].length - rows);
    for (let step = 1; step < this.pages.length; step++) {
      const page = cycled(this.pages, this.page, step);
      const lines: Line[] = [[[page.title, 'heading']], ...linesOf(page, WIDEST_COLUMN)];
      const last = columns[columns.length - 1];
      if (last.length + 1 + lines.length <= rows) last.push([], ...lines);
      else if (columns.length < mostColumns && lines.length <= rows) columns.push(lines);
      else break;
    }
    return { columns, rows, hidden };
  }

  private turnTo(page: HelpPage): void {
    [this.page, this.scroll] = [page, 0];
  }
}
