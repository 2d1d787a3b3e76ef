import type { Medal } from '../../mazer/race/medal';
import type { Span } from '../kit/canvas';
import { BOLD, type Style } from '../kit/style';
import type { Theme } from '../kit/theme';

const SYMBOLS: Readonly<Record<Medal, string>> = { ace: '♠', platinum: '◆', gold: '★', silver: '●', bronze: '○' };

export const medalStyle = (medal: Medal, theme: Theme): Style => theme[medal] | BOLD;

/** One column. Each medal has a shape of its own, or in ASCII its initial, so that none needs colour. */
export const medalMark = (medal: Medal, theme: Theme): Span => [
  theme.hasBlocks ? SYMBOLS[medal] : medal[0].toUpperCase(),
  medalStyle(medal, theme),
];

/** Ten columns at most. */
export const medalSpan = (medal: Medal, theme: Theme): Span => [`${SYMBOLS[medal]} ${medal}`, medalStyle(medal, theme)];
