import type { Board } from '../../../core/board';
import { wrapText } from '../../../core/text-cells';
import type { Conversion } from '../../../mazer/map/import/convert';
import { cut } from '../../../mazer/map/import/grid';
import { accountOf, type Mark, marksIn } from '../../../mazer/map/import/meanings';
import { describeMaze, type SourceMaze } from '../../../mazer/map/import/source-maze';
import { leastExactSize, miniatureOf, withMarks } from '../../../mazer/map/miniature';
import { FOOD, MAP_HEIGHT, MAP_WIDTH, sizeOf } from '../../../mazer/rules/map';
import { type Canvas, type Size, type Span, spansWidth } from '../../kit/canvas';
import { drawBox, drawNotice, type Notice } from '../../kit/widgets/chrome';
import { drawHalfHeight, drawMapPreview } from '../map-preview';
import { drawSource, markSample, type Scroll, scrolled, sourceSize } from './source-view';

const ROWS_OF_WORDS = { least: 6, most: 12 };
const NOTICE_ROWS = 2;
const WIDEST_PANEL = 102;

export interface ImportView {
  /** While a question is open, it is only one of the readings, and there is no conversion. */
  readonly maze: SourceMaze | undefined;
  readonly conversion: Conversion | undefined;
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

/** Each mark with its meaning, on as many rows as it takes. Returns how many. */
function drawMarks(canvas: Canvas, marks: readonly Mark[], choose: (mark: Mark) => void): number {
  const { theme } = canvas;
  let [x, y] = [0, 0];
  for (const [index, mark] of marks.entries()) {
    const isLast = marks[index + 1]?.meaning !== mark.meaning;
    const spans: Span[] = [markSample(theme, mark), [isLast ? ` ${mark.meaning}   ` : ' ', theme.text]];
    if (x + spansWidth(spans) > canvas.width + 3) [x, y] = [0, y + 1];
    canvas.part(x, y, spansWidth(spans), 1).onClick(() => void choose(mark), true);
    x = canvas.spans(x, y, spans);
  }
  return y + 1;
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

function drawWords(words: Canvas, maze: SourceMaze, { conversion, notice, chooseMeaning }: ImportView): void {
  const { theme } = words;
  const description = describeMaze(maze);
  words.spans(0, 0, [
    [description[0].toUpperCase() + description.slice(1), theme.heading],
    [conversion ? `  ${conversion.board.positionsOf(FOOD).length} food` : '', theme.gold],
  ]);
  const top = 1 + drawMarks(words.part(0, 1), marksIn(maze.drawing), chooseMeaning);
  const noticeRows = notice ? Math.min(NOTICE_ROWS, wrapText(notice.text, words.width).length) : 0;
  drawNotice(words.part(0, top, words.width, noticeRows), notice);
  const told = accountOf(maze.drawing);
  const notes = [...maze.notes.filter((note) => !told.includes(note)), ...(conversion?.notes ?? [])];
  drawChanges(words.part(0, top + noticeRows), notes);
}

/** The file beside the map that was made of it, and beneath them what each mark was taken for and what was changed. */
export function drawImport(whole: Canvas, view: ImportView): void {
  const { maze, conversion, notice, scroll } = view;
  if (!maze) {
    drawNotice(whole.middle({ width: Math.min(notice?.text.length ?? 0, 70), height: 4 }), notice);
    return;
  }
  const canvas = whole.middle({ width: 2 * WIDEST_PANEL, height: whole.height });
  const rowsOfWords = Math.min(ROWS_OF_WORDS.most, Math.max(ROWS_OF_WORDS.least, canvas.height >> 2));
  const [half, height] = [canvas.width >> 1, canvas.height - rowsOfWords];
  const [left, right] = [canvas.part(0, 0, half, height), canvas.part(half, 0, half, height)];

  const source = drawBox(left, 'The file');
  const size = sourceSize(maze.drawing, source, leastExactSize(maze.board));
  drawSource(source, maze.drawing, size, scroll);
  if (overflows(size, source)) drawScrollHint(left);

  const result = drawBox(right, conversion ? `The map, ${sizeOf(conversion.board)}` : 'No map yet');
  if (conversion && !drawResult(result, conversion.board, scroll)) drawScrollHint(right);
  drawWords(canvas.part(1, height, canvas.width - 2), maze, view);
}
