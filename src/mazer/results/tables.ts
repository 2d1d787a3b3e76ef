// Every table is one of these queries over results.
import type { Par } from '../par/par';
import { type Medal, medalOf } from '../race/medal';
import type { Course } from '../rules/course';
import { SPEEDS, type Speed } from '../rules/rules';
import { isSamePlayer, NO_NAME, playerKey } from './player';
import { beats, bestFirst, bestOf, byMerit, type Result } from './result';
import { sortTable } from './top-ten';

export const PACK_SIZE = 5;
const POINTS_FOR_PAR = 1000;

/** A result in its place in a table. */
export interface Row extends Result {
  readonly rank: number;
  readonly medal?: Medal;
  /** Par's time over its own, in a table of several maps. */
  readonly shareOfPar?: number;
}

/** The best result under each key. Of equals, the first. */
function bestsBy<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
  order: (one: Item, other: Item) => number,
): Item[] {
  const bests = new Map<string, Item>();
  for (const item of items) {
    const key = keyOf(item);
    const best = bests.get(key);
    if (!best || order(item, best) < 0) bests.set(key, item);
  }
  return [...bests.values()];
}

/** Items that are level share a rank. `order` settles which of them is listed first. */
function ranked<Item>(
  items: readonly Item[],
  merit: (one: Item, other: Item) => number,
  order = merit,
): (Item & { rank: number })[] {
  let rank = 0;
  return sortTable(items, order).map((item, index, all) => {
    if (index === 0 || merit(all[index - 1], item) !== 0) rank = index + 1;
    return { ...item, rank };
  });
}

/** One course's table: each player's best at a speed, or at each speed. */
export function leaderboardOf(results: readonly Result[], speed?: Speed): Row[] {
  // Runs of unknown speed may be of different speeds, so only their copies are merged.
  const keyOf = ({ speed, file, id, score, player = NO_NAME }: Result) =>
    `${speed ?? (file === undefined ? id : score)} ${playerKey(player)}`;
  const listed = speed ? results.filter((result) => result.speed === speed) : results;
  return ranked(bestsBy(listed, keyOf, byMerit), bestFirst, byMerit);
}

export const withRowMedals = (rows: readonly Row[], course: Course, par: Par | undefined): Row[] =>
  rows.map((row) => ({ ...row, medal: medalOf(row, course, par) }));

export const shareOfPar = ({ halfTicks = Infinity }: Result, parTicks: number): number => (2 * parTicks) / halfTicks;

/** One map's results at one speed. */
export interface MapResults {
  readonly course: Course;
  readonly par: Extract<Par, { verdict: 'clearable' }>;
  readonly results: readonly Result[];
}

export interface Standing {
  readonly rank: number;
  readonly name: string;
  readonly points: number;
  /** How many of the maps. */
  readonly cleared: number;
}

/** One ranking over several maps, by share of par. A run with no name is nobody's, and earns nothing. */
export function standingsOf(maps: readonly MapResults[]): Standing[] {
  const totals = new Map<string, { name: string; points: number; cleared: number }>();
  for (const map of maps) {
    for (const best of bestsBy(map.results, ({ player = '' }) => playerKey(player), byMerit)) {
      if (best.player === undefined) continue;
      const key = playerKey(best.player);
      const total = totals.get(key) ?? { name: best.player, points: 0, cleared: 0 };
      total.points += Math.round(POINTS_FOR_PAR * shareOfPar(best, map.par.ticks));
      total.cleared++;
      totals.set(key, total);
    }
  }
  const byName = [...totals.values()].sort((one, other) => (one.name < other.name ? -1 : 1));
  return ranked(byName, (one, other) => other.points - one.points);
}

/** Each player's best run on any of some maps, by share of par. */
export function bestRunsOf(maps: readonly MapResults[]): Row[] {
  const runs = maps.flatMap(({ results, par }) =>
    results.flatMap((run) => (run.player && run.halfTicks ? { ...run, shareOfPar: shareOfPar(run, par.ticks) } : [])),
  );
  type Run = (typeof runs)[number];
  const order = (one: Run, other: Run) =>
    other.shareOfPar - one.shareOfPar || byMerit({ ...one, score: 0 }, { ...other, score: 0 });
  const bests = bestsBy(runs, ({ player = '' }) => playerKey(player), order);
  return sortTable(bests, order).map((run, index) => ({ ...run, rank: index + 1 }));
}

export interface BeatingRun extends Result {
  /** The best that it beats. */
  readonly beaten: Result;
}

/** Of one course: the friends' bests that are ahead of the player's at the same speed, and no older. */
export function runsBeating(player: string, own: readonly Result[], club: readonly Result[]): BeatingRun[] {
  return SPEEDS.flatMap((speed) => {
    const isOurs = (run: Result) => run.speed === speed && isSamePlayer(run.player, player);
    // A better run of theirs may have come from another computer.
    const beaten = own.some(isOurs) ? bestOf([...own, ...club].filter(isOurs)) : undefined;
    if (!beaten) return [];
    const isNews = (run: Result) => run.player && beats(run, beaten) && (run.date ?? '') >= (beaten.date ?? '');
    return leaderboardOf(club.filter(isNews), speed).map((run) => ({ ...run, beaten }));
  });
}

/** The friends nearest to a best, or the slowest if there is none. The first is the next one to beat. */
export function packAround(rows: readonly Row[], player?: string, best?: Parameters<typeof beats>[0]): Row[] {
  const friends = rows.filter((row) => row.file && row.player !== undefined && !isSamePlayer(row.player, player));
  if (!best) return friends.slice(-PACK_SIZE).reverse();
  const pack = friends
    .toSorted((one, other) => Math.abs(one.score - best.score) - Math.abs(other.score - best.score))
    .slice(0, PACK_SIZE)
    .sort(bestFirst);
  const ahead = pack.filter((row) => !beats(best, row));
  return [...ahead.reverse(), ...pack.filter((row) => !ahead.includes(row))];
}

/** A run with no name is that of whoever is playing. */
export const isOwnRow = (row: Result, player: string | undefined): boolean =>
  row.player === undefined || isSamePlayer(row.player, player);

/** The rows above the player's own. None, if they have none. */
export function rowsAhead(rows: readonly Row[], player: string | undefined): Row[] {
  const own = rows.find((row) => isOwnRow(row, player));
  return rows.filter(({ rank }) => own && rank < own.rank);
}
