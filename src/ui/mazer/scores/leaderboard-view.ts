import { counted, grouped } from '../../../core/text';
import { widthOf } from '../../../core/text-cells';
import type { LeaderboardRow } from '../../../mazer/results/leaderboard';
import { isSamePlayer } from '../../../mazer/results/player';
import type { Canvas } from '../../kit/canvas';
import type { List, RowStyle } from '../../kit/widgets/list';
import { medalMark } from '../medal-styles';
import { WHOLE_NAME } from '../run-table';
import type { BoardMap } from './board-maps';
import type { ScoresState } from './state';

/** What the columns leave out of a row. */
export function describeRow({ name, ticks, date, pauses, file }: LeaderboardRow, parTicks: number | undefined): string {
  const gap = ticks !== undefined && parTicks !== undefined ? ticks - parTicks : undefined;
  const facts = [
    widthOf(name) > WHOLE_NAME && name,
    date,
    ticks !== undefined && counted(ticks, 'tick'),
    gap === 0 ? 'par exactly' : gap !== undefined && `${grouped(Math.abs(gap))} ${gap > 0 ? 'over' : 'under'} par`,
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
