import type { Gap } from '../../../mazer/race/pace';
import type { GhostKind, Rivals } from '../../../mazer/race/rivals';
import type { Span } from '../../kit/canvas';
import { BOLD, type Style } from '../../kit/style';
import type { Theme } from '../../kit/theme';
import { mazeStyles } from '../maze-styles';

export const gapStyle = ({ standing }: Gap, theme: Theme): Style =>
  ({ ahead: theme.good, behind: theme.bad, level: theme.accent })[standing] | BOLD;

export const gapSpan = (gap: Gap | undefined, width: number, theme: Theme): Span => [
  (gap?.text ?? '').padStart(width),
  gap ? gapStyle(gap, theme) : theme.text,
];

/** The ghost has the colour that it has on the board. */
export const rivalStyle = (kind: GhostKind, { choice }: Rivals, theme: Theme): Style =>
  kind === choice ? mazeStyles(theme).ghost : theme.muted;
