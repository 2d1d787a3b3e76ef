import type { Course } from '../rules/course';
import type { Input } from '../rules/game';
import { graphOf } from '../rules/move-graph';
import { FOOD } from '../rules/tiles';
import { LaggedRun } from './lagged-run';
import type { Replay } from './replay';
import { Ghost } from './runner';

export interface Entrant {
  /** A ghost with none is drawn plainly. */
  readonly name: string;
  /** From 0. It gives the colour. */
  readonly seat: number;
  /** A ghost's. */
  readonly replay?: Replay;
}

/** Why a racer has stopped without clearing the map. */
export type OutReason = 'no-lives' | 'no-score' | 'shut-out' | 'left' | 'stalled' | 'too-slow';

export class Racer {
  readonly name: string;
  readonly seat: number;
  readonly runner: LaggedRun | Ghost;
  /** The last key that was pressed before the clock ran. */
  opening: Input | undefined;
  /** Why the race has gone on without them, if it is not by the rules. */
  dropped: OutReason | undefined;
  /** The time from which standing still counts against them, in half ticks. */
  excusedUntil = 0;
  /** Their run has been saved, which must happen once, whichever connection sees it end. */
  isSaved = false;
  private lastSearch = { head: -1, eaten: 0, ticks: 0 };

  /** Someone who `isAlone` holds nobody up, and so may play on when they are shut out. */
  constructor(
    { name, seat, replay }: Entrant,
    course: Course,
    snakeLength: number,
    private readonly isAlone = false,
  ) {
    [this.name, this.seat] = [name, seat];
    this.runner = replay ? new Ghost(replay, snakeLength) : new LaggedRun(course, snakeLength);
  }

  /** A ghost has none. */
  get run(): LaggedRun | undefined {
    return this.runner instanceof LaggedRun ? this.runner : undefined;
  }

  get isRacing(): boolean {
    const { runner } = this;
    if (runner instanceof Ghost) return !runner.isOver;
    return !this.dropped && !(this.isAlone ? runner.replay : runner.isDone);
  }

  /** In half ticks, if they have cleared the map. */
  get finishTime(): number | undefined {
    const { game } = this.runner;
    return game.ending === 'cleared' && !this.isRacing && !this.dropped ? game.time : undefined;
  }

  get outReason(): OutReason | undefined {
    const { ending } = this.runner.game;
    if (this.isRacing || this.dropped) return this.dropped;
    return ending === 'cleared' ? undefined : (ending ?? 'shut-out');
  }

  /** The turn that has been typed and not taken yet. */
  get waitingTurn(): Input | undefined {
    return this.opening ?? this.run?.waitingTurn;
  }

  /**
   * Lower is ahead, and the first figure that differs decides: the finishing time, being out, the food eaten, the way
   * to the next, and the time of the last.
   */
  get standing(): number[] {
    const { game, trace } = this.runner;
    const finish = this.finishTime ?? Number.MAX_SAFE_INTEGER;
    return [finish, Number(this.outReason !== undefined), -game.eaten, this.ticksToFood, trace.meals.at(-1)?.time ?? 0];
  }

  /** To the nearest that they still need, or 0 once they have stopped racing. */
  private get ticksToFood(): number {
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
}
