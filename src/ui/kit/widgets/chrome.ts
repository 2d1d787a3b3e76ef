import { fitted } from '../../../core/text-cells';
import { type Canvas, type Size, type Span, spansWidth } from '../canvas';
import type { Hint } from '../keys';
import { BOLD, over, type Style } from '../style';
import type { Theme } from '../theme';

export function hintSpans(theme: Theme, hints: readonly Hint[], gap = '  '): Span[] {
  return hints.flatMap(([key, meaning], index): Span[] => [
    [(index > 0 ? gap : '') + key, theme.key],
    [` ${meaning}`, theme.muted],
  ]);
}

/** The keys of a screen, on its last row. If they do not fit, those before the last give way to the help's. */
export function drawHints(canvas: Canvas, hints: readonly Hint[]): void {
  const { theme, width, height } = canvas;
  const widthWith = (some: readonly Hint[], gap: number) => spansWidth(hintSpans(theme, some, ' '.repeat(gap)));
  let shown = hints;
  for (let kept = hints.length - 2; kept > 0 && widthWith(shown, 2) > width; kept--) {
    shown = [...hints.slice(0, kept).filter(([keys]) => keys !== '?'), ['?', 'more', '?'], ...hints.slice(-1)];
  }
  const gap = widthWith(shown, 3) <= width - 2 ? 3 : 2;
  let x = Math.max(0, (width - widthWith(shown, gap)) >> 1);
  for (const hint of shown) {
    const end = canvas.spans(x, height - 1, hintSpans(theme, [hint]));
    if (hint[2]) canvas.part(x, height - 1, end - x, 1).onClick(() => hint[2], true);
    x = end + gap;
  }
}

/** A centred row of choices, with one of them chosen. */
export function drawTabs<Tab>(
  row: Canvas,
  tabs: readonly Tab[],
  chosen: Tab,
  choose: (tab: Tab) => void,
  label: (tab: Tab) => string = String,
): void {
  const spans = tabs.map((tab): Span => [` ${label(tab)} `, tab === chosen ? row.theme.selected : row.theme.muted]);
  let x = Math.max(0, (row.width - spansWidth(spans)) >> 1);
  for (const [index, tab] of tabs.entries()) {
    const end = row.spans(x, 0, [spans[index]]);
    if (tab === chosen) row.focus(x + 1);
    row.part(x, 0, end - x, 1).onClick(() => void choose(tab));
    x = end;
  }
}

/** The bar on a screen's first row. */
export function drawTitle(canvas: Canvas, title: string, aside: string): void {
  const { theme } = canvas;
  canvas.part(0, 0, canvas.width, 1).fill(theme.bar);
  const end = canvas.spans(0, 0, [
    [' MAZER ', theme.selected],
    [` ${title}`, theme.bar | BOLD],
  ]);
  canvas.rightAligned(1, 0, [fitted(aside, canvas.width - end - 3), over(theme.muted, theme.bar)]);
}

/** Puts a title on the canvas's first row and the keys on its last. Returns the canvas. */
export function drawScreen(canvas: Canvas, title: string, aside: string, hints: readonly Hint[]): Canvas {
  drawTitle(canvas, title, aside);
  drawHints(canvas, hints);
  canvas.focus(8, 0);
  return canvas;
}

/** A border around the canvas. Returns its blank inside. */
export function drawBox(canvas: Canvas, title = '', border: Style = canvas.theme.faint): Canvas {
  const { width, height, theme } = canvas;
  canvas.fill(border, '│');
  canvas.text(0, 0, `┌${'─'.repeat(width - 2)}┐`, border);
  canvas.text(0, height - 1, `└${'─'.repeat(width - 2)}┘`, border);
  if (title) canvas.text(2, 0, ` ${fitted(title, width - 6)} `, theme.heading);
  const inside = canvas.part(1, 1, width - 2, height - 2);
  inside.fill(theme.text);
  return inside;
}

/** A box in the middle of the window, around an inside of the given size. Returns that inside. */
export function drawDialog(canvas: Canvas, title: string, { width, height }: Size): Canvas {
  const box = drawBox(canvas.middle({ width: width + 6, height: height + 4 }), title, canvas.theme.accent);
  return box.part(2, 1, width, height);
}

/** A message for the player, in place. */
export interface Notice {
  readonly text: string;
  readonly tone: 'good' | 'bad' | 'muted' | 'gold';
}

export const problemNotice = (text: string): Notice => ({ text, tone: 'bad' });

export function drawNotice(canvas: Canvas, notice: Notice | undefined): void {
  if (notice) canvas.paragraph(0, notice.text, canvas.theme[notice.tone]);
}

/** A bar on a track, along the canvas's first row. */
export function drawMeter(canvas: Canvas, share: number, style: Style): void {
  canvas.text(0, 0, '·'.repeat(canvas.width), canvas.theme.faint);
  canvas.text(0, 0, '■'.repeat(Math.ceil(Math.min(1, share) * canvas.width)), style);
}

/** A section's title on a rule. Returns the room below it. */
export function drawSection(canvas: Canvas, title: string, aside = ''): Canvas {
  const { theme } = canvas;
  canvas.repeat(0, 0, canvas.width, '─', theme.faint);
  canvas.text(0, 0, `${title} `, theme.heading);
  if (aside) canvas.rightAligned(0, 0, [` ${aside}`, theme.muted]);
  return canvas.part(0, 1);
}
