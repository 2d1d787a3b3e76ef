import type { Course } from '../rules/course';
import { type Input, STOP } from '../rules/game';
import type { Speed } from '../rules/rules';
import { LaggedRun } from '../run/lagged-run';
import { RaceClock } from '../run/race-clock';
import type { Replay } from '../run/replay';
import { Ghost } from '../run/runner';
import { halfTickMilliseconds } from '../run/time';

/** Once a player has cleared the map, the others have half as long again, and at least this. */
const LEAST_GRACE_MILLISECONDS = 20_000;
/** A player who stands still for this long is taken to have gone. */
const STALL_MILLISECONDS = 20_000;

export interface Entrant {
  readonly name: string;
  /** From 0. It gives the colour. */
  readonly seat: number;
  /** A ghost's. */
  readonly replay?: Replay;
}

export interface RaceSettings {
  readonly course: Course;
  readonly speed: Speed;
  readonly snakeLength: number;
  /** Both players are here and can see each other: the race ends with its winner, and starts when both have steered. */
  readonly isOneKeyboard: boolean;
}

export type Downfall = 'no-lives' | 'no-score' | 'shut-out' | 'left' | 'stalled' | 'too-slow';

export class Racer {
  readonly name: string;
  readonly seat: number;
  readonly runner: LaggedRun | Ghost;
  /** The last key that was pressed in the countdown. */
  opening: Input | undefined;
  /** Why the race has gone on without them, if it is not by the rules. */
  dropped: Downfall | undefined;

  constructor({ name, seat, replay }: Entrant, { course, snakeLength }: RaceSettings) {
    [this.name, this.seat] = [name, seat];
    this.runner = replay ? new Ghost(replay, snakeLength) : new LaggedRun(course, snakeLength);
  }

  /** A ghost has none. */
  get run(): LaggedRun | undefined {
    return this.runner instanceof LaggedRun ? this.runner : undefined;
  }

  get isRacing(): boolean {
    return !this.dropped && !(this.run ? this.run.isDone : this.runner.isOut);
  }

  /** In half ticks, if they have cleared the map. */
  get finishTime(): number | undefined {
    const { game, trace } = this.runner;
    return !this.isRacing && !this.dropped && game.ending === 'cleared' ? trace.time : undefined;
  }

  get downfall(): Downfall | undefined {
    const { ending } = this.runner.game;
    if (this.isRacing || this.dropped) return this.dropped;
    return ending === 'cleared' ? undefined : (ending ?? 'shut-out');
  }

  /** The turn that has been typed and not taken yet. */
  get waitingTurn(): Input | undefined {
    return this.opening ?? this.run?.waitingTurn;
  }
}

export interface RacePlace {
  readonly racer: Racer;
  /** From 1. Racers who are level share it. */
  readonly rank: number;
}

/** For sorting: those who have cleared, by time, and then by food eaten and who got there first. Those who are out come last. */
function aheadFirst(one: Racer, other: Racer): number {
  const merits = ({ finishTime, downfall, runner: { game, trace } }: Racer) => [
    finishTime ?? Number.MAX_SAFE_INTEGER,
    Number(downfall !== undefined),
    -game.eaten,
    trace.meals.at(-1)?.time ?? 0,
  ];
  const theirs = merits(other);
  return merits(one).reduce((order, merit, index) => order || merit - theirs[index], 0);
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
    this.racers = entrants.map((entrant) => new Racer(entrant, settings));
    this.clock = new RaceClock(settings.speed, 'countdown');
  }

  get players(): Racer[] {
    return this.racers.filter(({ run }) => run);
  }

  get places(): RacePlace[] {
    const order = this.racers.toSorted(aheadFirst);
    return order.map((racer) => ({ racer, rank: 1 + order.findIndex((other) => aheadFirst(other, racer) === 0) }));
  }

  /** The milliseconds that are left, once a player has cleared the map. */
  get timeLeft(): number | undefined {
    const first = Math.min(...this.players.map(({ finishTime }) => this.milliseconds(finishTime ?? Infinity)));
    const grace = this.settings.isOneKeyboard ? 0 : Math.max(LEAST_GRACE_MILLISECONDS, first / 2);
    return first === Infinity ? undefined : first + grace - this.milliseconds(this.time);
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
      if (this.isStalled(racer)) racer.dropped = 'stalled';
    }
    if ((this.timeLeft ?? 1) <= 0 || !this.players.some(({ isRacing }) => isRacing)) this.end();
    return hasMoved || this.isOver;
  }

  private isStalled({ run, isRacing }: Racer): boolean {
    if (!run || !isRacing || this.settings.isOneKeyboard || run.game.heading !== STOP) return false;
    return this.milliseconds(this.time - run.trace.path[run.trace.path.length - 1].time) >= STALL_MILLISECONDS;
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
