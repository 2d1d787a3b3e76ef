import type { Course } from '../rules/course';
import type { Input } from '../rules/game';
import type { Speed } from '../rules/rules';
import { RaceClock } from '../run/race-clock';
import { Run } from '../run/run';

/** The two players are noughts and crosses, which can be told apart without colour. */
export const SIDES = ['O', 'X'] as const;
export type Side = (typeof SIDES)[number];

export const opponentOf = (side: Side): Side => (side === 'O' ? 'X' : 'O');

export const bySide = <T>(make: (side: Side) => T): Record<Side, T> => ({ O: make('O'), X: make('X') });

/** Who won, or why nobody did. */
export type Verdict = Side | 'dead-heat' | 'both-out';

/** One race: two runs of the same course on one clock. Each has its own food, so neither can touch the other. */
export class Round {
  readonly runs: Record<Side, Run>;
  readonly clock: RaceClock;
  /** After each half tick, how much more food O had eaten than X. */
  readonly leads: number[] = [];
  verdict: Verdict | undefined;
  /** The last key that each side pressed in the countdown. */
  private openings: Partial<Record<Side, Input>> = {};

  constructor(
    readonly course: Course,
    snakeLength: number,
    speed: Speed,
  ) {
    this.runs = bySide(() => new Run(course, snakeLength));
    this.clock = new RaceClock(speed, 'countdown');
  }

  /** In half ticks. */
  get time(): number {
    return this.leads.length;
  }

  /** The turn that a side has typed and that has not been taken yet. */
  waitingTurn(side: Side): Input | undefined {
    return this.openings[side] ?? this.runs[side].waitingTurn;
  }

  /** Why a side can no longer clear the map, if it cannot. */
  downfallOf(side: Side): 'no-lives' | 'no-score' | 'shut-out' | undefined {
    const { ending } = this.runs[side].game;
    if (ending) return ending === 'cleared' ? undefined : ending;
    return this.runs[side].isShutOut ? 'shut-out' : undefined;
  }

  /** Nobody can steal a start: a key in the countdown waits for it, and only both sides together cut it short. */
  steer(side: Side, input: Input, now: number): void {
    if (this.verdict || this.clock.isPaused) return;
    if (this.clock.count === 0) this.runs[side].steer(input, now);
    else this.openings[side] = input;
    if (SIDES.every((one) => this.openings[one] !== undefined || this.downfallOf(one))) this.clock.go();
    this.takeOpenings(now);
  }

  dash(side: Side): void {
    if (this.clock.isRunning) this.runs[side].dash();
  }

  /** Call once every `clock.period`. */
  tick(now: number): void {
    if (this.verdict) return;
    if (!this.clock.tick()) {
      for (const side of SIDES) this.runs[side].endDash();
      this.takeOpenings(now);
      return;
    }
    for (const side of SIDES) if (!this.downfallOf(side)) this.runs[side].advance(now);
    this.leads.push(this.runs.O.game.eaten - this.runs.X.game.eaten);
    const finishers = SIDES.filter((side) => this.runs[side].game.ending === 'cleared');
    if (finishers.length > 0) this.verdict = finishers.length === 1 ? finishers[0] : 'dead-heat';
    else if (SIDES.every((side) => this.downfallOf(side))) this.verdict = 'both-out';
  }

  private takeOpenings(now: number): void {
    if (this.clock.count > 0) return;
    for (const side of SIDES) if (side in this.openings) this.runs[side].steer(this.openings[side], now);
    this.openings = {};
  }
}
