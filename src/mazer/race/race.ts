import type { Course } from '../rules/course';
import { type Input, STOP } from '../rules/game';
import type { Speed } from '../rules/rules';
import { RaceClock } from './race-clock';
import { aheadFirst, type Entrant, Racer } from './racer';
import { Ghost } from './runner';
import { halfTickMilliseconds } from './time';

/** Once a player has cleared the map, the others have half as long again, and at least this. */
const LEAST_GRACE_MILLISECONDS = 20_000;
/** A player who stands still for this long is taken to have gone. */
const STALL_MILLISECONDS = 20_000;

export interface RaceSettings {
  readonly course: Course;
  readonly speed: Speed;
  readonly snakeLength: number;
  /** Both players are here and can see each other: the race ends with its winner, and starts when both have steered. */
  readonly isOneKeyboard: boolean;
}

export interface RacePlace {
  readonly racer: Racer;
  /** From 1. Racers who are level share it. */
  readonly rank: number;
}

/** Runs of one course on one clock. Each racer has their own food, so none can touch another. */
export class Race {
  readonly racers: readonly Racer[];
  readonly clock: RaceClock;
  /** In half ticks. */
  time = 0;
  isOver = false;

  constructor(
    readonly settings: RaceSettings,
    entrants: readonly Entrant[],
  ) {
    this.racers = entrants.map((entrant) => new Racer(entrant, settings.course, settings.snakeLength));
    this.clock = new RaceClock(settings.speed, 'countdown');
  }

  get players(): Racer[] {
    return this.racers.filter(({ run }) => run);
  }

  get places(): RacePlace[] {
    return this.racers.toSorted(aheadFirst).map((racer) => ({ racer, rank: this.rankOf(racer) }));
  }

  rankOf(racer: Racer): number {
    return 1 + this.racers.filter((other) => aheadFirst(other, racer) < 0).length;
  }

  /** The milliseconds that are left, once a player has cleared the map. */
  get timeLeft(): number | undefined {
    const first = Math.min(...this.players.map(({ finishTime }) => this.milliseconds(finishTime ?? Infinity)));
    const grace = this.settings.isOneKeyboard ? 0 : Math.max(LEAST_GRACE_MILLISECONDS, first / 2);
    return first === Infinity ? undefined : first + grace - this.milliseconds(this.time);
  }

  /** The milliseconds for which a player who stands still may go on doing so. */
  timeToMove({ run, isRacing }: Racer): number {
    if (!run || !isRacing || this.settings.isOneKeyboard || run.game.heading !== STOP) return Infinity;
    return STALL_MILLISECONDS - this.milliseconds(this.time - run.trace.path[run.trace.path.length - 1].time);
  }

  milliseconds(halfTicks: number): number {
    return halfTicks * halfTickMilliseconds(this.settings.speed);
  }

  /** A racer who has cleared the map earns a point for each racer behind them. */
  pointsOf(racer: Racer): number {
    return racer.finishTime === undefined ? 0 : this.racers.filter((other) => aheadFirst(racer, other) < 0).length;
  }

  /** Nobody can steal a start: a key in the countdown waits for it. */
  steer(racer: Racer, input: Input, now: number): void {
    const { clock } = this;
    if (this.isOver || clock.isPaused || !racer.isRacing) return;
    if (clock.count === 0) racer.run?.steer(input, now);
    else racer.opening = input;
    const areAllSet = this.players.every(({ opening, isRacing }) => opening !== undefined || !isRacing);
    if (areAllSet && this.settings.isOneKeyboard) clock.go();
    this.takeOpenings(now);
  }

  dash(racer: Racer, now: number): void {
    if (this.clock.isRunning && !this.isOver && racer.isRacing) racer.run?.dash(now);
  }

  /** Call once every `clock.period`. Tells whether there is anything new to show. */
  tick(now: number): boolean {
    if (this.isOver) return false;
    if (!this.clock.tick()) {
      for (const { run } of this.players) run?.endDash();
      this.takeOpenings(now);
      return true;
    }
    this.time++;
    let hasMoved = this.time % 2 === 0;
    for (const racer of this.racers.filter(({ isRacing }) => isRacing)) {
      const { runner } = racer;
      if (runner instanceof Ghost ? runner.runToTime(this.time) : runner.advance(now)) hasMoved = true;
      if (this.timeToMove(racer) <= 0) racer.dropped = 'stalled';
    }
    if ((this.timeLeft ?? 1) <= 0 || !this.players.some(({ isRacing }) => isRacing)) this.end();
    return hasMoved || this.isOver;
  }

  /** Nobody waits for a ghost, whose time is known. */
  private end(): void {
    this.isOver = true;
    for (const racer of this.racers.filter(({ isRacing }) => isRacing)) {
      if (racer.runner instanceof Ghost) racer.runner.runToTime(Infinity);
      else racer.dropped = 'too-slow';
    }
  }

  private takeOpenings(now: number): void {
    if (this.clock.count > 0) return;
    for (const racer of this.players) {
      if (racer.opening !== undefined) racer.run?.steer(racer.opening, now);
      racer.opening = undefined;
    }
  }
}
