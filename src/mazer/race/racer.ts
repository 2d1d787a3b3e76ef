import type { Course } from '../rules/course';
import type { Input } from '../rules/game';
import { FOOD } from '../rules/map';
import { graphOf } from '../rules/move-graph';
import { LaggedRun } from './lagged-run';
import type { Replay } from './replay';
import { Ghost } from './runner';

export interface Entrant {
  readonly name: string;
  /** From 0. It gives the colour. */
  readonly seat: number;
  /** A ghost's. */
  readonly replay?: Replay;
}

export type Downfall = 'no-lives' | 'no-score' | 'shut-out' | 'left' | 'stalled' | 'too-slow';

export class Racer {
  readonly name: string;
  readonly seat: number;
  readonly runner: LaggedRun | Ghost;
  /** The last key that was pressed in the countdown. */
  opening: Input | undefined;
  /** Why the race has gone on without them, if it is not by the rules. */
  dropped: Downfall | undefined;
  private lastSearch = { head: -1, eaten: 0, ticks: 0 };

  constructor({ name, seat, replay }: Entrant, course: Course, snakeLength: number) {
    [this.name, this.seat] = [name, seat];
    this.runner = replay ? new Ghost(replay, snakeLength) : new LaggedRun(course, snakeLength);
  }

  /** A ghost has none. */
  get run(): LaggedRun | undefined {
    return this.runner instanceof LaggedRun ? this.runner : undefined;
  }

  get isRacing(): boolean {
    return !this.dropped && !(this.run ? this.run.isDone : this.runner.isOut);
  }

  /** In half ticks, if they have cleared the map. */
  get finishTime(): number | undefined {
    const { game, trace } = this.runner;
    return !this.isRacing && !this.dropped && game.ending === 'cleared' ? trace.time : undefined;
  }

  get downfall(): Downfall | undefined {
    const { ending } = this.runner.game;
    if (this.isRacing || this.dropped) return this.dropped;
    return ending === 'cleared' ? undefined : (ending ?? 'shut-out');
  }

  /** To the nearest that they still need, or 0 once they have stopped racing. Every screen asks, so it is kept. */
  get ticksToFood(): number {
    const { map, board, head, food, eaten } = this.runner.game;
    if (!this.isRacing || eaten === food) return 0;
    if (this.lastSearch.head !== head || this.lastSearch.eaten !== eaten) {
      this.lastSearch = { head, eaten, ticks: 0 };
      graphOf(map).search(head, (position, ticks) => {
        this.lastSearch.ticks = ticks;
        return board.cells[position] === FOOD;
      });
    }
    return this.lastSearch.ticks;
  }

  /** The turn that has been typed and not taken yet. */
  get waitingTurn(): Input | undefined {
    return this.opening ?? this.run?.waitingTurn;
  }
}

/**
 * For sorting: those who have cleared, by time; then by food eaten, the way to the next, and who ate last the soonest.
 * Those who are out come last.
 */
export function aheadFirst(one: Racer, other: Racer): number {
  const by = (merit: (racer: Racer) => number) => merit(one) - merit(other);
  return (
    by(({ finishTime }) => finishTime ?? Number.MAX_SAFE_INTEGER) ||
    by(({ downfall }) => Number(downfall !== undefined)) ||
    by(({ runner }) => -runner.game.eaten) ||
    by(({ ticksToFood }) => ticksToFood) ||
    by(({ runner }) => runner.trace.meals.at(-1)?.time ?? 0)
  );
}
