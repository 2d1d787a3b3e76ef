import { type Board, OFF_BOARD } from '../../core/board';
import type { Direction } from '../../core/direction';
import { startOf } from './map';
import { type Rules, scoreAt } from './rules';
import { BLANK, CRASHED, FOOD, move } from './tiles';

export const STOP = 4;
export type Input = Direction | typeof STOP;

export type Ending = 'cleared' | 'no-lives' | 'no-score';

/** What a tick did, for the screen to show. */
export type TickEvent = 'waited' | 'moved' | 'warped' | 'ate' | 'hit-wall' | 'met-edge' | 'met-gate';

/** One game of Mazer. Keyboard, solver, replay and ghost all drive it through `step`. */
export class MazerGame {
  readonly board: Board;
  readonly food: number;
  head: number;
  heading: Input = STOP;
  lives: number;
  eaten = 0;
  ticks = 0;
  /** The clock, in half ticks: a tick takes two of them, or one in a dash. */
  time = 0;
  ending: Ending | undefined;

  constructor(
    readonly map: Board,
    readonly rules: Rules,
  ) {
    this.board = map.clone();
    this.food = map.positionsOf(FOOD).length;
    this.head = startOf(map);
    this.board.cells[this.head] = BLANK;
    this.lives = rules.lives;
  }

  get score(): number {
    return scoreAt(this.rules, this.time / 2, this.eaten);
  }

  /** One tick: take the input, move, eat, decay, and see whether the game is over. */
  step(input?: Input, isDashed = false): TickEvent {
    if (this.ending) return 'waited';
    this.heading = input ?? this.heading;
    const event = this.advance();
    this.ticks++;
    this.time += isDashed ? 1 : 2;
    if (this.eaten === this.food) this.ending = 'cleared';
    else if (this.lives === 0) this.ending = 'no-lives';
    else if (this.score === 0) this.ending = 'no-score';
    return event;
  }

  private advance(): TickEvent {
    if (this.heading === STOP) return 'waited';
    const ahead = this.board.neighbour(this.head, this.heading);
    const next = move(this.board, this.head, this.heading);
    if (next < 0) {
      this.heading = STOP;
      if (next !== CRASHED) return ahead === OFF_BOARD ? 'met-edge' : 'met-gate';
      this.lives--;
      return 'hit-wall';
    }
    this.head = next;
    if (this.board.cells[next] !== FOOD) return next === ahead ? 'moved' : 'warped';
    this.board.cells[next] = BLANK;
    this.eaten++;
    return 'ate';
  }
}
