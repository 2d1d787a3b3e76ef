import type { Board } from '../../../core/board';
import { type MapSize, startOf } from '../../rules/map';
import { regionsOf, turned } from './grid';
import { fillRegions, tunnelsOf } from './openings';
import { runsOf } from './runs';
import { shrunk, unframed } from './shrink';
import { merged } from './stretch';

/** Nothing larger than this, and than six times the map, is worth the time to simplify: it would not come down enough. */
const MOST_CELLS_TO_SHRINK = 100_000;

export interface Fitted {
  /** Its runs fit in a map. */
  readonly board: Board;
  readonly notes: readonly string[];
}

/** With all that cannot be reached from the start as wall. */
export function reachablePart(board: Board, hasTunnels = false): Board {
  const part = board.clone();
  const regions = regionsOf(board, hasTunnels);
  const main = regions.labels[startOf(board)];
  fillRegions(part, regions, (region) => region !== main);
  return part;
}

/** The least change that makes a maze fit a size, upright if it can be. `undefined` if none does. */
export function fitted(
  board: Board,
  hasTunnels: boolean,
  { height: rows, width: columns }: MapSize,
): Fitted | undefined {
  const runs = runsOf(board);
  const turn = 'turned it on its side to fit';
  if (runs.rows.length <= rows && runs.columns.length <= columns) return { board, notes: [] };
  if (runs.rows.length <= columns && runs.columns.length <= rows) return { board: turned(board), notes: [turn] };

  const reachable = reachablePart(board, hasTunnels);
  const filling = reachable.equals(board) ? [] : ['filled in what cannot be reached'];
  const solid = merged(reachable);
  if (solid.cells.length > Math.max(MOST_CELLS_TO_SHRINK, 6 * rows * columns)) return undefined;
  const remedies: [notes: string[], (height: number, width: number) => Board][] = [
    [[], () => solid],
    [['left off an outer wall, where the edge of the map does its job'], (...size) => unframed(solid, ...size)],
    [['simplified its shapes, keeping every passage'], (...size) => unframed(shrunk(solid, ...size), ...size)],
  ];
  // Without two facing walls, every corridor along them would be taken for a tunnel.
  const tunnelsIn = (some: Board) => (hasTunnels ? Object.values(tunnelsOf(some)).flat().length : 0);
  const fits = (some: Board, height: number, width: number) =>
    some.height <= height && some.width <= width && tunnelsIn(some) === tunnelsIn(solid);
  for (const [notes, remedy] of remedies) {
    const upright = remedy(rows, columns);
    if (fits(upright, rows, columns)) return { board: upright, notes: [...filling, ...notes] };
    const tall = remedy(columns, rows);
    if (fits(tall, columns, rows)) return { board: turned(tall), notes: [...filling, ...notes, turn] };
  }
  return undefined;
}
