import { TERMINAL_COLOUR } from './style';

/** An index into the 256 colours, and the nearest in meaning of the basic eight. */
export type Colour = readonly [rich: number, basic: number];

/** Something for each theme that has colours. One that is left out takes the default's. */
export type Palettes<T> = { readonly default: T } & Readonly<Partial<Record<'light' | 'colour-blind' | 'terminal', T>>>;

export const [BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE] = [0, 1, 2, 3, 4, 5, 6, 7];

const DARK = {
  paper: [233, BLACK],
  panel: [236, BLACK],
  ink: [253, WHITE],
  muted: [246, WHITE],
  faint: [240, BLUE],
  accent: [81, CYAN],
  good: [84, GREEN],
  bad: [203, RED],
  gold: [220, YELLOW],
  silver: [251, WHITE],
  bronze: [173, RED],
  logo1: [84, GREEN],
  logo2: [49, GREEN],
  logo3: [44, CYAN],
  logo4: [39, CYAN],
  logo5: [33, BLUE],
} satisfies Record<string, Colour>;

export type Palette = Readonly<Record<keyof typeof DARK, Colour>>;

const LIGHT: Palette = {
  paper: [231, WHITE],
  panel: [254, WHITE],
  ink: [235, BLACK],
  muted: [242, BLACK],
  faint: [249, BLUE],
  accent: [25, BLUE],
  good: [28, GREEN],
  bad: [160, RED],
  gold: [130, MAGENTA],
  silver: [243, BLACK],
  bronze: [94, RED],
  logo1: [34, GREEN],
  logo2: [35, GREEN],
  logo3: [31, BLUE],
  logo4: [26, BLUE],
  logo5: [20, BLUE],
};

/** Blue against orange and yellow, with steps in brightness: nothing rests on telling red from green. */
const COLOUR_BLIND: Palette = {
  ...DARK,
  accent: [117, CYAN],
  good: [39, CYAN],
  bad: [208, YELLOW],
  gold: [227, YELLOW],
  bronze: [172, YELLOW],
  logo1: [227, YELLOW],
  logo2: [221, YELLOW],
  logo3: [214, WHITE],
  logo4: [75, CYAN],
  logo5: [33, CYAN],
};

const OWN: Colour = [TERMINAL_COLOUR, TERMINAL_COLOUR];

/** The terminal's own paper and ink. Its named colours are the ones that its owner chose to go with them. */
const TERMINAL: Palette = {
  paper: OWN,
  panel: OWN,
  ink: OWN,
  muted: [244, TERMINAL_COLOUR],
  faint: [242, BLUE],
  accent: [CYAN, CYAN],
  good: [GREEN, GREEN],
  bad: [RED, RED],
  gold: [YELLOW, YELLOW],
  silver: [245, TERMINAL_COLOUR],
  bronze: [166, RED],
  logo1: [35, GREEN],
  logo2: [36, GREEN],
  logo3: [37, CYAN],
  logo4: [32, CYAN],
  logo5: [27, BLUE],
};

export const PALETTES: Palettes<Palette> = {
  default: DARK,
  light: LIGHT,
  'colour-blind': COLOUR_BLIND,
  terminal: TERMINAL,
};
