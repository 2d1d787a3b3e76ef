import { fitted } from '../../../core/text-cells';
import { type Canvas, PAGE, type Size, type Span, spansWidth } from '../canvas';
import { BOLD, over, type Style } from '../style';
import type { Theme } from '../theme';

export type Hint = readonly [key: string, meaning: string];

export const BACK: Hint = ['Esc', 'back'];

export function hintSpans(theme: Theme, hints: readonly Hint[], gap = '  '): Span[] {
  return hints.flatMap(([key, meaning], index): Span[] => [
    [(index > 0 ? gap : '') + key, theme.key],
    [` ${meaning}`, theme.muted],
  ]);
}

/** The keys of a screen, on its last row. */
export function drawHints(canvas: Canvas, hints: readonly Hint[]): void {
  const roomy = hintSpans(canvas.theme, hints, '   ');
  canvas.centred(
    canvas.height - 1,
    ...(spansWidth(roomy) <= canvas.width - 2 ? roomy : hintSpans(canvas.theme, hints)),
  );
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

/** A page in the middle of the window, with its title on the first row and its keys on the last. */
export function drawPage(canvas: Canvas, title: string, aside: string, hints: readonly Hint[]): Canvas {
  const page = canvas.middle(PAGE);
  drawTitle(page, title, aside);
  drawHints(page, hints);
  return page;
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
