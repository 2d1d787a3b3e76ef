import { type Board, cellOf, OFF_BOARD } from '../../core/board';
import { DIRECTIONS, type Direction } from '../../core/direction';

export const WALL = cellOf('#');
export const BLANK = cellOf('b');
export const FOOD = cellOf('+');
export const START = cellOf('o');
export const WARPS: readonly number[] = Array.from('123456789', cellOf);
/** By the direction in which each can be entered. */
export const GATES: readonly number[] = Array.from('^v<>', cellOf);

/** In place of a position: the snake stays where it is, for free. */
const STOPPED = -1;
/** In place of a position: the snake stays where it is, and loses a life. */
export const CRASHED = -2;

export type TileKind = 'wall' | 'blank' | 'food' | 'start' | 'warp' | 'gate';

export interface MapTile {
  readonly kind: TileKind;
  /** Its character in a map file, as a board holds it. */
  readonly cell: number;
  /** Where a head ends up that moves onto this tile at `position`, or `STOPPED` or `CRASHED`. */
  enter(map: Board, position: number, heading: Direction): number;
}

/** The other end of a warp. A digit that is not on the map exactly twice, as in the editor, leads to itself. */
function twinOf(map: Board, position: number): number {
  const ends = map.positionsOf(map.cells[position]);
  return ends.length === 2 ? ends[0] + ends[1] - position : position;
}

const stepOn: MapTile['enter'] = (_, position) => position;

const onlyGoing =
  (way: Direction): MapTile['enter'] =>
  (_, position, heading) =>
    heading === way ? position : STOPPED;

/** All that a map can hold. docs/design.md lists the other places that a new tile needs. */
export const TILES: readonly MapTile[] = [
  { kind: 'wall', cell: WALL, enter: () => CRASHED },
  { kind: 'blank', cell: BLANK, enter: stepOn },
  { kind: 'food', cell: FOOD, enter: stepOn },
  { kind: 'start', cell: START, enter: stepOn },
  ...WARPS.map((cell): MapTile => ({ kind: 'warp', cell, enter: twinOf })),
  ...DIRECTIONS.map((way): MapTile => ({ kind: 'gate', cell: GATES[way], enter: onlyGoing(way) })),
];

const BY_CELL = Array.from({ length: 128 }, (_, cell) => TILES.find((tile) => tile.cell === cell));

/** Nothing for a character that is no tile. */
export const tileOf = (cell: number): MapTile | undefined => BY_CELL[cell];

export const hasTile = (map: Board, kind: TileKind): boolean =>
  TILES.some((tile) => tile.kind === kind && map.cells.includes(tile.cell));

/** One move of a head: where it ends up, or `STOPPED` or `CRASHED`, which are below 0. Nothing else decides that. */
export function move(map: Board, from: number, heading: Direction): number {
  const next = map.neighbour(from, heading);
  return next === OFF_BOARD ? STOPPED : (BY_CELL[map.cells[next]]?.enter(map, next, heading) ?? STOPPED);
}
