import type { Medal } from '../../mazer/run/medal';
import type { Span } from '../kit/canvas';
import { BLUE, type Colour, CYAN, MAGENTA, type Palettes } from '../kit/palettes';
import { BOLD, type Style } from '../kit/style';
import type { Theme } from '../kit/theme';

const PLATINUM: Palettes<Colour> = {
  default: [123, CYAN],
  light: [31, BLUE],
  'colour-blind': [159, CYAN],
  terminal: [MAGENTA, MAGENTA],
};

const SYMBOLS: Readonly<Record<Medal, string>> = { platinum: '◆', gold: '★', silver: '●', bronze: '○' };

export const medalStyle = (medal: Medal, theme: Theme): Style =>
  (medal === 'platinum' ? theme.pen(theme.pick(PLATINUM)) : theme[medal]) | BOLD;

/** One column. Each medal has a shape of its own, or in ASCII its initial, so that none needs colour. */
export const medalMark = (medal: Medal, theme: Theme): Span => [
  theme.hasBlocks ? SYMBOLS[medal] : medal[0].toUpperCase(),
  medalStyle(medal, theme),
];

/** Ten columns at most. */
export const medalSpan = (medal: Medal, theme: Theme): Span => [`${SYMBOLS[medal]} ${medal}`, medalStyle(medal, theme)];
