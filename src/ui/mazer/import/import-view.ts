import type { Board } from '../../../core/board';
import { clamp } from '../../../core/numbers';
import { printable } from '../../../core/text';
import { wrapText } from '../../../core/text-cells';
import { cut } from '../../../mazer/map/import/grid';
import type { MazeImport } from '../../../mazer/map/import/import-maze';
import { type Clues, describeMaze, type Mark, marksIn, NONE } from '../../../mazer/map/import/source-maze';
import { leastExactSize, miniatureOf, withMarks } from '../../../mazer/map/miniature';
import { FOOD, MAP_HEIGHT, MAP_WIDTH, sizeOf } from '../../../mazer/rules/map';
import { type Canvas, type Size, type Span, spansWidth } from '../../kit/canvas';
import { BOLD, type Style } from '../../kit/style';
import type { Theme } from '../../kit/theme';
import { drawBox, drawNotice, type Notice } from '../../kit/widgets/chrome';
import { drawHalfHeight, drawMapPreview } from '../map-preview';
import { drawSource, isInDoubt, markSample, type Scroll, scrolled, sourceSize } from './source-view';

const ROWS_OF_WORDS = { least: 6, most: 12 };
const WIDEST_PANEL = 102;

export interface ImportView {
  readonly shown: MazeImport | undefined;
  /** The other answers to its questions. */
  readonly answers: readonly Clues[];
  readonly notice: Notice | undefined;
  readonly scroll: Scroll;
  chooseMeaning(mark: Mark): void;
}

const overflows = (whole: Size, panel: Size): boolean => whole.height > panel.height || whole.width > panel.width;

function drawScrollHint(box: Canvas): void {
  box.rightAligned(2, box.height - 1, [' arrows scroll ', box.theme.muted]);
}

/** The map, as small as it must be, but never so small that a wall is lost. Tells whether all of it shows. */
function drawResult(panel: Canvas, board: Board, scroll: Scroll): boolean {
  if (board.height === MAP_HEIGHT && board.width === MAP_WIDTH && panel.width >= MAP_WIDTH) {
    drawMapPreview(panel, board);
    return true;
  }
  const least = leastExactSize(board);
  const scale = Math.min(1, panel.width / board.width, panel.height / board.height);
  const rows = Math.max(least.height, Math.min(2 * panel.height, Math.round(2 * scale * board.height)));
  const small = withMarks(miniatureOf(board, rows, Math.max(least.width, Math.round(scale * board.width))), board);
  const size = { width: small.width, height: Math.ceil(small.height / 2) };
  const field = panel.middle(size);
  const { top, left } = scrolled(size, field, scroll);
  const height = Math.min(2 * field.height, small.height - 2 * top);
  drawHalfHeight(field, cut(small, { top: 2 * top, left, height, width: field.width }));
  return !overflows(size, panel);
}

export const sentence = (clause: string): string =>
  `${clause[0].toUpperCase()}${clause.slice(1)}${clause.endsWith('?') ? '' : '.'}`;

/** Some spans that stay together, and what a click on them does. */
type Item = readonly [spans: Span[], click: () => string | undefined];

/** Items on as many rows as they take. */
function flowed(items: readonly Item[], width: number): Item[][] {
  const rows: Item[][] = [];
  for (const item of items) {
    const last = rows.at(-1);
    if (last && spansWidth([...last, item].flatMap(([spans]) => spans)) <= width + 3) last.push(item);
    else rows.push([item]);
  }
  return rows;
}

/** `start Q, food K`, with colours by their names. */
function answerText(answer: Clues, marks: readonly Mark[]): string {
  const nameOf = (colour: string) => marks.find(({ clue }) => clue === colour)?.symbol ?? colour;
  const said = Object.entries(answer).filter(([, value]) => value !== NONE);
  const parts = said.map(([flag, value]) => {
    const named = value === ' ' ? 'spaces' : printable(`${value}`).replace(/[\da-f]{6}/g, nameOf);
    return `${flag === 'goal' ? 'food' : flag} ${named}`;
  });
  return parts.join(', ') || 'no';
}

