import { counted } from '../../../core/text';
import { fitted } from '../../../core/text-cells';
import type { Par } from '../../../mazer/par/par';
import type { LeaderboardRow } from '../../../mazer/records/leaderboard';
import { isSamePlayer, NO_NAME } from '../../../mazer/records/player';
import type { Course } from '../../../mazer/rules/course';
import { medalOf } from '../../../mazer/run/medal';
import type { Canvas } from '../../kit/canvas';
import { medalMark } from '../play/medal-look';

export interface Leaders {
  readonly rows: readonly LeaderboardRow[];
  readonly course: Course;
  readonly par: Par | undefined;
  /** Whose row to pick out. */
  readonly player: string | undefined;
}

/** The top of a leaderboard. If the player is further down, their row takes the last line. */
export function drawLeaders(canvas: Canvas, { rows, course, par, player = NO_NAME }: Leaders): void {
  const { theme, width, height } = canvas;
  if (rows.length === 0) canvas.text(0, 0, 'Nobody has cleared it yet.', theme.muted);
  const isOwn = ({ name }: LeaderboardRow) => isSamePlayer(name, player);
  const shown = rows.slice(0, height);
  const own = rows.find(isOwn);
  if (own && !shown.includes(own)) shown[height - 1] = own;
  for (const [y, row] of shown.entries()) {
    const style = isOwn(row) ? theme.heading : theme.text;
    const ticks = width < 48 ? '' : (row.ticks === undefined ? '' : counted(row.ticks, 'tick')).padStart(11);
    const figures = `${String(row.score).padStart(5)}${ticks} ${(row.speed ?? '').padEnd(6)} `;
    canvas.text(0, y, `${row.rank}.`.padStart(3), theme.muted);
    canvas.text(5, y, fitted(row.name, width - figures.length - 7), style);
    canvas.rightAligned(1, y, [figures, style]);
    if (par?.verdict === 'clearable') canvas.rightAligned(0, y, medalMark(medalOf(row, course, par.ticks), theme));
  }
}
