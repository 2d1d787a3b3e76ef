import type { LeaderboardRow } from './leaderboard';
import { playerKey } from './player';

export const POINTS_FOR_PAR = 1000;

export interface RankedPlayer {
  readonly rank: number;
  readonly name: string;
  readonly points: number;
  readonly cleared: number;
}

/** One map's leaderboard at one speed. */
export interface MapResults {
  readonly parTicks: number;
  readonly rows: readonly LeaderboardRow[];
}

export const pointsFor = (ticks: number, parTicks: number): number => Math.round((POINTS_FOR_PAR * parTicks) / ticks);

/** Most points first. Players with equal points share a rank. A run with no name is nobody's, and earns nothing. */
export function standingsOf(maps: readonly MapResults[]): RankedPlayer[] {
  const totals = new Map<string, Omit<RankedPlayer, 'rank'>>();
  for (const { parTicks, rows } of maps) {
    for (const { player, fewestTicks: ticks } of rows) {
      if (player === undefined || ticks === undefined) continue;
      const { name = player, points = 0, cleared = 0 } = totals.get(playerKey(player)) ?? {};
      totals.set(playerKey(player), { name, points: points + pointsFor(ticks, parTicks), cleared: cleared + 1 });
    }
  }
  const sorted = [...totals.values()].sort((a, b) => b.points - a.points || (a.name < b.name ? -1 : 1));
  return sorted.map((total) => ({ rank: sorted.findIndex(({ points }) => points === total.points) + 1, ...total }));
}
