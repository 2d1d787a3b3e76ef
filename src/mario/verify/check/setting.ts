import type { World } from '../../world/world';
import type { LogEntry } from '../read/entries';
import { type Grid, HERO } from '../record';

/** What is known of a game before its first move. */
export interface Setting {
  readonly opening: readonly Grid[];
  /** The grids between the opening levels and the first move. */
  readonly lead: readonly Grid[];
  /** By level, what it holds at the start, where a grid can be trusted to show that. */
  readonly maps: readonly (Grid | undefined)[];
  readonly size: number | undefined;
  readonly levels: number | undefined;
  readonly world: World | undefined;
}

/** In how many cells two grids differ, up to a few. `H` hides a cell. */
export function cellsApart(a: Grid, b: Grid): number {
  let count = 0;
  for (let row = 0; row < a.rows.length && count < 4; row++) {
    const [one, other = ''] = [a.rows[row], b.rows[row]];
    if (one === other) continue;
    for (let column = 0; column < one.length; column++) {
      if (one[column] !== other[column] && one[column] !== HERO && other[column] !== HERO) count++;
    }
  }
  return count;
}

const hasPipe = ({ rows }: Grid): boolean => rows.some((row) => row.includes('w'));

/** How many of the grids above the first move are its levels. The rest show the first level again, as play begins. */
function countOpening(grids: readonly Grid[], world: World | undefined): number {
  let count = grids.length;
  const isFirstAgain = (grid: Grid): boolean => cellsApart(grid, grids[0]) <= (grid.heroes > 0 ? 1 : 0);
  // A program that seeds its dice anew for each level makes them all alike.
  const isOneOfWorld = (): boolean => count === world?.levels && grids[count - 1].heroes === 0;
  while (count > 1 && !isOneOfWorld() && isFirstAgain(grids[count - 1])) count--;
  const shown = grids.slice(0, count);
  // A last grid that alone has Mario in it is no opening level, whichever level it shows.
  const isPlacement = count === grids.length && shown.findIndex(({ heroes }) => heroes > 0) === count - 1;
  return Math.max(count - Number(isPlacement), 0);
}

/** A last level with a pipe may be a mistake, or not the last. Only a world can tell. */
function countLevels(opening: readonly Grid[], world: World | undefined): number | undefined {
  const last = opening.at(-1);
  if (!last) return world?.levels;
  if (hasPipe(last) || (opening.length === 1 && (world || last.heroes > 0))) return world?.levels;
  return !world || world.levels === opening.length ? opening.length : undefined;
}

/** `isLeadPlayed`: the grid above a move shows the level after it, and so not how the level began. */
export function settingOf(
  grids: readonly Grid[],
  first: LogEntry,
  world: World | undefined,
  isLeadPlayed: boolean,
): Setting {
  const opening = grids.slice(0, countOpening(grids, world));
  const lead = grids.slice(opening.length);
  const isSound = opening.every(({ isSquare }) => isSquare);
  const placed = isLeadPlayed ? undefined : lead.find(({ isSquare }) => isSquare);
  return {
    opening,
    lead,
    maps: opening.length > 0 && isSound ? opening : [placed],
    size: [...grids, ...first.gridsAfter].find(({ isSquare }) => isSquare)?.rows.length,
    levels: isSound ? countLevels(opening, world) : world?.levels,
    world,
  };
}