/** What the file was taken for and what each mark means; then the open questions, with their other answers. */
function wordsOf(
  shown: MazeImport,
  { answers, notice, chooseMeaning }: ImportView,
  theme: Theme,
  width: number,
): Item[][] {
  const { maze, conversion, questions } = shown;
  const lines = (text: string, style: Style) =>
    wrapText(text, width).map((line): Item[] => [[[[line, style]], () => undefined]]);
  const title: Span[] = [
    [sentence(describeMaze(maze)).slice(0, -1), theme.heading],
    [conversion ? `  ${conversion.board.positionsOf(FOOD).length} food` : '', theme.gold],
  ];
  const marks = marksIn(maze.drawing).map((mark, index, all): Item => {
    const meaning = all[index + 1]?.meaning === mark.meaning ? ' ' : ` ${mark.meaning}   `;
    return [[markSample(theme, mark, isInDoubt(shown, mark)), [meaning, theme.text]], () => void chooseMeaning(mark)];
  });
  const others = answers.map(
    (answer, index): Item => [
      [
        [`${index + 1}`, theme.accent | BOLD],
        [` ${answerText(answer, marksIn(maze.drawing))}   `, theme.text],
      ],
      () => `${index + 1}`,
    ],
  );
  return [
    [[title, () => undefined]],
    ...flowed(marks, width).slice(0, 2),
    ...(notice ? lines(notice.text, theme[notice.tone]) : []),
    ...questions.flatMap(({ text }) => lines(sentence(printable(text)), conversion ? theme.gold | BOLD : theme.bad)),
    ...flowed(others, width),
  ];
}

/** One change a line if they fit, and otherwise run together. */
function drawChanges(canvas: Canvas, notes: readonly string[]): void {
  const { theme } = canvas;
  const lines = notes.flatMap((note) =>
    wrapText(note, canvas.width - 2).map((line, index) => (index ? '  ' : '• ') + line),
  );
  if (lines.length > canvas.height) canvas.paragraph(0, notes.join('; '), theme.muted);
  else for (const [y, line] of lines.entries()) canvas.text(0, y, line, theme.muted);
}

/** The file beside the map that was made of it, and beneath them what each mark was taken for and what was changed. */
export function drawImport(whole: Canvas, view: ImportView): void {
  const { shown, notice, scroll } = view;
  if (!shown) {
    drawNotice(whole.middle({ width: Math.min(notice?.text.length ?? 0, 70), height: 4 }), notice);
    return;
  }
  const { maze, conversion, questions } = shown;
  const canvas = whole.middle({ width: 2 * WIDEST_PANEL, height: whole.height });
  const words = wordsOf(shown, view, canvas.theme, canvas.width - 2);
  const rowsOfWords = clamp(Math.max(words.length, canvas.height >> 2), ROWS_OF_WORDS.least, ROWS_OF_WORDS.most);
  const [half, height] = [canvas.width >> 1, canvas.height - rowsOfWords];
  const [left, right] = [canvas.part(0, 0, half, height), canvas.part(half, 0, half, height)];

  const source = drawBox(left, 'The file');
  const size = sourceSize(maze.drawing, source, leastExactSize(maze.board));
  drawSource(source.middle(size), shown, size, scrolled(size, source, scroll));
  if (overflows(size, source)) drawScrollHint(left);

  const title = conversion && `${questions.length > 0 ? 'The map would be' : 'The map,'} ${sizeOf(conversion.board)}`;
  const result = drawBox(right, title ?? 'No map yet');
  if (conversion && !drawResult(result, conversion.board, scroll)) drawScrollHint(right);

  for (const [y, items] of words.entries()) {
    let x = 1;
    for (const [spans, click] of items) {
      canvas.part(x, height + y, spansWidth(spans), 1).onClick(click, true);
      x = canvas.spans(x, height + y, spans);
    }
  }
  drawChanges(canvas.part(1, height + words.length, canvas.width - 2), [...maze.notes, ...(conversion?.notes ?? [])]);
}
