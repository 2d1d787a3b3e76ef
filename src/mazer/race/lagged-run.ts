import { type Input, STOP, type TickEvent } from '../rules/game';
import { CRASHED, move } from '../rules/tiles';
import type { Replay } from './replay';
import { type PracticePoint, Run } from './run';

/** Three ticks. A longer reach would let a doctored terminal see what comes, and then undo it. */
const MOST_HALF_TICKS_BACK = 6;

/** The run as it was just before a half tick. */
interface Moment {
  readonly undo: () => void;
  readonly now: number;
}

/**
 * A run whose player sees it late. Once it is told which frame the player has, each key is taken back to that
 * frame, and the run is played again from there. A crash or an ending waits until the player has seen its frame, since
 * a key that prevents it may be on its way. Until then it is a plain `Run`.
 */
export class LaggedRun extends Run {
  /** Half ticks on the clock. Unlike `time`, it goes on after the ending. */
  elapsed = 0;
  /** The last frame that the player is known to have, and when we learnt it. */
  private seen: { readonly time: number; readonly at: number; readonly halfTick: number } | undefined;
  /** The times of the last frames that were drawn. */
  private frames: number[] = [];
  private settled = 0;
  /** The last of them is for `elapsed - 1`. */
  private moments: Moment[] = [];
  /** When the snake met a wall that it has not been charged for. Meanwhile it stands there. */
  private heldCrash: number | undefined;
  private outAt: number | undefined;

  /** What has happened up to this time, in half ticks, will not be taken back. */
  private get settledTime(): number {
    return this.seen ? Math.max(this.settled, this.elapsed - MOST_HALF_TICKS_BACK - 1) : Infinity;
  }

  override get replay(): Replay | undefined {
    return this.game.time <= this.settledTime ? super.replay : undefined;
  }

  /** It is out, and no late key can change that. */
  get isDone(): boolean {
    return this.outAt !== undefined && this.outAt <= this.settledTime;
  }

  /** Call as a frame is drawn. Gives what to call when the player has it, with the time and a half tick's length. */
  frameDrawn(): (now: number, halfTick: number) => void {
    const time = this.elapsed;
    this.frames = [...this.frames.slice(-MOST_HALF_TICKS_BACK), time];
    return (at, halfTick) => {
      this.seen = { time, at, halfTick };
      this.settle(time);
    };
  }

  override takeOver(point: PracticePoint): void {
    super.takeOver(point);
    this.elapsed = this.time;
  }

  override steer(input: Input | undefined, now: number): void {
    if (input === undefined) super.steer(input, now);
    else this.whenPressed(now, () => super.steer(input, now));
  }

  override dash(now = 0): void {
    this.whenPressed(now, () => super.dash());
  }

  override advance(now: number): TickEvent | undefined {
    const event = this.takeHalfTick(now);
    this.settle(this.settledTime);
    return event;
  }

  protected override step(input: Input | undefined, wasDashed: boolean): TickEvent {
    const { board, head, heading } = this.game;
    const way = input ?? heading;
    const isHeld = this.time > this.settledTime && way !== STOP && move(board, head, way) === CRASHED;
    if (isHeld) this.heldCrash ??= this.time;
    const event = super.step(isHeld ? STOP : input, wasDashed);
    if (this.isOut) this.outAt ??= this.time;
    return event;
  }

  protected override checkpoint(): () => void {
    const [undo, { elapsed, heldCrash, outAt }] = [super.checkpoint(), this];
    return () => {
      undo();
      Object.assign(this, { elapsed, heldCrash, outAt });
    };
  }

  private takeHalfTick(now: number): TickEvent | undefined {
    if (this.seen) this.moments.push({ undo: this.checkpoint(), now });
    this.moments.splice(0, this.moments.length - (this.elapsed - this.settledTime + 1));
    this.elapsed++;
    return super.advance(now);
  }

  /** A key was pressed some time after the last frame that the player had, and before the next one came. */
  private whenPressed(now: number, press: () => void): void {
    const { seen, frames, elapsed } = this;
    if (seen) {
      const nextFrame = frames.find((time) => time > seen.time) ?? elapsed + 1;
      this.settle(Math.min(seen.time + Math.floor((now - seen.at) / seen.halfTick), nextFrame - 1));
    }
    this.rewind(this.settledTime, press);
  }

  /** No key can come for before this time any more, so a crash by then is real. */
  private settle(time: number): void {
    if (!this.seen) return;
    this.settled = Math.max(this.settledTime, time);
    if (this.heldCrash !== undefined && this.heldCrash <= this.settled) this.rewind(this.heldCrash - 1, () => {});
  }

  /** Goes back to a time, does something there, and comes forward again. */
  private rewind(time: number, action: () => void): void {
    const later = this.moments.splice(Math.max(0, this.moments.length - Math.max(0, this.elapsed - time)));
    later[0]?.undo();
    action();
    for (const { now } of later) this.takeHalfTick(now);
    if (later.length > 0) this.rewinds++;
  }
}
