import type { GhostKind, Rivals } from '../../../mazer/run/rivals';
import { gapText } from '../../../mazer/run/time-text';
import type { Span } from '../../kit/canvas';
import { BOLD, type Style } from '../../kit/style';
import type { Theme } from '../../kit/theme';
import { mazeStyles } from '../maze-styles';

export const gapStyle = (gap: number, theme: Theme): Style =>
  (gap < 0 ? theme.good : gap > 0 ? theme.bad : theme.accent) | BOLD;

export const gapSpan = (gap: number | undefined, width: number, theme: Theme): Span =>
  gap === undefined ? [''.padStart(width), theme.text] : [gapText(gap).padStart(width), gapStyle(gap, theme)];

/** The ghost has the colour that it has on the board. */
export const rivalStyle = (kind: GhostKind, { choice }: Rivals, theme: Theme): Style =>
  kind === choice ? mazeStyles(theme).ghost : theme.muted;
