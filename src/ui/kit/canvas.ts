import { cellsOf, fitted, isSimple, widthOf, wrapText } from '../../core/text-cells';
import { CONTINUED_CODE, Frame, type Size, SPACE_CODE, type Target } from './frame';
import type { Style } from './style';
import type { Theme } from './theme';

export type { Size };

/** Every scene fits in this. */
export const PAGE: Size = { width: 80, height: 24 };

/** A piece of text with its style. */
export type Span = readonly [text: string, style: Style];

/** A rectangle of a frame to draw on, x first and from 0. Whatever falls outside it is left out. */
export class Canvas implements Size {
  constructor(
    private readonly frame: Frame,
    readonly theme: Theme,
    readonly left: number,
    readonly top: number,
    readonly width: number,
    readonly height: number,
  ) {}

  /** Wipes a frame and gives a canvas over all of it. */
  static over(frame: Frame, theme: Theme): Canvas {
    frame.wipe(theme.text);
    return new Canvas(frame, theme, 0, 0, frame.width, frame.height);
  }

  part(x: number, y: number, width = this.width - x, height = this.height - y): Canvas {
    const fitWidth = Math.min(width, this.width - x);
    const fitHeight = Math.min(height, this.height - y);
    return new Canvas(this.frame, this.theme, this.left + x, this.top + y, fitWidth, fitHeight);
  }

  middle({ width, height }: Size): Canvas {
    return this.part(Math.max(0, (this.width - width) >> 1), Math.max(0, (this.height - height) >> 1), width, height);
  }

  /** Says that this cell has the focus: the selected row, the caret, the player. */
  focus(x = 0, y = 0): void {
    if (x >= 0 && y >= 0 && x < this.width && y < this.height) this.frame.focus = { x: this.left + x, y: this.top + y };
  }

  /** Makes the canvas answer to a click. One that is `incidental` does not by itself take the mouse from the terminal. */
  onClick(click: Target['click'], incidental = false): void {
    const { left, top, width, height, frame } = this;
    frame.targets.push({ left, top, width, height, click });
    frame.wantsMouse ||= !incidental;
  }

  styleAt(x: number, y: number): Style {
    return this.frame.styles[(this.top + y) * this.frame.width + this.left + x];
  }

  put(x: number, y: number, character: string, style: Style): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const { codes, styles, width } = this.frame;
    const index = (this.top + y) * width + this.left + x;
    const code = this.frame.codeOf(character);
    // Half of a wide character cannot be shown, so covering one half blanks the other.
    if (code !== CONTINUED_CODE && codes[index] === CONTINUED_CODE) codes[index - 1] = SPACE_CODE;
    if (index + 1 < codes.length && codes[index + 1] === CONTINUED_CODE) codes[index + 1] = SPACE_CODE;
    codes[index] = code;
    styles[index] = style;
  }

  fill(style: Style, character = ' '): void {
    for (let y = 0; y < this.height; y++) this.repeat(0, y, this.width, character, style);
  }

  /** Copies a frame over it, from the frame's column `left` and row `top` on. */
  cover(source: Frame, left = 0, top = 0): void {
    const { frame } = this;
    const codes = source.codesFor(frame);
    const width = Math.min(this.width, source.width - left);
    const height = Math.min(this.height, source.height - top);
    const rowsAtOnce = width === frame.width && width === source.width ? height : 1;
    for (let y = 0; y < height; y += rowsAtOnce) {
      const [from, to] = [(top + y) * source.width + left, (this.top + y) * frame.width + this.left];
      frame.codes.set(codes.subarray(from, from + rowsAtOnce * width), to);
      frame.styles.set(source.styles.subarray(from, from + rowsAtOnce * width), to);
    }
  }

  /** One character so many times along a row. Far cheaper than putting each. */
  repeat(x: number, y: number, count: number, character: string, style: Style): void {
    const end = Math.min(x + count, this.width);
    if (y < 0 || y >= this.height || end <= x) return;
    this.put(x, y, character, style);
    this.put(end - 1, y, character, style);
    const rowStart = (this.top + y) * this.frame.width + this.left;
    this.frame.codes.fill(this.frame.codeOf(character), rowStart + Math.max(0, x), rowStart + end);
    this.frame.styles.fill(style, rowStart + Math.max(0, x), rowStart + end);
  }

  /** One line, cut with an ellipsis if it does not fit. Returns the x after it. */
  text(x: number, y: number, text: string, style = this.theme.text): number {
    const cells = text.length <= this.width - x && isSimple(text) ? text : cellsOf(fitted(text, this.width - x));
    for (let index = 0; index < cells.length; index++) this.put(x + index, y, cells[index], style);
    return x + cells.length;
  }

  spans(x: number, y: number, spans: readonly Span[]): number {
    return spans.reduce((next, [text, style]) => this.text(next, y, text, style), x);
  }

  centred(y: number, ...spans: Span[]): void {
    this.spans(Math.max(0, (this.width - spansWidth(spans)) >> 1), y, spans);
  }

  /** Ends `margin` columns short of the right edge. */
  rightAligned(margin: number, y: number, ...spans: Span[]): void {
    this.spans(Math.max(0, this.width - margin - spansWidth(spans)), y, spans);
  }

  /** Wrapped text from row `y` down. Returns the row after it. */
  paragraph(y: number, text: string, style = this.theme.text): number {
    const shown = wrapText(text, this.width, Math.max(1, this.height - y));
    for (const [index, line] of shown.entries()) this.text(0, y + index, line, style);
    return y + shown.length;
  }
}

export const spansWidth = (spans: readonly Span[]): number => spans.reduce((total, [text]) => total + widthOf(text), 0);

/** A picture that never changes. It is painted once for each size and theme, and copied after that. */
export class Backdrop {
  private painted: { frame: Frame; canvas: Canvas } | undefined;

  constructor(private readonly paint: (canvas: Canvas) => void) {}

  /** A picture that is larger than the canvas is shown from `left` and `top` on. */
  draw(canvas: Canvas, { width, height }: Size = canvas, left = 0, top = 0): void {
    const { theme } = canvas;
    const old = this.painted?.canvas;
    if (!this.painted || old?.width !== width || old.height !== height || old.theme !== theme) {
      const frame = new Frame(width, height);
      this.painted = { frame, canvas: Canvas.over(frame, theme) };
      this.paint(this.painted.canvas);
    }
    canvas.cover(this.painted.frame, left, top);
  }
}
