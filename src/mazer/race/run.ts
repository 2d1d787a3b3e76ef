import { type Input, STOP, type TickEvent } from '../rules/game';
import type { Replay, Turn } from './replay';
import { Runner } from './runner';
import { Steering } from './steering';
import type { Dash } from './time';

/** One try at a course, steered by a player and recorded. It needs no screen, and is told the time. */
export class Run extends Runner {
  /** In half ticks. */
  time = 0;
  private readonly steering = new Steering();
  private readonly turns: Turn[] = [];
  private readonly dashes: Dash[] = [];

  get isDashing(): boolean {
    return this.steering.isDashing || this.steering.holdsDash;
  }

  /** The last turn that was typed, until its tick comes. */
  get waitingTurn(): Input | undefined {
    return this.steering.newest;
  }

  get hasTurned(): boolean {
    return this.turns.length > 0;
  }

  get hasDashed(): boolean {
    return this.dashes.length > 0;
  }

  /** Only a run that the rules have ended counts, and has a replay. One that is given up or restarted has none. */
  get replay(): Replay | undefined {
    const { name, board, difficulty, rules } = this.course;
    const { ending, ticks, score } = this.game;
    return ending && { name, board, difficulty, rules, turns: this.turns, dashes: this.dashes, ticks, score };
  }

  /** `input` is absent for a key that does not steer, which shows that a held key has been let go. */
  steer(input: Input | undefined, now: number): void {
    this.steering.press(input, this.game.heading, now);
  }

  dash(): void {
    if (!this.game.ending) this.steering.dash(this.game.heading);
  }

  endDash(): void {
    this.steering.endDash();
  }

  /** Call every half tick. Gives what happened, if a tick was due. */
  advance(now: number): TickEvent | undefined {
    const { game, steering, dashes } = this;
    if (game.ending) return undefined;
    const isHalfway = ++this.time - this.trace.time === 1;
    if (isHalfway && !steering.isDashing) return undefined;

    const input = steering.take();
    const heading = input ?? game.heading;
    if (input !== undefined) this.turns.push([game.ticks, input]);
    if (isHalfway) {
      const goesOn = dashes.at(-1)?.[1] === game.ticks - 1;
      dashes.push([(goesOn ? dashes.pop()?.[0] : undefined) ?? game.ticks, game.ticks]);
    }
    const event = this.step(input, isHalfway);
    if (event === 'hit-wall') steering.hitWall(heading, now);
    if ((heading !== STOP && game.heading === STOP) || game.ending) this.endDash();
    return event;
  }

  protected override checkpoint(): () => void {
    const { time, turns, dashes, steering } = this;
    const [undo, undoSteering] = [super.checkpoint(), steering.checkpoint()];
    // A dash that goes on replaces the last one.
    const [turnCount, dashCount, lastDash] = [turns.length, Math.max(0, dashes.length - 1), dashes.slice(-1)];
    return () => {
      undo();
      undoSteering();
      [this.time, turns.length] = [time, turnCount];
      dashes.splice(dashCount, Infinity, ...lastDash);
    };
  }
}
