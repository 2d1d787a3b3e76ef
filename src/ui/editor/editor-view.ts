import { counted } from '../../core/text';
import { fitted, widthOf, wrapText } from '../../core/text-cells';
import { type Cursor, TOOLS, type Tool } from '../../mazer/map/edit/cursor';
import { MIRRORS, type Mirror, nextWarp } from '../../mazer/map/edit/paint';
import { describePar } from '../../mazer/par/par';
import { medalTimes } from '../../mazer/race/medal';
import { clockText } from '../../mazer/race/time';
import { sizeOf } from '../../mazer/rules/map';
import type { Difficulty, Speed } from '../../mazer/rules/rules';
import { FOOD, GATES, tileOf, WARPS } from '../../mazer/rules/tiles';
import { type Canvas, type Span, spansWidth } from '../kit/canvas';
import { keyLabel } from '../kit/input';
import { helpOf, hintsOf, type KeyTable } from '../kit/keys';
import { over, UNDERLINE } from '../kit/style';
import { drawHints, drawScreen, hintSpans, type Notice } from '../kit/widgets/chrome';
import { tileLook } from '../mazer/maze-styles';
import { MazeView } from '../mazer/maze-view';
import { medalSpan } from '../mazer/medal-styles';
import { drawMapPanel, mapPanelHeight } from '../mazer/small-map';
import { BRUSHES, MIRROR_KEY, ROUTE_KEY, SIZE_KEY, TOOL_LABELS, toolKey } from './cursor-keys';
import { type MapAnalysis, verdictSpans } from './map-analysis';
import type { MapDocument } from './map-document';
import { type Mistake, placeOn } from './mistakes';
import { SIDEBAR, type Viewport } from './viewport';

/** All that the editor shows. */
export interface EditorView {
  readonly viewport: Viewport;
  readonly cursor: Cursor;
  readonly file: Pick<MapDocument, 'name' | 'isChanged' | 'shortPath'>;
  readonly analysis: MapAnalysis;
  readonly mistakes: readonly Mistake[];
  readonly showsRoute: boolean;
  readonly notice: Notice | undefined;
  readonly keys: KeyTable;
  /** Par and the medals are given as times at this speed. */
  readonly speed: Speed;
}

/** Row and column from 1, as `map check` gives them; or the size of a selection. */
function placeText({ cursor, analysis: { board } }: EditorView): string {
  const { selection, position } = cursor;
  return selection ? sizeOf(selection) : placeOn(board, position);
}

export const mapCanvas = (window: Canvas, { left, top, width, rows }: Viewport): Canvas =>
  window.part(left, top, width, rows);

const MIRROR_SIGNS: Readonly<Record<Mirror, string>> = { off: '', 'left-right': '│', 'top-bottom': '─', both: '┼' };

function drawToolbar(row: Canvas, { cursor }: EditorView): void {
  const { theme } = row;
  const gap = row.width > 100 ? 2 : 1;
  row.fill(theme.bar);
  let x = 1;
  const button = (label: string, key: string, isChosen: boolean, mark = label.search(/[A-Z]/)) => {
    const end = row.text(x, 0, label, isChosen ? theme.selected : theme.bar);
    if (mark >= 0 && !isChosen) row.put(x + mark, 0, label[mark], over(theme.key, theme.bar) | UNDERLINE);
    row.part(x, 0, end - x, 1).onClick(() => key);
    x = end + gap;
  };
  const rule = () => {
    x = row.text(x, 0, '│', over(theme.faint, theme.bar)) + gap;
  };
  for (const [index, { kind }] of BRUSHES.entries()) {
    const isChosen = tileOf(cursor.brush)?.kind === kind;
    const arrow = kind === 'gate' && isChosen ? tileLook(theme, cursor.brush).character : '';
    button(kind + arrow, `${index + 1}`, isChosen);
  }
  rule();
  for (const tool of TOOLS) button(TOOL_LABELS[tool], toolKey(tool), cursor.tool === tool);
  rule();
  button(`Mirror${MIRROR_SIGNS[cursor.mirror]}`, MIRROR_KEY, cursor.mirror !== 'off');
}

/** As many of the hints as the verdict leaves room for, from the last. */
function drawStatus(row: Canvas, view: EditorView): void {
  const { theme } = row;
  const { file, cursor, analysis, keys } = view;
  const place = row.text(1, 0, `${placeText(view)} `.padEnd(6), cursor.task ? theme.key : theme.strong);
  if (cursor.tool === 'select' || cursor.task) {
    drawHints(row.part(place, 0, row.width - place, 1), hintsOf(keys));
    return;
  }
  const name = `${fitted(file.name, 10)}${file.isChanged ? '*' : ''} `;
  const end = row.spans(place, 0, [[name, theme.strong], ...verdictSpans(analysis, view.speed, theme)]);
  let hints = hintsOf(keys);
  while (hints.length > 1 && end + spansWidth(hintSpans(theme, hints)) + 3 > row.width) hints = hints.slice(1);
  const width = spansWidth(hintSpans(theme, hints)) + 2;
  drawHints(row.part(row.width - width, 0, width, 1), hints);
}

