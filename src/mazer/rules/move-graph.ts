import { type Board, OFF_BOARD } from '../../core/board';
import { DIRECTIONS, type Direction } from '../../core/direction';
import { UNREACHED } from '../../core/flood';
import { oncePerMap } from './once-per-map';
import { BLANK, move, WALL, WARPS } from './tiles';

/** Four steps, and as many again through warps. */
export const MOST_LINKS = 8;

const [STEP_UP, STEP_DOWN, STEP_LEFT, STEP_RIGHT] = DIRECTIONS.map((direction) => 1 << direction);
const HAS_JUMPS = 1 << DIRECTIONS.length;

/** Which cells each cell is joined to. It takes a byte a cell, since only a warp leads anywhere but next door. */
export class Links {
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

  /** Puts the cells that one is joined to at the start of `found`, and gives their number. */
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

/** Told each cell that a search comes to, nearest first. True ends the search. */
type Visit = (position: number, ticks: number) => boolean;

/** Room to work in, which all searches share: none of them begins inside another. */
let scratch = { queue: new Int32Array(0), steps: new Int32Array(0) };
const linked = new Int32Array(MOST_LINKS);

function breadthFirst(links: Links, origin: number, steps: Int32Array, visit?: Visit): Int32Array {
  const { queue } = scratch;
  steps.fill(UNREACHED);
  steps[origin] = 0;
  queue[0] = origin;
  for (let taken = 0, queued = 1; taken < queued; taken++) {
    const position = queue[taken];
    if (visit?.(position, steps[position])) break;
    const further = steps[position] + 1;
    for (let link = links.list(position, linked) - 1; link >= 0; link--) {
      const next = linked[link];
      if (steps[next] !== UNREACHED) continue;
      steps[next] = further;
      queue[queued++] = next;
    }
  }
  return steps;
}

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
    if (scratch.queue.length < length) scratch = { queue: new Int32Array(length), steps: new Int32Array(length) };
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

  /** The fewest ticks to a position from every other, or only from those that are no further off than `until`. */
  to(position: number, until = OFF_BOARD, steps: Int32Array = new Int32Array(this.size)): Int32Array {
    return breadthFirst(this.entrances, position, steps, until === OFF_BOARD ? undefined : (at) => at === until);
  }

  /** Goes outwards from a position until `visit` ends it. It keeps nothing, and costs only as much as it covers. */
  search(position: number, visit: Visit): void {
    breadthFirst(this.exits, position, scratch.steps.subarray(0, this.size), visit);
  }
}

/** The graph of a map that is being played, which every run on that map shares. */
export const graphOf = oncePerMap((map) => new MoveGraph(map));
