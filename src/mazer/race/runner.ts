import type { Course } from '../rules/course';
import { type Input, MazerGame, STOP, type TickEvent } from '../rules/game';
import { isShutOut } from '../rules/reach';
import { BLANK, FOOD } from '../rules/tiles';
import { Playback, type Replay, Trace } from './replay';

/** It is for show: the rules know only the head. */
export interface Snake {
  /** Head first. The segments start stacked on one cell. */
  readonly body: readonly number[];
}

/** A game with its snake and its trace, whoever steers it. */
export abstract class Runner {
  readonly trace: Trace;
  /** The wall that it hit last. */
  wallHit: number | undefined;
  /** The tick on which it went where it cannot eat all the food from. */
  shutOutAt: number | undefined;
  /** How often it has been taken back, which outdates what was worked out from it. */
  rewinds = 0;

  constructor(
    readonly course: Course,
    private readonly snakeLength: number,
    readonly game = new MazerGame(course.board, course.rules),
  ) {
    this.trace = new Trace(game);
  }

  abstract get isDashing(): boolean;

  get snake(): Snake {
    const { path } = this.trace;
    const body = path.slice(-this.snakeLength).map(({ position }) => position);
    while (body.length < this.snakeLength) body.unshift(body[0]);
    return { body: body.reverse() };
  }

  get isShutOut(): boolean {
    return this.shutOutAt !== undefined;
  }

  /** It has finished, or can no longer. */
  get isOut(): boolean {
    return this.isShutOut || this.game.ending !== undefined;
  }

  /** The tick of the last food from which the map could still be cleared, or else 0. */
  get lastFoodTick(): number {
    const before = this.shutOutAt ?? this.game.ticks;
    return this.trace.meals.findLast(({ ticks }) => ticks < before)?.ticks ?? 0;
  }

  /** Returns a function that puts it back as it is now. */
  protected checkpoint(): () => void {
    const { game, trace, wallHit, shutOutAt } = this;
    const { head, heading, lives, eaten, ticks, time, ending } = game;
    const [steps, crashes] = [trace.path.length, trace.crashes.length];
    return () => {
      for (const { position } of trace.meals.splice(eaten)) game.board.cells[position] = FOOD;
      [trace.path.length, trace.crashes.length] = [steps, crashes];
      Object.assign(game, { head, heading, lives, eaten, ticks, time, ending });
      Object.assign(this, { wallHit, shutOutAt });
    };
  }

  protected step(input: Input | undefined, isDashed: boolean): TickEvent {
    const { game } = this;
    const heading = input ?? game.heading;
    const from = game.head;
    const event = game.step(input, isDashed);
    this.trace.note(event);
    if (event === 'hit-wall' && heading !== STOP) this.wallHit = game.board.neighbour(game.head, heading);
    // A move from one blank to another can be taken back, so it shuts nobody out.
    const mayBeOneWay = game.head !== from && [from, game.head].some((at) => game.board.cells[at] !== BLANK);
    if (mayBeOneWay && !this.isShutOut && isShutOut(game)) this.shutOutAt = game.ticks;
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
    while (!this.isOver && this.game.ticks < ticks) this.step(this.playback.takeInput(), this.isDashing);
  }

  /** `time` is in half ticks. Tells whether it took a tick. */
  runToTime(time: number): boolean {
    const { game } = this;
    const { ticks } = game;
    while (!this.isOver && game.time + (this.isDashing ? 1 : 2) <= time) this.runToTick(game.ticks + 1);
    return game.ticks > ticks;
  }
}
