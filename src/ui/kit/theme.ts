import { type Colour, PALETTES, type Palette, type Palettes } from './palettes';
import { BOLD, INVERSE, type Style, styleOf, TERMINAL_COLOUR, UNDERLINE } from './style';

/** What the terminal can show. */
export interface Abilities {
  readonly colours: 0 | 8 | 256;
  readonly unicode: boolean;
}

type ThemeName = keyof Palettes<unknown> | 'monochrome';

export type Theme = ReturnType<typeof makeTheme>;

/** Every style sets both colours, and what must be told apart also differs in a flag or a character. */
export function makeTheme(name: ThemeName, { colours, unicode }: Abilities) {
  const hasColour = name !== 'monochrome' && colours > 0;
  const pick = <T>(choices: Palettes<T>): T => (name !== 'monochrome' && choices[name]) || choices.default;
  const palette = pick(PALETTES);
  const index = (colour: Colour) => (hasColour ? colour[colours === 256 ? 0 : 1] : TERMINAL_COLOUR);
  const inColours = (ink: Colour, paper: Colour = palette.paper): Style => styleOf(index(ink), index(paper));
  const pen = (ink: keyof Palette, paper: keyof Palette = 'paper') => inColours(palette[ink], palette[paper]);
  const ifMonochrome = (flag: number) => (hasColour ? 0 : flag);
  const hasShades = hasColour && colours === 256;

  return {
    /** This theme's choice. */
    pick,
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
