import { CONTINUED, cellsOf, fitted, widthOf, wrapText } from '../../core/text-cells';
import type { Style } from './style';
import type { Theme } from './theme';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Every scene fits in this. */
export const PAGE: Size = { width: 80, height: 24 };

/** A piece of text with its style. */
export type Span = readonly [text: string, style: Style];

/** A rectangle that answers to a click. `click` may return the name of a key, which is then pressed. */
interface Target extends Size {
  readonly left: number;
  readonly top: number;
  readonly click: () => string | undefined;
}

/** The cells of one whole screen, row after row. */
export class Frame implements Size {
  readonly characters: string[];
  readonly styles: Int32Array;
  /** Where the terminal's cursor rests, for screen readers. */
  focus: { readonly x: number; readonly y: number } | undefined;
  targets: Target[] = [];
  wantsMouse = false;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.characters = new Array<string>(width * height).fill(' ');
    this.styles = new Int32Array(width * height);
  }

  /** Wipes the frame and gives a canvas over all of it. */
  begin(theme: Theme): Canvas {
    this.forgetTargets();
    this.characters.fill(' ');
    this.styles.fill(theme.text);
    return new Canvas(this, theme, 0, 0, this.width, this.height);
  }

  /** What lies under a dialog cannot be clicked, and has lost the focus. */
  forgetTargets(): void {
    this.targets = [];
    this.wantsMouse = false;
    this.focus = undefined;
  }

  targetAt(x: number, y: number): Target | undefined {
    return this.targets.findLast(
      ({ left, top, width, height }) => x >= left && x < left + width && y >= top && y < top + height,
    );
  }

  toString(): string {
    return Array.from({ length: this.height }, (_, y) =>
      this.characters
        .slice(y * this.width, (y + 1) * this.width)
        .join('')
        .trimEnd(),
    ).join('\n');
  }
}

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
    const { characters, styles, width } = this.frame;
    const index = (this.top + y) * width + this.left + x;
    // Half of a wide character cannot be shown, so covering one half blanks the other.
    if (character !== CONTINUED && characters[index] === CONTINUED) characters[index - 1] = ' ';
    if (index + 1 < characters.length && characters[index + 1] === CONTINUED) characters[index + 1] = ' ';
    characters[index] = character;
    styles[index] = style;
  }

  fill(style: Style, character = ' '): void {
    for (let y = 0; y < this.height; y++) this.repeat(0, y, this.width, character, style);
  }

  /** Copies a frame of this canvas's size over it. */
  cover({ characters, styles, width, height }: Frame): void {
    const { frame } = this;
    for (let y = 0, from = 0; y < height; y++) {
      for (let x = 0, to = (this.top + y) * frame.width + this.left; x < width; x++, from++, to++) {
        frame.characters[to] = characters[from];
        frame.styles[to] = styles[from];
      }
    }
  }

  /** One character so many times along a row. Far cheaper than putting each. */
  repeat(x: number, y: number, count: number, character: string, style: Style): void {
    const end = Math.min(x + count, this.width);
    if (y < 0 || y >= this.height || end <= x) return;
    this.put(x, y, character, style);
    this.put(end - 1, y, character, style);
    const rowStart = (this.top + y) * this.frame.width + this.left;
    this.frame.characters.fill(character, rowStart + x, rowStart + end);
    this.frame.styles.fill(style, rowStart + x, rowStart + end);
  }

  /** One line, cut with an ellipsis if it does not fit. Returns the x after it. */
  text(x: number, y: number, text: string, style = this.theme.text): number {
    const cells = cellsOf(fitted(text, this.width - x));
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
    const lines = wrapText(text, this.width);
    const room = Math.max(1, this.height - y);
    const shown = [...lines.slice(0, room - 1), ...(lines.length >= room ? [lines.slice(room - 1).join(' ')] : [])];
    for (const [index, line] of shown.entries()) this.text(0, y + index, line, style);
    return y + shown.length;
  }
}

export const spansWidth = (spans: readonly Span[]): number => spans.reduce((total, [text]) => total + widthOf(text), 0);
