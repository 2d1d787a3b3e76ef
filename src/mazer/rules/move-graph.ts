import { type Board, OFF_BOARD } from '../../core/board';
import { DIRECTIONS, type Direction } from '../../core/direction';
import { breadthFirst, type Graph, UNREACHED, type Visitor } from '../../core/flood';
import { oncePerMap } from './once-per-map';
import { BLANK, move, WALL, WARPS } from './tiles';

const [STEP_UP, STEP_DOWN, STEP_LEFT, STEP_RIGHT] = DIRECTIONS.map((direction) => 1 << direction);
const HAS_JUMPS = 1 << DIRECTIONS.length;

/** Which cells each cell is joined to. It takes a byte a cell, since only a warp leads anywhere but next door. */
export class Links implements Graph {
  private readonly bits: Uint8Array;
  private readonly jumps = new Map<number, number[]>();
  private readonly width: number;

  constructor(map: Board) {
    this.bits = new Uint8Array(map.cells.length);
    this.width = map.width;
  }

  add(from: number, to: number): void {
    const { width, bits } = this;
    if (to === from - width) bits[from] |= STEP_UP;
    else if (to === from + width) bits[from] |= STEP_DOWN;
    else if (to === from - 1) bits[from] |= STEP_LEFT;
    else if (to === from + 1) bits[from] |= STEP_RIGHT;
    else {
      bits[from] |= HAS_JUMPS;
      this.jumps.set(from, [...(this.jumps.get(from) ?? []), to]);
    }
  }

  list(from: number, found: Int32Array): number {
    const bits = this.bits[from];
    let count = 0;
    if (bits & STEP_UP) found[count++] = from - this.width;
    if (bits & STEP_DOWN) found[count++] = from + this.width;
    if (bits & STEP_LEFT) found[count++] = from - 1;
    if (bits & STEP_RIGHT) found[count++] = from + 1;
    if (bits & HAS_JUMPS) for (const to of this.jumps.get(from) ?? []) found[count++] = to;
    return count;
  }
}

/** For searches that keep nothing. None of them begins inside another. */
let scratch = new Int32Array(0);

/** Every move of a map, worked out once, for code that searches it many times. */
export class MoveGraph {
  /** Where a move from each cell can lead. */
  readonly exits: Links;
  /** Where a move to each cell can come from. */
  readonly entrances: Links;
  private readonly map: Board;

  constructor(given: Board) {
    const map = given.clone();
    const { length } = map.cells;
    // A digit that is not one of a pair is as good as a blank, and a slow one.
    for (const ends of WARPS.map((warp) => map.positionsOf(warp))) {
      if (ends.length !== 2) for (const position of ends) map.cells[position] = BLANK;
    }
    [this.map, this.exits, this.entrances] = [map, new Links(map), new Links(map)];
    if (scratch.length < length) scratch = new Int32Array(length);
    for (let position = 0; position < length; position++) {
      if (map.cells[position] === WALL) continue;
      for (const direction of DIRECTIONS) {
        const next = move(map, position, direction);
        if (next < 0) continue;
        this.exits.add(position, next);
        this.entrances.add(next, position);
      }
    }
  }

  get size(): number {
    return this.map.cells.length;
  }

  /** Where the head is after a move, blocked or not. */
  after(position: number, direction: Direction): number {
    const next = move(this.map, position, direction);
    return next < 0 ? position : next;
  }

  /** The fewest ticks from a position to every other, or `UNREACHED`. `steps` is an array to use again. */
  from(position: number, steps: Int32Array = new Int32Array(this.size)): Int32Array {
    return breadthFirst(this.exits, position, steps);
  }

  /** The fewest ticks to a position from every other, or at least from `until` and all that are nearer. */
  to(position: number, until = OFF_BOARD, steps: Int32Array = new Int32Array(this.size)): Int32Array {
    return breadthFirst(this.entrances, position, steps, () => until === OFF_BOARD || steps[until] === UNREACHED);
  }

  /** Goes outwards from a position, and on from each cell that `visit` passes. It costs little more than it covers. */
  spread(position: number, visit: Visitor): void {
    breadthFirst(this.exits, position, scratch.subarray(0, this.size), visit);
  }

  /** Goes outwards from a position, until `isLast` says so of a cell. */
  search(position: number, isLast: (position: number, ticks: number) => boolean): void {
    let isOver = false;
    this.spread(position, (at, ticks) => {
      isOver ||= isLast(at, ticks);
      return !isOver;
    });
  }
}

/** The graph of a map that is being played, which every run on that map shares. */
export const graphOf = oncePerMap((map) => new MoveGraph(map));
