import { clamp } from '../../../core/numbers';
import { printable } from '../../../core/text';
import { wrapText } from '../../../core/text-cells';
import type { MazeImport } from '../../../mazer/map/import/import-maze';
import { describeMaze, type Mark, marksIn } from '../../../mazer/map/import/source-maze';
import { FOOD, sizeOf } from '../../../mazer/rules/map';
import { type Canvas, type Span, spansWidth } from '../../kit/canvas';
import { BOLD, type Style } from '../../kit/style';
import type { Theme } from '../../kit/theme';
import { drawBox, drawNotice, type Notice } from '../../kit/widgets/chrome';
import { drawMapPreview } from '../map-preview';
import { drawSource, isInDoubt, markSample, sourceSize } from './source-view';

/** The words take the rows that they need, so long as the panels keep this many. */
const LEAST_ROWS = { words: 6, panels: 7 };
const WIDEST_PANEL = 102;

export const sentence = (clause: string): string =>
  `${clause[0].toUpperCase()}${clause.slice(1)}${clause.endsWith('?') ? '' : '.'}`;

/** Some spans that stay together, and the key that a click on them presses. */
type Item = readonly [spans: Span[], key?: string];

/** Items on as many rows as they take. */
function flowed(items: readonly Item[], width: number): Item[][] {
  const rows: Item[][] = [];
  for (const item of items) {
    const last = rows.at(-1);
    if (last && spansWidth([...last, item].flatMap(([spans]) => spans)) <= width) last.push(item);
    else rows.push([item]);
  }
  return rows;
}

export const meaningWord = ({ meaning }: Mark): string | undefined =>
  meaning === 'food' ? 'goal' : meaning === 'left out' ? 'made floor' : meaning;

/** What the file was taken for and what each mark means; then the open questions, their answers, and what was changed. */
function wordsOf(shown: MazeImport, notice: Notice | undefined, theme: Theme, width: number): Item[][] {
  const { maze, conversion, questions, answers } = shown;
  const lines = (text: string, style: Style) => wrapText(text, width).map((line): Item[] => [[[[line, style]]]]);
  const title: Span[] = [
    [sentence(describeMaze(maze)).slice(0, -1), theme.heading],
    [conversion ? `  ${conversion.board.positionsOf(FOOD).length} food` : '', theme.gold],
  ];
  const marks = marksIn(maze.drawing).map((mark, index, all): Item => {
    const meaning = all[index + 1]?.meaning === mark.meaning ? ' ' : ` ${meaningWord(mark)}   `;
    return [[markSample(theme, mark, isInDoubt(shown, mark)), [meaning, theme.text]], 'm'];
  });
  const others = answers.flatMap(({ label }, index) =>
    wrapText(printable(label), width - 6).map((line, row): Item => {
      const key: Span = [row === 0 ? `${index + 1}: ` : '   ', theme.accent | BOLD];
      // The rest of a long answer has its row to itself.
      return [[key, [`${line}   `.padEnd(row === 0 ? 0 : width - 3), theme.text]], `${index + 1}`];
    }),
  );
  const changes = [...maze.notes, ...(conversion?.notes ?? [])].map(sentence).join(' ');
  return [
    [[title]],
    ...flowed(marks, width).slice(0, 2),
    ...(notice ? lines(notice.text, theme[notice.tone]) : []),
    ...questions.flatMap(({ text }) => lines(sentence(printable(text)), conversion ? theme.gold | BOLD : theme.bad)),
    ...flowed(others, width),
    ...lines(changes, theme.muted),
  ];
}

/** The file beside the map that was made of it, and beneath them what each mark was taken for and what was changed. */
export function drawImport(whole: Canvas, shown: MazeImport | undefined, notice: Notice | undefined): void {
  if (!shown) {
    drawNotice(whole.middle({ width: Math.min(notice?.text.length ?? 0, 70), height: 4 }), notice);
    return;
  }
  const { maze, conversion, questions } = shown;
  const canvas = whole.middle({ width: 2 * WIDEST_PANEL, height: whole.height });
  const words = wordsOf(shown, notice, canvas.theme, canvas.width - 2);
  const rowsOfWords = clamp(
    Math.max(words.length, canvas.height >> 2),
    LEAST_ROWS.words,
    canvas.height - LEAST_ROWS.panels,
  );
  const [half, height] = [canvas.width >> 1, canvas.height - rowsOfWords];
  const [left, right] = [canvas.part(0, 0, half, height), canvas.part(half, 0, half, height)];

  const source = drawBox(left, 'The file');
  const size = sourceSize(maze.drawing, source);
  drawSource(source.middle(size), shown, size);
  if (size.height > source.height || size.width > source.width)
    left.rightAligned(2, height - 1, [' V shows it all ', canvas.theme.muted]);

  const title = conversion && `${questions.length > 0 ? 'The map would be' : 'The map,'} ${sizeOf(conversion.board)}`;
  const result = drawBox(right, title ?? 'No map yet');
  if (conversion) drawMapPreview(result, conversion.board);

  for (const [y, items] of words.entries()) {
    let x = 1;
    for (const [spans, key] of items) {
      if (key) canvas.part(x, height + y, spansWidth(spans), 1).onClick(() => key, true);
      x = canvas.spans(x, height + y, spans);
    }
  }
}
