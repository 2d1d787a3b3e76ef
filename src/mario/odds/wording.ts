import { sum } from '../../core/numbers';
import { grouped } from '../../core/text';
import type { Bin, Odds } from './summary';
import { ENEMIES } from './tally';

export const percent = (share: number, decimals = 2): string => `${(100 * share).toFixed(decimals)}%`;

export const describeInterval = ({ winRateInterval: [low, high] }: Odds): string =>
  `${percent(low)} to ${percent(high)}`;

export const describeMean = ({ meanMoves }: Odds): string => {
  const [whole, fraction] = meanMoves.toFixed(meanMoves < 100 ? 2 : 1).split('.');
  return `${grouped(Number(whole))}.${fraction}`;
};

export const binLabel = ({ from, to }: Bin): string =>
  from === to ? grouped(from) : `${grouped(from)}-${grouped(to)}`;

/** Where games were lost and to whom, as shares of all games: a heading, at most `mostRows` rows, and a total. */
export function lossTable({ losses, games }: Odds, mostRows: number): string[][] {
  const line = (label: string, levels: Odds['losses']) => {
    const counts = ENEMIES.map((enemy) => sum(levels.map((level) => level[enemy])));
    return [label, ...[...counts, sum(counts)].map((count) => (count === 0 ? '-' : percent(count / games, 1)))];
  };
  const last = losses.at(-1)?.level ?? 0;
  const span = Math.ceil(last / mostRows);
  const rows = Array.from({ length: last === 0 ? 0 : Math.ceil(last / span) }, (_, index) => {
    const [from, to] = [index * span + 1, Math.min(last, (index + 1) * span)];
    return line(
      from === to ? `${from}` : `${from}-${to}`,
      losses.filter(({ level }) => level >= from && level <= to),
    );
  });
  return [['Level', 'Goomba', 'Koopa', 'Boss', 'All'], ...rows, line('All', losses)];
}