/** The two rows beneath the map in a small window. A notice takes the last, or both if it needs them. */
export function drawBars(window: Canvas, view: EditorView): void {
  const { viewport, notice } = view;
  const bars = window.part(viewport.left, viewport.top + viewport.room.height, viewport.room.width, 2);
  const words = bars.part(1, 0, bars.width - 2);
  const rows = notice ? wrapText(notice.text, words.width).length : 0;
  const isLong = rows > 1;
  if (!isLong) drawToolbar(bars.part(0, 0, bars.width, 1), view);
  if (!notice) drawStatus(bars.part(0, 1), view);
  else if (rows > 2 && notice.tone === 'good') {
    // A path has no spaces to break at, and its end says the most.
    const text = fitted(notice.text, 2 * words.width - 2, 'end');
    words.text(0, 0, text.slice(0, words.width), window.theme.good);
    words.text(0, 1, text.slice(words.width), window.theme.good);
  } else words.paragraph(Number(!isLong), notice.text, window.theme[notice.tone]);
}

const TOOL_NAMES: Readonly<Record<Tool, string>> = {
  pencil: 'pencil',
  line: 'line',
  rectangle: 'rectangle',
  block: 'solid box',
  fill: 'fill',
  select: 'select',
};
const SIDEBAR_ROWS = 24;
const LEAST_OVERVIEW_ROWS = 5;
const REPORT_ROWS = 6;
const KEY_COLUMN = 64;

/** Rows and columns from 1, as `map check` gives them. */
function drawRulers(window: Canvas, { viewport, cursor, analysis: { board } }: EditorView): void {
  const { theme } = window;
  const { left, top, cellWidth, row: firstRow, column: firstColumn } = viewport;
  const digits = board.height > 99 ? 3 : 2;
  for (let y = 0; y < viewport.rows; y++) {
    const style = firstRow + y === board.rowOf(cursor.position) ? theme.key : theme.faint;
    window.text(left - 1 - digits, top + y, `${firstRow + y + 1}`.padStart(digits), style);
  }
  const ruler = window.part(left, top - 1, viewport.width + 1, 1);
  for (let column = 5 * Math.ceil((firstColumn + 1) / 5); column <= firstColumn + viewport.columns; column += 5) {
    const label = column % 10 === 0 ? `${column}` : '·';
    const x = (column - 1 - firstColumn) * cellWidth + (cellWidth > 1 ? 0 : 1 - label.length);
    if (x >= 0) ruler.text(x, 0, label, theme.faint);
  }
  ruler.put((board.columnOf(cursor.position) - firstColumn) * cellWidth, 0, '▼', theme.key);
}

/** The whole of a map that scrolls. */
function drawOverview(window: Canvas, room: Canvas, { viewport, cursor, analysis: { board } }: EditorView): void {
  const view = new MazeView(mapCanvas(window, viewport), board, viewport);
  const small = drawMapPanel(room.part(0, 0, room.width, mapPanelHeight(board, room)), board, view);
  small.mark(cursor.position, ' ', room.theme.cursor);
}

function drawSidebar(side: Canvas, view: EditorView): void {
  const { theme } = side;
  const { cursor, analysis, showsRoute } = view;
  let y = 0;
  const heading = (text: string) => {
    y += Number(y > 0);
    side.text(0, y++, text, theme.heading);
  };
  const button = (key: string, label: string, isChosen: boolean): Canvas => {
    const row = side.part(0, y++, side.width, 1);
    if (isChosen) row.fill(theme.selected);
    row.text(0, 0, `${isChosen ? '►' : ' '} ${keyLabel(key)}`, isChosen ? theme.selected : theme.key);
    row.text(5, 0, label, isChosen ? theme.selected : theme.text);
    row.onClick(() => key);
    return row;
  };

  heading('Brush');
  for (const [index, { kind, cell, keys }] of BRUSHES.entries()) {
    const isChosen = tileOf(cursor.brush)?.kind === kind;
    const row = button(`${index + 1}`, kind, isChosen);
    const sample = kind === 'warp' ? (nextWarp(analysis.board) ?? cell) : isChosen ? cursor.brush : cell;
    const { character, padding, style } = tileLook(theme, sample);
    row.text(12, 0, character + padding, style);
    row.rightAligned(1, 0, [keys.join(' '), isChosen ? theme.selected : theme.muted]);
  }
  heading('Tool');
  for (const tool of TOOLS) button(toolKey(tool), TOOL_NAMES[tool], cursor.tool === tool);
  heading('Aids');
  button(MIRROR_KEY, `mirror: ${cursor.mirror}`, cursor.mirror !== MIRRORS[0]);
  button(ROUTE_KEY, `par's route: ${showsRoute ? 'on' : 'off'}`, showsRoute);
  button(SIZE_KEY, `size: ${sizeOf(analysis.board)}`, false);
  heading(cursor.selection ? 'Selected' : 'Cursor');
  side.text(2, y, placeText(view), cursor.task ? theme.key : theme.strong);
}

