import type { Board } from '../../core/board';
import { clamp } from '../../core/numbers';
import { unreachableFood } from '../../mazer/map/check';
import { type Pen, TOOLS, type Tool } from '../../mazer/map/edit/pen';
import { BLANK, FOOD, MAP_HEIGHT, MAP_WIDTH, START, WALL } from '../../mazer/rules/map';
import type { Canvas, Span } from '../kit/canvas';
import type { Mouse } from '../kit/input';
import type { Hint } from '../kit/keys';
import { BOLD, over, UNDERLINE } from '../kit/style';
import { hintSpans } from '../kit/widgets/chrome';
import { mazeStyles } from '../mazer/maze-styles';
import { cellWidthIn, MazeView } from '../mazer/maze-view';

const BAR_ROWS = 2;

export const BRUSHES = [
  { cell: WALL, key: '#', name: 'wall' },
  { cell: BLANK, key: 'b', name: 'blank' },
  { cell: FOOD, key: '+', name: 'food' },
  { cell: START, key: 'o', name: 'start' },
];

/** Each tool's key is the capital in its label. */
const TOOL_LABELS: Readonly<Record<Tool, string>> = {
  pencil: 'Pencil',
  line: 'Line',
  rectangle: 'Rect',
  block: 'boX',
  fill: 'Fill',
};
export const toolKey = (tool: Tool): string => TOOL_LABELS[tool].replace(/[a-z]/g, '').toLowerCase();

const HINTS: Hint[] = [
  ['U', 'undo'],
  ['T', 'test'],
  ['S', 'save'],
  ['?', 'help'],
];

interface Button {
  readonly from: number;
  readonly to: number;
  /** The key that does the same. */
  readonly key: string;
}

/** Draws the editor, and remembers where things were for the mouse. A 24-row window scrolls the map by two rows. */
export class EditorView {
  private scroll = 0;
  private area = { left: 0, top: 0, cellWidth: 1, rows: MAP_HEIGHT };
  private buttons: Button[] = [];

  /** The position under the mouse, or the nearest one on the map. */
  positionAt({ x, y }: Mouse): { position: number; isOnMap: boolean } {
    const { left, top, cellWidth, rows } = this.area;
    const column = Math.floor((x - left) / cellWidth);
    const position = clamp(y - top + this.scroll, 0, MAP_HEIGHT - 1) * MAP_WIDTH + clamp(column, 0, MAP_WIDTH - 1);
    return { position, isOnMap: y >= top && y < top + rows && column >= 0 && column < MAP_WIDTH };
  }

  buttonAt({ x, y }: Mouse): string | undefined {
    const { left, top, rows } = this.area;
    return y === top + rows ? this.buttons.find(({ from, to }) => x - left >= from && x - left < to)?.key : undefined;
  }

  scrollBy(rows: number): void {
    this.scroll = clamp(this.scroll + rows, 0, MAP_HEIGHT - this.area.rows);
  }

  /** Scrolls so that a row shows, and `margin` rows around it. */
  reveal(row: number, margin: number): void {
    this.scrollBy(clamp(this.scroll, row + margin - this.area.rows + 1, row - margin) - this.scroll);
  }

  /** `status` gets the whole last row when `isUrgent`. */
  draw(canvas: Canvas, pen: Pen, status: readonly Span[], isUrgent: boolean): void {
    const { theme } = canvas;
    const cellWidth = cellWidthIn(canvas);
    const whole = canvas.middle({ width: MAP_WIDTH * cellWidth, height: MAP_HEIGHT + BAR_ROWS });
    const rows = whole.height - BAR_ROWS;
    this.area = { left: whole.left, top: whole.top, cellWidth, rows };
    this.scrollBy(0);
    this.drawMap(whole.part(0, 0, whole.width, rows), pen.preview, pen.position);
    this.drawToolbar(whole.part(0, rows, whole.width, 1), pen);
    const lastRow = whole.part(0, rows + 1);
    lastRow.spans(1, 0, status);
    if (!isUrgent) lastRow.rightAligned(1, 0, ['  ', theme.text], ...hintSpans(theme, HINTS));
  }

  private drawMap(canvas: Canvas, board: Board, cursor: number): void {
    const { theme } = canvas;
    const maze = new MazeView(canvas, board, this.scroll);
    const stranded = unreachableFood(board);
    maze.walls();
    maze.food();
    for (const position of board.positionsOf(START)) maze.cell(position, 'O', mazeStyles(theme).body);
    for (const position of stranded) maze.cell(position, '!', theme.alarm);
    const beneath = stranded.includes(cursor)
      ? '!'
      : String.fromCharCode(board.cells[cursor]).replace('b', ' ').toUpperCase();
    maze.cell(cursor, beneath, theme.cursor);
  }

  private drawToolbar(row: Canvas, pen: Pen): void {
    const { theme } = row;
    row.fill(theme.bar);
    this.buttons = [];
    let x = 0;
    const button = (label: string, mark: string, key: string, isChosen: boolean) => {
      const from = x;
      x = row.text(x, 0, ` ${label} `, isChosen ? theme.selected : theme.bar);
      row.put(
        from + 1 + label.indexOf(mark),
        0,
        mark,
        isChosen ? theme.selected : over(theme.key, theme.bar) | UNDERLINE,
      );
      this.buttons.push({ from, to: x, key });
    };
    for (const [index, { cell, key, name }] of BRUSHES.entries())
      button(`${key} ${name}`, key, `${index + 1}`, pen.brush === cell);
    x = row.text(x, 0, '│', over(theme.faint, theme.bar));
    for (const tool of TOOLS) button(TOOL_LABELS[tool], toolKey(tool).toUpperCase(), toolKey(tool), pen.tool === tool);
    const place = `${Math.floor(pen.position / MAP_WIDTH) + 1}:${(pen.position % MAP_WIDTH) + 1}`;
    row.rightAligned(1, 0, [pen.isDown ? 'down ' : '', over(theme.key, theme.bar)], [place, theme.bar | BOLD]);
  }
}
