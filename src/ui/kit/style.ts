/** Flags, foreground and background in one number, packed as blessed packs a cell. */
export type Style = number;

/** In place of a palette index: whatever colour the terminal uses by itself. */
export const TERMINAL_COLOUR = 0x1ff;

export const BOLD = 1 << 18;
export const UNDERLINE = 2 << 18;
export const INVERSE = 8 << 18;

const BACKGROUND = 0x1ff;

export const styleOf = (foreground: number, background: number): Style => (foreground << 9) | background;

/** A style with the background of another. */
export const over = (style: Style, beneath: Style): Style => (style & ~BACKGROUND) | (beneath & BACKGROUND);

/** The same, but a style in reverse video stays as it is. */
export const onPaper = (style: Style, beneath: Style): Style => (style & INVERSE ? style : over(style, beneath));

export const hasSamePaper = (one: Style, other: Style): boolean => (one & BACKGROUND) === (other & BACKGROUND);

/** For block characters that continue `style`'s background into a cell of `beneath`. */
export const edgeOf = (style: Style, beneath: Style): Style =>
  styleOf((style & INVERSE ? style >> 9 : style) & BACKGROUND, beneath & BACKGROUND);
