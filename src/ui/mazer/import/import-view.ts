import type { Board } from '../../../core/board';
import { wrapText } from '../../../core/text-cells';
import type { Conversion } from '../../../mazer/map/import/convert';
import { describeMaze, type SourceMaze } from '../../../mazer/map/import/source-maze';
import { FOOD, START, WALL } from '../../../mazer/rules/map';
import type { Canvas } from '../../kit/canvas';
import { halfBlock } from '../../kit/widgets/big-text';
import { drawNotice, type Notice } from '../../kit/widgets/chrome';
import { drawMapPreview, previewSizeIn } from '../map-preview';
import { mazeStyles } from '../maze-styles';

const LEAST_ROWS_OF_WORDS = 7;
const NOTICE_ROWS = 2;
const WIDEST_WORDS = 78;

/** The maze as it was read, a cell to half a character, for comparing with the map. */
function drawOriginal(canvas: Canvas, { rows, height, width }: Board): void {
  const { theme } = canvas;
  const {
    snake: { head },
    food,
  } = mazeStyles(theme);
  canvas.text(0, 0, 'As it was read', theme.heading);
  for (let y = 0; y < Math.min(height / 2, canvas.height - 1); y++) {
    for (let x = 0; x < Math.min(width, canvas.width); x++) {
      const pair = [rows[2 * y][x], rows[2 * y + 1]?.[x]];
      const walls = halfBlock(pair[0] === WALL, pair[1] === WALL);
      if (pair.includes(START)) canvas.put(x, y + 1, 'O', head);
      else if (pair.includes(FOOD) && !pair.includes(WALL)) canvas.put(x, y + 1, '+', food);
      else canvas.put(x, y + 1, walls, theme.muted);
    }
  }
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

/** The map, and beneath it what the file was taken for and what was changed. */
export function drawImport(
  canvas: Canvas,
  maze: SourceMaze | undefined,
  conversion: Conversion | undefined,
  notice: Notice | undefined,
): void {
  const { theme, width, height } = canvas;
  if (!maze || !conversion) {
    drawNotice(canvas.middle({ width: Math.min(notice?.text.length ?? 0, 70), height: 4 }), notice);
    return;
  }
  const size = previewSizeIn({ width, height: height - LEAST_ROWS_OF_WORDS - 2 });
  const left = (width - size.width) >> 1;
  drawMapPreview(canvas.part(left, 1, size.width, size.height), conversion.board);

  const beneath = canvas.part(left + 1, size.height + 2, size.width - 2);
  const words = beneath.part(0, 0, WIDEST_WORDS);
  const description = describeMaze(maze);
  words.spans(0, 0, [
    [description[0].toUpperCase() + description.slice(1), theme.heading],
    [`  ${conversion.board.positionsOf(FOOD).length} food`, theme.gold],
  ]);
  const noticeRows = notice ? Math.min(NOTICE_ROWS, wrapText(notice.text, words.width).length) : 0;
  drawNotice(words.part(0, 1, words.width, noticeRows), notice);
  drawChanges(words.part(0, 1 + noticeRows), [...maze.notes, ...conversion.notes]);
  if (beneath.width > words.width) drawOriginal(beneath.part(words.width + 2, 0), maze.board);
}
