import { TERMINAL_COLOUR } from '../style';
import { BLUE, type Colour, CYAN, GREEN, MAGENTA, RED, YELLOW } from './colour';
import { DARK, type Palette } from './dark';

const OWN: Colour = [TERMINAL_COLOUR, TERMINAL_COLOUR];

/** The terminal's own paper and ink. Its named colours are the ones that its owner chose to go with them. */
export const TERMINAL: Palette = {
  ...DARK,
  page: {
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
    platinum: [MAGENTA, MAGENTA],
    ace: [GREEN, GREEN],
  },
  // The paper may be light or dark, so nothing is painted on the floor.
  maze: {
    ...DARK.maze,
    head: [84, GREEN],
    ghost: [141, MAGENTA],
    route: OWN,
    glow: OWN,
    streak: OWN,
    ghostBody: OWN,
    scorch: OWN,
  },
  places: DARK.places.map((place) => ({ ...place, floor: TERMINAL_COLOUR })),
  racers: [[GREEN, GREEN], [MAGENTA, MAGENTA], [CYAN, CYAN], [RED, RED], ...DARK.racers.slice(4)],
};
