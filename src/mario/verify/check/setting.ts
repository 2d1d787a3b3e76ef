import type { World } from '../../world/world';
import type { Move } from '../read/move';
import { cellsApart, type Grid } from '../terms';

export interface VerifyOptions {
  /** The world that was played. Without it, the sizes, shares and starting lives go unchecked. */
  readonly world?: World;
  /** Whether a log must have its opening levels and its grids. */
  readonly strict?: boolean;
}

/** What is known of a game before its first move. */
export interface Setting extends VerifyOptions {
  readonly opening: readonly Grid[];
  /** The grids between the opening levels and the first move. */
  readonly lead: readonly Grid[];
  readonly size: number | undefined;
  readonly levels: number | undefined;
}

export const hasPipe = ({ rows }: Grid): boolean => rows.some((row) => row.includes('w'));

/** How many of the grids above the first move are its levels. The rest show the first level again, as play begins. */
function countOpening(grids: readonly Grid[], world: World | undefined): number {
  let count = grids.length;
  const isFirstAgain = (grid: Grid): boolean => cellsApart(grid.rows, grids[0].rows) <= (grid.heroes > 0 ? 1 : 0);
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
  if (!last || opening.some(({ isSquare }) => !isSquare)) return world?.levels;
  if (world) return opening.length === world.levels || opening.length === 1 ? world.levels : undefined;
  return hasPipe(last) || (opening.length === 1 && last.heroes > 0) ? undefined : opening.length;
}

export function settingOf(grids: readonly Grid[], moves: readonly Move[], options: VerifyOptions): Setting {
  const { world } = options;
  const opening = grids.slice(0, countOpening(grids, world));
  const later = moves.find((move) => move.grids.length > 0)?.grids[0];
  const size = [...grids, later].find((grid) => grid?.isSquare)?.rows.length ?? world?.size;
  return { ...options, opening, lead: grids.slice(opening.length), size, levels: countLevels(opening, world) };
}
