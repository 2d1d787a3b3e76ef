import { clamp } from '../../core/numbers';
import type { MoveSource, ShownMove } from './move';
import { framesOfMove, type ShowFrame, stillFrame } from './pace';
import { Timeline } from './timeline';

/** Moves a second, or the show's own pace, which averages about four. */
const SPEEDS = [1, 2, 5, 'show', 10, 20, 100, 500, 2000, 10_000] as const;
export type ShowSpeed = (typeof SPEEDS)[number];

/** Up to this even speed each tick is one move; beyond it, several. */
const FRAME_RATE = 20;
/** A flash is two changes, so a picture that changes so often flashes less than three times a second. */
const FLASH_SAFE_RATE = 5;
/** A level of at most this size never scrolls. */
const LARGEST_STILL_LEVEL = 10;
/** On a level of at most this size, a single step changes half of the picture. */
const LARGEST_TINY_LEVEL = 2;
/** A long jump is made in slices of this many moves, so that keys are still heard. */
const MOVES_A_SLICE = 100_000;
const STILL = [stillFrame(200)];

/** A game being watched: how fast it runs, and which frame of which move is due. It needs no screen. */
export class ShowPlayback {
  readonly timeline: Timeline;
  isPaused = false;
  /** The ending is one step beyond the last move. */
  isAtEnding = false;
  private isOnNewLevel = false;
  private frames: readonly ShowFrame[] = STILL;
  /** During a jump: whether a move is the one sought. */
  private goal: ((move: ShownMove) => boolean) | undefined;

  constructor(
    source: MoveSource,
    public speed: ShowSpeed = 'show',
  ) {
    this.timeline = new Timeline(source);
    this.loadFrames();
  }

  get frame(): ShowFrame {
    return this.frames[0];
  }

  /** The latest move whose result the viewer has seen. */
  get shown(): ShownMove {
    return this.frame.isSuspense ? this.timeline.previous : this.timeline.move;
  }

  get isJumping(): boolean {
    return this.goal !== undefined;
  }

  /** Moves go by too fast for colours to follow them. */
  get isRushing(): boolean {
    return this.isJumping || (!this.isPaused && this.speed !== 'show' && this.speed > FLASH_SAFE_RATE);
  }

  /** Milliseconds until `tick` is due, or `undefined` while nothing moves. */
  get delay(): number | undefined {
    if (this.goal) return 10;
    if (this.isPaused || this.isAtEnding) return undefined;
    if (this.speed === 'show') return this.frame.milliseconds;
    return this.timeline.isOver ? 1000 : 1000 / this.frameRate(this.speed);
  }

  tick(): void {
    const { timeline, speed } = this;
    if (this.goal) this.seek(this.goal);
    else if (this.frames.length > 1) this.frames = this.frames.slice(1);
    else if (timeline.isOver) this.isAtEnding = true;
    else this.advance(speed === 'show' || !this.skipsMoves(speed) ? 1 : speed / this.frameRate(speed));
  }

  /** Makes so many moves, or as many as are left. */
  private advance(moves: number): void {
    const { timeline } = this;
    const { level } = timeline.move;
    timeline.stepUntil(() => false, moves);
    this.isOnNewLevel = timeline.move.level !== level;
    this.loadFrames();
  }

  play(): void {
    this.isPaused = false;
    this.goal = undefined;
  }

  pause(): void {
    this.isPaused = true;
    this.goal = undefined;
  }

  togglePause(): void {
    if (this.isPaused && !this.goal) this.play();
    else this.pause();
  }

  restart(): void {
    this.goTo(0);
    this.isPaused = false;
    this.loadFrames();
  }

  changeSpeed(by: number): void {
    this.speed = SPEEDS[clamp(SPEEDS.indexOf(this.speed) + by, 0, SPEEDS.length - 1)];
    this.frames = STILL;
  }

  stepForward(): void {
    this.goTo(this.shown.number + 1);
  }

  stepBack(): void {
    this.goTo(this.shown.number - Number(!this.isAtEnding));
  }

  /** Pauses on a move. Past the last one is the ending. */
  goTo(number: number): void {
    this.stopAnimation();
    this.timeline.skipToward(number);
    if (this.timeline.move.number < number) this.seek((move) => move.number >= number);
  }

  /** Pauses on the next move of a kind, or at the ending if there is none. */
  jumpTo(isSought: (move: ShownMove) => boolean): void {
    const isUnderWay = this.shown !== this.timeline.move && isSought(this.timeline.move);
    this.stopAnimation();
    if (!isUnderWay) this.seek(isSought);
  }

  private skipsMoves(speed: number): boolean {
    return speed > (this.timeline.source.board.width > LARGEST_TINY_LEVEL ? FRAME_RATE : FLASH_SAFE_RATE);
  }

  /** Where each frame could be a wholly new picture, there are fewer of them. */
  private frameRate(speed: number): number {
    const { width } = this.timeline.source.board;
    const mayScroll = speed > FRAME_RATE && width > LARGEST_STILL_LEVEL;
    return Math.min(
      speed,
      this.isOnNewLevel || mayScroll || width <= LARGEST_TINY_LEVEL ? FLASH_SAFE_RATE : FRAME_RATE,
    );
  }

  private stopAnimation(): void {
    this.pause();
    this.frames = STILL;
    this.isAtEnding = false;
  }

  private seek(goal: (move: ShownMove) => boolean): void {
    const { timeline } = this;
    const wasOver = timeline.isOver;
    const hasStopped = timeline.stepUntil(goal, MOVES_A_SLICE);
    this.goal = hasStopped ? undefined : goal;
    this.isAtEnding = wasOver || (timeline.isOver && !goal(timeline.move));
  }

  private loadFrames(): void {
    const { move, previous, history } = this.timeline;
    this.frames = this.speed === 'show' ? framesOfMove(move, previous, history.lull) : STILL;
  }
}
