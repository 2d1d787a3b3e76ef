import { counted, grouped } from '../../../core/text';
import type { LeaderboardRow } from '../../../mazer/records/leaderboard';
import { isSamePlayer } from '../../../mazer/records/player';
import type { Course } from '../../../mazer/rules/course';
import { medalOf } from '../../../mazer/run/medal';
import { millisecondsOf, timeText } from '../../../mazer/run/time';
import type { Canvas, Span } from '../../kit/canvas';
import type { List, RowStyle } from '../../kit/widgets/list';
import { medalMark, medalSpan } from '../medal-styles';
import type { BoardMap } from './board-maps';
import type { ScoresState } from './state';
import { type Column, drawTable, rankSpan } from './table';

/** Stands between a speed's rows and those whose speed was not recorded. */
export const DIVIDER = 'divider';
export type Line = LeaderboardRow | typeof DIVIDER;

export function drawLeaderboard(canvas: Canvas, lines: List<Line>, course: Course, state: ScoresState): void {
  const { theme } = canvas;
  const parTicks = state.parTicks(course);
  const of = (cell: (row: LeaderboardRow) => Span | undefined) => (line: Line) =>
    line === DIVIDER ? undefined : cell(line);
  const plain = (value: string | number | undefined): Span => [`${value ?? '-'}`, theme.muted];
  const nameStyle = ({ player }: LeaderboardRow) =>
    isSamePlayer(player, state.bests.player) ? theme.heading : theme.text;
  const widest = (field: 'score' | 'ticks') =>
    lines.items.reduce((most, line) => Math.max(most, line === DIVIDER ? 0 : `${line[field] ?? ''}`.length), 5);
  const columns: Column<Line>[] = [
    {
      heading: '#',
      width: Math.max(2, `${lines.items.length}`.length),
      isFigure: true,
      cell: of(({ rank }) => rankSpan(rank, canvas)),
    },
    { heading: 'Score', width: widest('score'), isFigure: true, cell: of(({ score }) => [`${score}`, theme.strong]) },
    { heading: 'Name', cell: of((row) => [row.name, nameStyle(row)]) },
    {
      heading: 'Ticks',
      width: widest('ticks'),
      isFigure: true,
      cell: of(({ ticks }) => [`${ticks ?? '-'}`, theme.text]),
    },
    { heading: 'Speed', width: 6, needs: state.showsAllSpeeds ? 0 : Infinity, cell: of(({ speed }) => plain(speed)) },
    {
      heading: 'Medal',
      width: 10,
      cell: of((row) => (parTicks ? medalSpan(medalOf(row, course, parTicks), theme) : undefined)),
    },
    { heading: 'Date', width: 10, cell: of(({ date }) => plain(date)) },
    { heading: '', width: 6, cell: of(({ pauses }) => (pauses ? ['paused', theme.gold] : undefined)) },
  ];
  const drawInstead = (row: Canvas, line: Line) => {
    if (line === DIVIDER)
      row.text(0, 0, '── from before speeds were recorded '.padEnd(row.width - 2, '─'), theme.muted);
    return line === DIVIDER;
  };
  drawTable(canvas, lines, columns, { drawInstead });
}

/** What the columns leave out of a row. */
export function describeRow(
  { name, ticks, speed, dashes, pauses, file }: LeaderboardRow,
  parTicks: number | undefined,
): string {
  const gap = ticks !== undefined && parTicks !== undefined ? ticks - parTicks : undefined;
  const facts = [
    name,
    ticks !== undefined && speed && timeText(millisecondsOf({ ticks, speed, dashes }) ?? 0),
    gap === 0
      ? 'par exactly'
      : gap !== undefined && `${counted(Math.abs(gap), 'tick')} ${gap > 0 ? 'over' : 'under'} par`,
    pauses && `paused ${pauses === 1 ? 'once' : `${grouped(pauses)} times`}`,
    file === undefined && 'only its score was kept',
  ];
  return facts.filter(Boolean).join(' · ');
}

/** Every map, with the player's own medal and place on it. */
export function drawMapList(canvas: Canvas, maps: List<BoardMap>, state: ScoresState): void {
  const { theme } = canvas;
  const drawMap = (row: Canvas, map: BoardMap, style: RowStyle) => {
    const rows = state.rowsOn(map);
    const own = rows.find(({ player }) => isSamePlayer(player, state.bests.player));
    const course = state.courseOf(map);
    const best = state.rememberOf(map, 'own best', (played) => state.bests.on(played, state.speed));
    const medal = best && course && state.medalOf(best, course);
    const place = rows.length === 0 ? '' : `${own?.rank ?? '-'}/${rows.length}`;
    if (medal) row.spans(0, 0, [medalMark(medal, theme)]);
    row.part(2, 0, row.width - place.length - 4).text(0, 0, map.label, style(theme.text));
    row.rightAligned(1, 0, [place, style(theme.muted)]);
  };
  maps.draw(canvas, drawMap, false, () => state.showLeaderboard(maps.selected));
}
