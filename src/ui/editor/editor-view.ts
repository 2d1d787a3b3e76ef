import type { Board } from '../../core/board';
import { unreachableFood } from '../../mazer/map/check';
import { type Stylus, TOOLS, type Tool } from '../../mazer/map/edit/stylus';
import { BLANK, FOOD, MAP_WIDTH, START, WALL } from '../../mazer/rules/map';
import type { Canvas, Span } from '../kit/canvas';
import type { Hint } from '../kit/keys';
import { BOLD, over, UNDERLINE } from '../kit/style';
import { hintSpans } from '../kit/widgets/chrome';
import { mazeStyles } from '../mazer/maze-styles';
import { MazeView } from '../mazer/maze-view';
import type { Viewport } from './viewport';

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

/** `status` gets the whole last row when there are no hints. */
export function drawEditor(
  canvas: Canvas,
  view: Viewport,
  stylus: Stylus,
  status: readonly Span[],
  hints: readonly Hint[],
): void {
  const { theme } = canvas;
  const whole = canvas.part(view.left, view.top, view.width);
  drawMap(whole.part(0, 0, whole.width, view.rows), stylus.preview, stylus.position, view.scroll);
  drawToolbar(whole.part(0, view.rows, whole.width, 1), stylus);
  const lastRow = whole.part(0, view.rows + 1);
  lastRow.spans(1, 0, status);
  if (hints.length > 0) lastRow.rightAligned(1, 0, ['  ', theme.text], ...hintSpans(theme, hints));
}

function drawMap(canvas: Canvas, board: Board, cursor: number, scroll: number): void {
  const { theme } = canvas;
  const maze = new MazeView(canvas, board, scroll);
  const stranded = unreachableFood(board);
  maze.fixedTiles();
  maze.food();
  for (const position of board.positionsOf(START)) maze.cell(position, 'O', mazeStyles(theme).body);
  for (const position of stranded) maze.cell(position, '!', theme.alarm);
  const beneath = stranded.includes(cursor)
    ? '!'
    : String.fromCharCode(board.cells[cursor]).replace('b', ' ').toUpperCase();
  maze.cell(cursor, beneath, theme.cursor);
}

function drawToolbar(row: Canvas, stylus: Stylus): void {
  const { theme } = row;
  row.fill(theme.bar);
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
    row.part(from, 0, x - from, 1).onClick(() => key);
  };
  for (const [index, { cell, key, name }] of BRUSHES.entries())
    button(`${key} ${name}`, key, `${index + 1}`, stylus.brush === cell);
  x = row.text(x, 0, '│', over(theme.faint, theme.bar));
  for (const tool of TOOLS) button(TOOL_LABELS[tool], toolKey(tool).toUpperCase(), toolKey(tool), stylus.tool === tool);
  const place = `${Math.floor(stylus.position / MAP_WIDTH) + 1}:${(stylus.position % MAP_WIDTH) + 1}`;
  row.rightAligned(1, 0, [stylus.isDown ? 'down ' : '', over(theme.key, theme.bar)], [place, theme.bar | BOLD]);
}
