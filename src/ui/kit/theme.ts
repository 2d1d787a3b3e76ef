import type { ThemeName } from '../../store/config/config';
import { PALETTES, type Palette } from './palettes';
import { BOLD, INVERSE, type Style, styleOf, TERMINAL_COLOUR, UNDERLINE } from './style';

/** What the terminal can show. */
export interface Abilities {
  readonly colours: 0 | 8 | 256;
  readonly unicode: boolean;
}

export type Theme = ReturnType<typeof makeTheme>;

/** Every style sets both colours, and what must be told apart also differs in a flag or a character. */
export function makeTheme(name: ThemeName, { colours, unicode }: Abilities) {
  const palette = name === 'monochrome' || colours === 0 ? undefined : PALETTES[name];
  const index = (colour: keyof Palette) => palette?.[colour][colours === 256 ? 0 : 1] ?? TERMINAL_COLOUR;
  const pen = (foreground: keyof Palette, background: keyof Palette = 'paper'): Style =>
    styleOf(index(foreground), index(background));
  const ifMonochrome = (flag: number) => (palette ? 0 : flag);
  const hasShades = palette !== undefined && colours === 256;

  return {
    hasColour: palette !== undefined,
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
    field: pen('ink', 'panel') | (hasShades ? 0 : UNDERLINE),
    gold: pen('gold'),
    silver: pen('silver'),
    bronze: pen('bronze'),
    logo: [pen('logo1'), pen('logo2'), pen('logo3'), pen('logo4'), pen('logo5')],

    wall: pen('mortar', 'wall'),
    food: pen('gold') | BOLD,
    head: pen('good') | BOLD | INVERSE,
    body: pen('good') | BOLD,
    tail: pen('tail'),
    ghost: pen('ghost'),

    coin: pen('gold', 'coinTile'),
    mushroom: pen('mushroom', 'mushroomTile'),
    goomba: pen('goomba', 'goombaTile') | BOLD,
    koopa: pen('koopa', 'koopaTile') | BOLD,
    boss: pen('onTile', 'bossTile') | BOLD | ifMonochrome(UNDERLINE),
    pipe: pen('onTile', 'pipeTile') | BOLD | ifMonochrome(UNDERLINE),
    hero: pen('onTile', 'heroTile') | BOLD | ifMonochrome(INVERSE),
  };
}
