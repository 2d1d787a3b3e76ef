import { fitted, wrapText } from '../../core/text-cells';
import { TOOLS } from '../../mazer/map/edit/cursor';
import type { Mirror } from '../../mazer/map/edit/mirror';
import { tileOf } from '../../mazer/rules/tiles';
import { type Canvas, spansWidth } from '../kit/canvas';
import { hintsOf } from '../kit/keys';
import { over, UNDERLINE } from '../kit/style';
import { drawHints, hintSpans } from '../kit/widgets/chrome';
import { tileLook } from '../mazer/maze-styles';
import { type EditorView, placeText } from './editor-view';
import { verdictSpans } from './map-analysis';
import { BRUSHES, MIRROR_KEY, TOOL_LABELS, toolKey } from './palette';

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