function contentsOf({ board }: MapAnalysis): string {
  const gates = GATES.flatMap((gate) => board.positionsOf(gate)).length;
  const warps = WARPS.filter((warp) => board.cells.includes(warp)).length;
  const extras = [warps > 0 && counted(warps, 'pair of warps', 'pairs of warps'), gates > 0 && counted(gates, 'gate')];
  return [`${board.positionsOf(FOOD).length} food`, ...extras.filter(Boolean)].join(', ');
}

/** What `map check` would say, and the times that earn each medal. */
function drawReport(report: Canvas, { analysis, mistakes, speed }: EditorView, difficulty: Difficulty): void {
  const { theme } = report;
  const { board, par } = analysis;
  if (mistakes.length > 0) {
    const shown = mistakes.slice(0, report.height - 1);
    report.text(0, 0, `✗ ${counted(mistakes.length, 'mistake')}; Tab goes to each`, theme.bad);
    for (const [y, { position, fault }] of shown.entries()) {
      const place = placeOn(board, position);
      report.spans(2, y + 1, [
        [place && `${place} `.padEnd(6), theme.strong],
        [fault, theme.text],
      ]);
    }
    return;
  }
  const contents: Span = [`${contentsOf(analysis)}; `, theme.text];
  if (!par) report.spans(2, 0, [contents, ['finding par…', theme.muted]]);
  else if (par.verdict !== 'clearable')
    report.spans(0, 0, [['✗ ', theme.bad], contents, [describePar(par, difficulty), theme.bad]]);
  else {
    report.spans(0, 0, [
      ['✓ ', theme.good],
      contents,
      [`${describePar(par, difficulty, speed)} at ${difficulty}`, theme.accent],
    ]);
    const times = medalTimes(analysis, par);
    const medal = (name: 'ace' | 'gold' | 'silver'): Span => [
      `${medalSpan(name, theme)[0]} ${times && times[name] < Infinity ? clockText(times[name], speed) : 'for any clear'}   `,
      theme[name],
    ];
    report.spans(2, 1, [medal('ace'), medal('gold'), medal('silver')]);
  }
}

/** The help's rows, in columns, if all of them fit. */
function drawKeys(canvas: Canvas, view: EditorView): void {
  const rows = helpOf(view.keys);
  const columns = Math.floor(canvas.width / KEY_COLUMN);
  const height = Math.ceil(rows.length / columns);
  if (height > canvas.height) return;
  const keysWidth = Math.max(...rows.map(([keys]) => widthOf(keys))) + 2;
  for (const [index, [keys, meaning]] of rows.entries()) {
    const row = canvas.part(Math.floor(index / height) * KEY_COLUMN, index % height, KEY_COLUMN - 1, 1);
    row.text(0, 0, keys, canvas.theme.key);
    row.text(keysWidth, 0, meaning, canvas.theme.muted);
  }
}

/** All round the map in a large window. */
export function drawPanels(window: Canvas, view: EditorView, difficulty: Difficulty): void {
  const { viewport, file, notice } = view;
  const { left, top, room, map } = viewport;
  const title = `Editor: ${file.name}${file.isChanged ? '*' : ''}`;
  drawScreen(window, title, file.shortPath ?? 'not saved yet', hintsOf(view.keys));
  drawRulers(window, view);
  const side = window.part(left + room.width + 2, top, SIDEBAR.most - 2, room.height);
  drawSidebar(side.part(0, 0, side.width - 1), view);
  const overview = side.part(0, SIDEBAR_ROWS + 1, side.width - 1);
  const isWhole = viewport.rows === map.height && viewport.columns === map.width;
  if (!isWhole && overview.height >= LEAST_OVERVIEW_ROWS) drawOverview(window, overview, view);

  const beneath = window.part(left, top + room.height + 1, undefined, window.height - top - room.height - 2);
  const report = beneath.part(0, 0, beneath.width - 1, REPORT_ROWS);
  const used = notice ? report.part(0, 0, report.width, 2).paragraph(0, notice.text, window.theme[notice.tone]) : 0;
  drawReport(report.part(0, used), view, difficulty);
  drawKeys(beneath.part(0, REPORT_ROWS + 1), view);
}
