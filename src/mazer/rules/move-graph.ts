import { type Board, OFF_BOARD } from '../../core/board';
import { DIRECTIONS, type Direction } from '../../core/direction';
import { UNREACHED } from '../../core/flood';
import { move, WALL } from './tiles';

/** Every move of a map, worked out once, for code that searches it many times. */
export class MoveGraph {
  /** Four entries a position, one for each direction: where a move leads, which is nowhere new if it is blocked. */
  private readonly exits: Int32Array;
  /** The same, backwards: where a move in each direction comes from. */
  private readonly entrances: Int32Array;
  private readonly queue: Int32Array;

  constructor(map: Board) {
    const { length } = map.cells;
    this.exits = new Int32Array(4 * length).map((_, entry) => entry >> 2);
    this.entrances = this.exits.slice();
    this.queue = new Int32Array(length);
    for (let position = 0; position < length; position++) {
      if (map.cells[position] === WALL) continue;
      for (const direction of DIRECTIONS) {
        const next = move(map, position, direction);
        if (next < 0) continue;
        this.exits[4 * position + direction] = next;
        this.entrances[4 * next + direction] = position;
      }
    }
  }

  /** Where the head is after a move, blocked or not. */
  after(position: number, direction: Direction): number {
    return this.exits[4 * position + direction];
  }

  /** The fewest ticks from a position to every other, or `UNREACHED`. `steps` is an array to use again. */
  from(position: number, steps: Int32Array = new Int32Array(this.queue.length)): Int32Array {
    return this.breadthFirst(this.exits, position, OFF_BOARD, steps);
  }

  /** The fewest ticks to a position from every other, or only from those that are no further off than `until`. */
  to(position: number, until = OFF_BOARD, steps: Int32Array = new Int32Array(this.queue.length)): Int32Array {
    return this.breadthFirst(this.entrances, position, until, steps);
  }

  private breadthFirst(links: Int32Array, origin: number, until: number, steps: Int32Array): Int32Array {
    const { queue } = this;
    steps.fill(UNREACHED);
    steps[origin] = 0;
    queue[0] = origin;
    for (let taken = 0, queued = 1; taken < queued && queue[taken] !== until; taken++) {
      const position = queue[taken];
      const further = steps[position] + 1;
      for (let link = 4 * position; link < 4 * position + 4; link++) {
        const next = links[link];
        if (steps[next] !== UNREACHED) continue;
        steps[next] = further;
        queue[queued++] = next;
      }
    }
    return steps;
  }
}
