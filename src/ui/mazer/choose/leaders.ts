import { counted } from '../../../core/text';
import { fitted } from '../../../core/text-cells';
import type { Par } from '../../../mazer/par/par';
import type { LeaderboardRow } from '../../../mazer/records/leaderboard';
import { isSamePlayer, NO_NAME } from '../../../mazer/records/player';
import type { Course } from '../../../mazer/rules/course';
import type { Speed } from '../../../mazer/rules/rules';
import { medalOf } from '../../../mazer/run/medal';
import type { Canvas } from '../../kit/canvas';
import { medalMark } from '../medal-styles';

export interface Leaders {
  readonly rows: readonly LeaderboardRow[];
  readonly course: Course;
  readonly par: Par | undefined;
  /** The one that goes without saying. */
  readonly speed: Speed;
  /** Problems in reading the club's records. */
  readonly notes: readonly string[];
  /** Whose row to pick out. */
  readonly player: string | undefined;
}

/** The top of a leaderboard. If the player is further down, their row takes the last line. */
export function drawLeaders(canvas: Canvas, { rows, course, par, speed, notes, player = NO_NAME }: Leaders): void {
  const { theme, width } = canvas;
  const noteRows = notes.length === 0 ? 0 : canvas.height > 8 ? 3 : 1;
  const height = canvas.height - noteRows;
  if (noteRows > 0) canvas.part(0, height).paragraph(0, notes.join(' '), theme.muted);
  if (rows.length === 0) canvas.text(0, 0, 'Nobody has cleared it yet.', theme.muted);
  const isOwn = ({ name }: LeaderboardRow) => isSamePlayer(name, player);
  const shown = rows.slice(0, height);
  const own = rows.find(isOwn);
  if (own && !shown.includes(own)) shown[height - 1] = own;
  const hasSpeeds = rows.some((row) => row.speed !== speed);
  const hasTicks = width >= (hasSpeeds ? 46 : 34);
  for (const [y, row] of shown.entries()) {
    const style = isOwn(row) ? theme.heading : theme.text;
    const ticks = hasTicks ? (row.ticks === undefined ? '' : counted(row.ticks, 'tick')).padStart(11) : '';
    const figures = `${String(row.score).padStart(5)}${ticks}${hasSpeeds ? ` ${row.speed ?? ''}`.padEnd(7) : ''} `;
    canvas.text(0, y, `${row.rank}.`.padStart(3), theme.muted);
    canvas.text(5, y, fitted(row.name, width - figures.length - 7), style);
    canvas.rightAligned(1, y, [figures, style]);
    if (par?.verdict === 'clearable') canvas.rightAligned(0, y, medalMark(medalOf(row, course, par.ticks), theme));
  }
}
