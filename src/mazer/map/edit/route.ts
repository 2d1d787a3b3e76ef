import type { Board } from '../../../core/board';
import { type Direction, DOWN, LEFT, RIGHT, UP } from '../../../core/direction';
import { startOf } from '../../rules/map';
import { move } from '../../rules/tiles';

const OPPOSITE = [DOWN, UP, RIGHT, LEFT];

export interface RouteCell {
  /** A bit for each direction in which the route leaves or enters. */
  sides: number;
  /** The way that it goes on from here, if it is always the same. */
  heading: Direction | undefined;
  /** The tick on which it first gets here. */
  readonly tick: number;
}

/** The cells that a route from the start passes over, by position. */
export function cellsOfRoute(map: Board, route: readonly Direction[]): Map<number, RouteCell> {
  const cells = new Map<number, RouteCell>();
  let [head, cameFrom] = [startOf(map), 0];
  for (let tick = 0; tick <= route.length; tick++) {
    const heading: Direction | undefined = route[tick];
    const cell = cells.get(head) ?? { sides: 0, heading, tick };
    cell.sides |= cameFrom | (heading === undefined ? 0 : 1 << heading);
    if (cell.heading !== heading) cell.heading = undefined;
    cells.set(head, cell);
    if (heading !== undefined) [head, cameFrom] = [move(map, head, heading), 1 << OPPOSITE[heading]];
  }
  return cells;
}
