import { sum } from '../../core/numbers';
import { fitted, wrapText } from '../../core/text-cells';
import { type Cursor, TOOLS } from '../../mazer/map/edit/cursor';
import { nextWarp } from '../../mazer/map/edit/drawing';
import { sizeOf } from '../../mazer/rules/map';
import type { Speed } from '../../mazer/rules/rules';
import { tileOf } from '../../mazer/rules/tiles';
import { type Canvas, type Span, spansWidth } from '../kit/canvas';
import { hintsOf, type KeyTable } from '../kit/keys';
import { over, UNDERLINE } from '../kit/style';
import { drawBox, drawHints, drawScreen, hintSpans, type Notice } from '../kit/widgets/chrome';
import { tileLook } from '../mazer/maze-styles';
import { BRUSHES, TOOL_LABELS, toolKey } from './cursor-keys';
import { type MapAnalysis, verdictSpans } from './map-analysis';
import type { MapDocument } from './map-document';
import { placeOn } from './mistakes';
import type { Viewport } from './viewport';

/** All that the editor shows. */
export interface EditorView {
  readonly viewport: Viewport;
  readonly cursor: Cursor;
  readonly file: Pick<MapDocument, 'name' | 'isChanged' | 'shortPath'>;
  readonly analysis: MapAnalysis;
  readonly notice: Notice | undefined;
  readonly keys: KeyTable;
  /** Par is given as a time at this speed. */
  readonly speed: Speed;
}

/** Bars this wide have room to show each brush, and its key. */
const WIDE = 104;

function drawToolbar(row: Canvas, { cursor, analysis }: EditorView): void {
  const { theme } = row;
  const isWide = row.width >= WIDE;
  const keyStyle = over(theme.key, theme.bar);
  row.fill(theme.bar);
  let x = 1;
  const button = (key: string, spans: readonly Span[]) => {
    row.part(x, 0, spansWidth(spans), 1).onClick(() => key);
    x = row.spans(x, 0, spans) + 2;
  };
  for (const [index, { kind, cell }] of BRUSHES.entries()) {
    const isChosen = tileOf(cursor.brush)?.kind === kind;
    const sample = kind === 'warp' ? (nextWarp(analysis.board) ?? cell) : isChosen ? cursor.brush : cell;
    const { character, padding, style } = tileLook(theme, sample);
    button(`${index + 1}`, [
      [isWide ? `${index + 1} ` : '', keyStyle],
      [kind, isChosen ? theme.selected : theme.bar],
      [isWide ? ' ' : '', theme.bar],
      [isWide ? character + padding : kind === 'gate' && isChosen ? character : '', style],
    ]);
  }
  x = row.width - sum(TOOLS.map((tool) => TOOL_LABELS[tool].length + 2)) + 1;
  for (const tool of TOOLS) {
    const styleOf = (letter: string) => (letter < 'a' ? keyStyle | UNDERLINE : theme.bar);
    button(
      toolKey(tool),
      Array.from(TOOL_LABELS[tool], (letter) => [letter, cursor.tool === tool ? theme.selected : styleOf(letter)]),
    );
  }
}

/** With as many of the hints as the verdict leaves room for, from the last. */
function drawStatus(row: Canvas, { file, cursor, analysis, keys, speed, viewport }: EditorView): void {
  const { theme } = row;
  const end = row.spans(1, 0, [
    [`${placeOn(analysis.board, cursor.position)} `.padEnd(6), cursor.isPressed ? theme.key : theme.strong],
    [viewport.isRoomy ? '' : `${fitted(file.name, 10)}${file.isChanged ? '*' : ''} `, theme.strong],
    ...verdictSpans(analysis, speed, theme),
  ]);
  let hints = viewport.isRoomy ? [] : hintsOf(keys);
  while (hints.length > 1 && end + spansWidth(hintSpans(theme, hints)) + 3 > row.width) hints = hints.slice(1);
  const width = spansWidth(hintSpans(theme, hints)) + 2;
  drawHints(row.part(row.width - width, 0, width, 1), hints);
}

/** The two rows beneath the map. A notice takes the last, or both if it needs them. */
function drawBars(bars: Canvas, view: EditorView): void {
  const { notice } = view;
  const words = bars.part(1, 0, bars.width - 2);
  const rows = notice ? wrapText(notice.text, words.width).length : 0;
  if (rows <= 1) drawToolbar(bars.part(0, 0, bars.width, 1), view);
  if (!notice) drawStatus(bars.part(0, 1), view);
  else words.paragraph(Number(rows <= 1), notice.text, bars.theme[notice.tone]);
}

/** All round the map. */
export function drawEditor(window: Canvas, view: EditorView): void {
  const { viewport, file } = view;
  const { left, top, room, isRoomy } = viewport;
  const y = top + room.height + Number(isRoomy);
  if (isRoomy) {
    const title = `Editor: ${file.name}${file.isChanged ? '*' : ''}`;
    drawScreen(window, title, file.shortPath ?? 'not saved yet', hintsOf(view.keys));
    if (left > 0) drawBox(window.part(left - 1, top - 1, room.width + 2, room.height + 2), sizeOf(viewport.map));
  }
  const width = window.width >= WIDE ? Math.max(room.width, WIDE) : room.width;
  drawBars(window.part((window.width - width) >> 1, y, width, 2), view);
}
