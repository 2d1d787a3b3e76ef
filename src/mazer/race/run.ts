import { type Input, STOP, type TickEvent } from '../rules/game';
import { Playback, type Replay, type Turn } from './replay';
import { Runner } from './runner';
import type { Dash } from './time';

const QUEUE_LENGTH = 2;
const SILENCE_MILLISECONDS = 1000;

/** Turns key presses, which come at any time and repeat when held, into at most one input a tick. */
export class Steering {
  /** Ticks come twice as fast, until the next turn, stop or crash. */
  isDashing = false;
  /** A dash was asked for at rest, and waits for the next move. */
  holdsDash = false;
  private queue: { readonly input: Input; thenDash: boolean }[] = [];
  private blocked: { input: Input; lastHeard: number } | undefined;

  get newest(): Input | undefined {
    return this.queue.at(-1)?.input;
  }

  /** `input` is absent for a key that does not steer. `heading` is what the snake is doing now. */
  press(input: Input | undefined, heading: Input, now: number): void {
    const { blocked } = this;
    if (blocked && blocked.input === input && now - blocked.lastHeard < SILENCE_MILLISECONDS) {
      blocked.lastHeard = now;
      return;
    }
    this.blocked = undefined;
    const isRepeat = input === (this.newest ?? heading);
    if (input === STOP) this.holdsDash = false;
    if (input !== undefined && !isRepeat && this.queue.length < QUEUE_LENGTH)
      this.queue.push({ input, thenDash: false });
  }

  /** A dash that is asked for behind a waiting turn begins with that turn. */
  dash(heading: Input): void {
    const waiting = this.queue.at(-1);
    if ((waiting?.input ?? heading) === STOP) this.holdsDash = true;
    else if (waiting) waiting.thenDash = true;
    else this.isDashing = true;
  }

  take(): Input | undefined {
    const turn = this.queue.shift();
    if (turn?.input === STOP) this.isDashing = false;
    else if (turn) [this.isDashing, this.holdsDash] = [turn.thenDash || this.holdsDash, false];
    return turn?.input;
  }

  /** Returns a function that puts it back as it is now. */
  checkpoint(): () => void {
    const { isDashing, holdsDash } = this;
    const [queue, blocked] = [this.queue.map((turn) => ({ ...turn })), this.blocked && { ...this.blocked }];
    return () => Object.assign(this, { isDashing, holdsDash, queue, blocked });
  }

  /** Ignores the direction that hit a wall for as long as its key is held, or it would take every life. */
  hitWall(direction: Input, now: number): void {
    // A turn that is already waiting shows that the player has let go.
    const hasTurned = this.queue.some(({ input }) => input !== STOP);
    this.blocked = hasTurned ? undefined : { input: direction, lastHeard: now };
  }
}

/** A moment of a run, to play on from. */
export interface PracticePoint {
  readonly replay: Replay;
  readonly ticks: number;
}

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

  get hasDashed(): boolean {
    return this.dashes.length > 0;
  }

  /** All that it has done so far. */
  get recording(): Replay {
    const { name, board, difficulty, rules } = this.course;
    const { ticks, score } = this.game;
    return { name, board, difficulty, rules, turns: this.turns, dashes: this.dashes, ticks, score };
  }

  /** Only a run that the rules have ended counts, and has a replay. One that is given up or restarted has none. */
  get replay(): Replay | undefined {
    return this.game.ending && this.recording;
  }

  /** Makes the moves of another run, up to a point, as its own. */
  takeOver({ replay, ticks }: PracticePoint): void {
    const playback = new Playback(replay, this.game);
    while (!playback.isOver && this.game.ticks < ticks) this.record(playback.takeInput(), playback.isDashing);
    this.time = this.game.time;
  }

  /** `input` is absent for a key that does not steer, which shows that a held key has been let go. */
  steer(input: Input | undefined, now: number): void {
    this.steering.press(input, this.game.heading, now);
  }

  dash(): void {
    if (!this.game.ending) this.steering.dash(this.game.heading);
  }

  endDash(): void {
    this.steering.isDashing = false;
  }

  /** Call every half tick. Gives what happened, if a tick was due. */
  advance(now: number): TickEvent | undefined {
    const { game, steering } = this;
    if (game.ending) return undefined;
    const isHalfway = ++this.time - game.time === 1;
    if (isHalfway && !steering.isDashing) return undefined;

    const input = steering.take();
    const heading = input ?? game.heading;
    const event = this.record(input, isHalfway);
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

  private record(input: Input | undefined, isDashed: boolean): TickEvent {
    const { game, dashes } = this;
    if (input !== undefined) this.turns.push([game.ticks, input]);
    if (isDashed) {
      const goesOn = dashes.at(-1)?.[1] === game.ticks - 1;
      dashes.push([(goesOn ? dashes.pop()?.[0] : undefined) ?? game.ticks, game.ticks]);
    }
    return this.step(input, isDashed);
  }
}
