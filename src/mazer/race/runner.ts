import type { Course } from '../rules/course';
import { type Input, MazerGame, STOP, type TickEvent } from '../rules/game';
import { isShutOut } from '../rules/reach';
import { BLANK, FOOD } from '../rules/tiles';
import { Playback, type Replay } from './replay';
import { Snake } from './snake';
import { Trace } from './trace';

/** A game with its snake and its trace, whoever steers it. */
export abstract class Runner {
  readonly snake: Snake;
  readonly trace: Trace;
  /** The wall that it hit last. */
  wallHit: number | undefined;
  /** It has gone where it cannot eat all the food from. */
  isShutOut = false;
  /** How often it has been taken back, which outdates what was worked out from it. */
  rewinds = 0;

  constructor(
    readonly course: Course,
    snakeLength: number,
    readonly game = new MazerGame(course.board, course.rules),
  ) {
    this.snake = new Snake(game.head, snakeLength);
    this.trace = new Trace(game);
  }

  abstract get isDashing(): boolean;

  /** It has finished, or can no longer. */
  get isOut(): boolean {
    return this.isShutOut || this.game.ending !== undefined;
  }

  /** What has happened up to this time, in half ticks, will not be taken back. */
  get settledTime(): number {
    return Infinity;
  }

  /** Returns a function that puts it back as it is now. */
  protected checkpoint(): () => void {
    const { game, snake, trace, wallHit, isShutOut } = this;
    const { head, heading, lives, eaten, ticks, time, ending } = game;
    const [body, trail, steps, crashes] = [[...snake.body], [...snake.trail], trace.path.length, trace.crashes.length];
    return () => {
      for (const { position } of trace.meals.splice(eaten)) game.board.cells[position] = FOOD;
      [trace.path.length, trace.crashes.length, trace.time] = [steps, crashes, time];
      Object.assign(game, { head, heading, lives, eaten, ticks, time, ending });
      Object.assign(snake, { body, trail });
      Object.assign(this, { wallHit, isShutOut });
    };
  }

  protected step(input: Input | undefined, wasDashed: boolean): TickEvent {
    const { game } = this;
    const heading = input ?? game.heading;
    const from = game.head;
    const event = game.step(input, wasDashed);
    this.snake.follow(game.head);
    this.trace.note(event, wasDashed);
    if (event === 'hit-wall' && heading !== STOP) this.wallHit = game.board.neighbour(game.head, heading);
    // A move from one blank to another can be taken back, so it shuts nobody out.
    const mayBeOneWay = game.head !== from && [from, game.head].some((at) => game.board.cells[at] !== BLANK);
    if (mayBeOneWay) this.isShutOut ||= isShutOut(game);
    return event;
  }
}

/** A replay, run again: beside the player, or to be watched. */
export class Ghost extends Runner {
  private readonly playback: Playback;

  constructor(
    readonly replay: Replay,
    snakeLength: number,
  ) {
    const playback = new Playback(replay);
    super(replay, snakeLength, playback.game);
    this.playback = playback;
  }

  get isOver(): boolean {
    return this.playback.isOver;
  }

  get isDashing(): boolean {
    return !this.isOver && this.playback.isDashing;
  }

  runToTick(ticks: number): void {
    while (!this.isOver && this.game.ticks < ticks) this.takeTick();
  }

  /** `time` is in half ticks. Tells whether it took a tick. */
  runToTime(time: number): boolean {
    const { ticks } = this.game;
    while (!this.isOver && this.trace.time + (this.isDashing ? 1 : 2) <= time) this.takeTick();
    return this.game.ticks > ticks;
  }

  private takeTick(): void {
    const { isDashing } = this;
    this.step(this.playback.takeInput(), isDashing);
  }
}
