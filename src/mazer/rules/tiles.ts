import { type Board, cellOf, OFF_BOARD } from '../../core/board';
import type { Direction } from '../../core/direction';

/** In place of a position: the snake stays where it is, for free. */
const STOPPED = -1;
/** In place of a position: the snake stays where it is, and loses a life. */
export const CRASHED = -2;

interface TileRow {
  /** In a map file. */
  readonly characters: string;
  /** What is drawn for each of those. Its colours are in `ui/mazer/maze-styles.ts`, where the compiler asks for them. */
  readonly marks: string;
  /** The editor's keys for it: one for each character, or one for all. */
  readonly keys: string;
  /** As an error names it. */
  readonly spelling: string;
  /** Of two tiles that share a place in a small picture, the higher is shown. */
  readonly prominence: number;
  /** For the solver: whether the way back past it may be longer, and whether it takes a head further than a cell. */
  readonly path: 'plain' | 'one-way' | 'jump';
  readonly help?: string;
  /** Where a head ends up that moves onto it at `position`, or `STOPPED` or `CRASHED`. */
  enter(map: Board, position: number, heading: Direction): number;
}

/** The other end of a warp. A digit that is not on the map exactly twice, as in the editor, leads to itself. */
function twinOf(map: Board, position: number): number {
  const ends = map.positionsOf(map.cells[position]);
  return ends.length === 2 ? ends[0] + ends[1] - position : position;
}

const stepOn: TileRow['enter'] = (_, position) => position;

/** All that a map can hold. */
const ROWS = {
  wall: {
    characters: '#',
    marks: '#',
    keys: '#',
    spelling: '# (wall)',
    prominence: 0,
    path: 'plain',
    enter: () => CRASHED,
  },
  blank: { characters: 'b', marks: ' ', keys: 'b', spelling: 'b (blank)', prominence: 0, path: 'plain', enter: stepOn },
  food: { characters: '+', marks: '+', keys: '+', spelling: '+ (food)', prominence: 2, path: 'plain', enter: stepOn },
  start: { characters: 'o', marks: 'O', keys: 'o', spelling: 'o (start)', prominence: 4, path: 'plain', enter: stepOn },
  warp: {
    characters: '123456789',
    marks: '123456789',
    keys: 'w',
    spelling: '1 to 9 (warps)',
    prominence: 3,
    path: 'jump',
    help: 'a warp: it puts you on its twin, heading the same way',
    enter: twinOf,
  },
  gate: {
    characters: '^v<>',
    marks: '▲▼◄►',
    keys: '^v<>',
    spelling: '^ v < > (gates)',
    prominence: 1,
    path: 'one-way',
    help: 'a gate: it lets you in along its arrow, or stops you for free',
    enter: (map, position, heading): number => (map.cells[position] === GATES[heading] ? position : STOPPED),
  },
} satisfies Record<string, TileRow>;

export type TileKind = keyof typeof ROWS;

export const TILE_KINDS = Object.entries<TileRow>(ROWS).map(([kind, row]) => ({ ...row, kind: kind as TileKind }));

/** One for each character. `cell` is that character as a board holds it. */
export const TILES = TILE_KINDS.flatMap((row) =>
  Array.from(row.characters, (character, at) => ({ ...row, cell: cellOf(character), mark: row.marks[at] })),
);
type MapTile = (typeof TILES)[number];

export const WALL = cellOf(ROWS.wall.characters);
export const BLANK = cellOf(ROWS.blank.characters);
export const FOOD = cellOf(ROWS.food.characters);
export const START = cellOf(ROWS.start.characters);
export const WARPS: readonly number[] = Array.from(ROWS.warp.characters, cellOf);
/** By the direction in which each can be entered. */
export const GATES: readonly number[] = Array.from(ROWS.gate.characters, cellOf);

/** All that is neither wall nor floor, the most prominent first. */
export const MARKS = TILES.filter(({ prominence }) => prominence > 0)
  .sort((one, other) => other.prominence - one.prominence)
  .map(({ cell }) => cell);

/** A mark that stays where it is throughout a game. */
export const isFixture = (cell: number): boolean => cell !== FOOD && cell !== START && !!tileOf(cell)?.prominence;

const BY_CELL = Array.from({ length: 128 }, (_, cell) => TILES.find((tile) => tile.cell === cell));

/** Nothing for a character that is no tile. */
export const tileOf = (cell: number): MapTile | undefined => BY_CELL[cell];

/** Whether a map has a tile of a kind, or with a kind of path. */
export const hasTile = (map: Board, sort: TileKind | TileRow['path']): boolean =>
  TILES.some((tile) => (tile.kind === sort || tile.path === sort) && map.cells.includes(tile.cell));

/** One move of a head: where it ends up, or `STOPPED` or `CRASHED`, which are below 0. Nothing else decides that. */
export function move(map: Board, from: number, heading: Direction): number {
  const next = map.neighbour(from, heading);
  return next === OFF_BOARD ? STOPPED : (BY_CELL[map.cells[next]]?.enter(map, next, heading) ?? STOPPED);
}
