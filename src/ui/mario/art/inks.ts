import { BLACK, BLUE, type Colour, CYAN, GREEN, MAGENTA, type Palettes, RED, WHITE, YELLOW } from '../../kit/palettes';
import { perTheme, type Theme } from '../../kit/theme';

/** The letters that sprites are drawn in. A capital is mostly the shadow of its small letter. */
const DARK = {
  k: [16, BLACK],
  w: [231, WHITE],
  c: [230, WHITE],
  e: [250, WHITE],
  E: [243, BLUE],
  /** Skin. */
  s: [223, WHITE],
  /** Mario's cap and cape, and his gold at full power. */
  h: [196, RED],
  Y: [220, YELLOW],
  b: [39, CYAN],
  B: [33, BLUE],
  r: [197, RED],
  R: [161, RED],
  y: [226, YELLOW],
  o: [214, YELLOW],
  /** Half way from a coin to the ground, which rounds off the smallest one. */
  O: [100, BLACK],
  n: [130, RED],
  N: [94, RED],
  l: [155, GREEN],
  g: [40, GREEN],
  G: [28, GREEN],
  t: [43, CYAN],
  T: [30, BLUE],
  p: [135, MAGENTA],
  P: [92, MAGENTA],
  m: [218, MAGENTA],
  M: [211, MAGENTA],
  /** Stars. */
  z: [246, WHITE],
  /** Lettering: plain, festive and dire, and its shadow. */
  f: [231, WHITE],
  F: [226, YELLOW],
  d: [203, RED],
  D: [16, BLACK],
} satisfies Record<string, Colour>;

export type Ink = keyof typeof DARK;

const INKS: Palettes<Record<Ink, Colour>> = {
  default: DARK,
  light: {
    ...DARK,
    e: [246, WHITE],
    E: [240, BLUE],
    s: [216, WHITE],
    h: [160, RED],
    Y: [214, YELLOW],
    b: [27, CYAN],
    B: [19, BLUE],
    r: [161, RED],
    R: [125, RED],
    o: [214, YELLOW],
    y: [220, YELLOW],
    O: [186, BLACK],
    l: [76, GREEN],
    g: [34, GREEN],
    G: [22, GREEN],
    t: [37, CYAN],
    T: [23, BLUE],
    p: [93, MAGENTA],
    P: [54, MAGENTA],
    m: [212, MAGENTA],
    M: [162, MAGENTA],
    z: [231, WHITE],
    f: [235, WHITE],
    F: [22, YELLOW],
    d: [160, RED],
    D: [231, BLACK],
  },
  // No green, so that nothing rests on telling it from red or brown.
  'colour-blind': {
    ...DARK,
    h: [202, RED],
    d: [208, RED],
    r: [202, RED],
    R: [166, RED],
    n: [137, RED],
    l: [195, WHITE],
    g: [110, CYAN],
    G: [67, BLUE],
    t: [45, CYAN],
    T: [26, BLUE],
    p: [171, MAGENTA],
    P: [127, MAGENTA],
  },
};

/** A colour as this terminal's palette index. */
export const indexOf = (theme: Theme, [rich, basic]: Colour): number => (theme.hasShades ? rich : basic);

export type Inks = Readonly<Record<Ink, number>>;

export const inksOf = perTheme((theme) => {
  const entries = Object.entries(theme.pick(INKS)).map(([letter, colour]) => [letter, indexOf(theme, colour)]);
  return Object.fromEntries(entries) as Inks;
});
