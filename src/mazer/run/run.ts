import type { Input, TickEvent } from '../rules/game';
import type { Replay, Turn } from './replay';
import { Ghost, Runner } from './runner';
import { Steering } from './steering';

/** One try at a course, steered by a player and recorded. It needs no screen, and is told the time. */
export class Run extends Runner {
  ghost: Ghost | undefined;
  private readonly steering = new Steering();
  private readonly turns: Turn[] = [];

  /** The last turn that was typed, until its tick comes. */
  get waitingTurn(): Input | undefined {
    return this.steering.newest;
  }

  get hasTurned(): boolean {
    return this.turns.length > 0;
  }

  /** Only a run that the rules have ended counts, and has a replay. One that is given up or restarted has none. */
  get replay(): Replay | undefined {
    const { name, board, difficulty, rules } = this.course;
    const { ending, ticks, score } = this.game;
    return ending && { name, board, difficulty, rules, turns: this.turns, ticks, score };
  }

  /** Takes a ghost, or none. One that joins late is where it would have been. */
  race(replay: Replay | undefined): void {
    if (replay === this.ghost?.replay) return;
    this.ghost = replay && new Ghost(replay, this.snake.body.length);
    this.ghost?.runTo(this.game.ticks);
  }

  /** `input` is absent for a key that does not steer, which shows that a held key has been let go. */
  steer(input: Input | undefined, now: number): void {
    this.steering.press(input, this.game.heading, now);
  }

  tick(now: number): TickEvent {
    const { game, steering } = this;
    if (game.ending) return 'waited';
    const input = steering.take();
    const heading = input ?? game.heading;
    if (input !== undefined) this.turns.push([game.ticks, input]);
    const event = this.step(input);
    if (event === 'hit-wall') steering.hitWall(heading, now);
    this.ghost?.runTo(game.ticks);
    return event;
  }
}
