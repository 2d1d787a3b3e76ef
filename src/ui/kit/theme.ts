import type { Colour } from './palettes/colour';
import { COLOUR_BLIND } from './palettes/colour-blind';
import { DARK, type Palette } from './palettes/dark';
import { LIGHT } from './palettes/light';
import { TERMINAL } from './palettes/terminal';
import { BOLD, INVERSE, type Style, styleOf, TERMINAL_COLOUR, UNDERLINE } from './style';

/** What the terminal can show. */
export interface Abilities {
  readonly colours: 0 | 8 | 256;
  readonly unicode: boolean;
}

const PALETTES = { default: DARK, light: LIGHT, 'colour-blind': COLOUR_BLIND, terminal: TERMINAL, monochrome: DARK };

type PageColour = keyof Palette['page'];

export type Theme = ReturnType<typeof makeTheme>;

/** Every style sets both colours, and what must be told apart also differs in a flag or a character. */
export function makeTheme(name: keyof typeof PALETTES, { colours, unicode }: Abilities) {
  const hasColour = name !== 'monochrome' && colours > 0;
  const palette: Palette = PALETTES[name];
  const { page } = palette;
  const index = (colour: Colour) => (hasColour ? colour[colours === 256 ? 0 : 1] : TERMINAL_COLOUR);
  const inColours = (ink: Colour, paper: Colour = page.paper): Style => styleOf(index(ink), index(paper));
  const pen = (ink: PageColour, paper: PageColour = 'paper') => inColours(page[ink], page[paper]);
  const ifMonochrome = (flag: number) => (hasColour ? 0 : flag);
  const hasShades = hasColour && colours === 256;

  return {
    palette,
    /** A style in any colours, as nearly as the terminal can show them. The paper is the theme's unless given. */
    pen: inColours,
    hasColour,
    /** All 256 colours. */
    hasShades,
    hasBlocks: unicode,
    text: pen('ink'),
    strong: pen('ink') | BOLD,
    muted: pen('muted'),
    faint: pen('faint'),
    accent: pen('accent'),
    heading: pen('accent') | BOLD,
    key: pen('gold') | BOLD,
    good: pen('good'),
    bad: pen('bad') | ifMonochrome(BOLD),
    alarm: pen('bad') | BOLD | INVERSE,
    selected: pen('accent') | BOLD | INVERSE,
    cursor: pen('ink') | BOLD | INVERSE,
    bar: pen('ink', 'panel'),
    field: pen('ink', 'panel') | (hasShades && name !== 'terminal' ? 0 : UNDERLINE),
    ace: pen('ace'),
    platinum: pen('platinum'),
    gold: pen('gold'),
    silver: pen('silver'),
    bronze: pen('bronze'),
    logo: [pen('logo1'), pen('logo2'), pen('logo3'), pen('logo4'), pen('logo5')],
  };
}

/** For a part's own styles: `make` runs once for each theme. */
export function perTheme<T>(make: (theme: Theme) => T): (theme: Theme) => T {
  const made = new WeakMap<Theme, T>();
  return (theme) => {
    const styles = made.get(theme) ?? make(theme);
    made.set(theme, styles);
    return styles;
  };
}
