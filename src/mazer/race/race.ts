import type { Course } from '../rules/course';
import { type Input, STOP } from '../rules/game';
import type { Speed } from '../rules/rules';
import { RaceClock } from './race-clock';
import { type Entrant, Racer } from './racer';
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
  /** All the players are here: the race can be paused, starts when all have steered, and ends with its winner. */
  readonly isOneKeyboard: boolean;
}

export interface RacePlace {
  readonly racer: Racer;
  /** From 1. Racers who are level share it. */
  readonly rank: number;
}

/** Lowest figures first, where the first that differs decides. Those who are level share a rank. */
export function ranked<Item>(
  items: readonly Item[],
  figuresOf: (item: Item) => number[],
): { item: Item; rank: number }[] {
  const compare = (one: number[], other: number[]) => one.reduce((order, figure, at) => order || figure - other[at], 0);
  const field = items.map((item) => ({ item, figures: figuresOf(item), rank: 1 }));
  field.sort((one, other) => compare(one.figures, other.figures));
  for (const [index, place] of field.entries()) {
    const above = field[index - 1];
    place.rank = above && compare(above.figures, place.figures) === 0 ? above.rank : index + 1;
  }
  return field;
}

/**
 * Runs of one course on one clock: a solo game has one player, versus two, a room many, and a replay none. Each racer
 * has their own food, so none can touch another.
 */
export class Race {
  racers: readonly Racer[];
  readonly players: readonly Racer[];
  readonly clock: RaceClock;
  readonly isSolo: boolean;
  /** In half ticks. */
  time = 0;
  isOver = false;
  /** Every screen asks at every tick. */
  private knownPlaces: readonly RacePlace[] | undefined;
  private winningTime = Infinity;

  constructor(
    readonly settings: RaceSettings,
    entrants: readonly Entrant[],
  ) {
    this.isSolo = settings.isOneKeyboard && entrants.filter(({ replay }) => !replay).length < 2;
    this.racers = entrants.map((entrant) => new Racer(entrant, settings.course, settings.snakeLength, this.isSolo));
    this.players = this.racers.filter(({ run }) => run);
    this.clock = new RaceClock(settings.speed, this.isSolo ? 'first key' : 'countdown');
  }

  /** Two players share the screen. */
  get isVersus(): boolean {
    return this.settings.isOneKeyboard && !this.isSolo;
  }

  get places(): readonly RacePlace[] {
    this.knownPlaces ??= ranked(this.racers, ({ standing }) => standing).map(({ item, rank }) => ({
      racer: item,
      rank,
    }));
    return this.knownPlaces;
  }

  /** At most so many places, in order, with a racer's own among them and more ahead of it than behind. */
  placesNear(racer: Racer, count: number): RacePlace[] {
    const { places } = this;
    const own = places.findIndex((place) => place.racer === racer);
    const first = Math.max(0, Math.min(own - (count >> 1), places.length - count));
    return places.slice(first, first + count);
  }

  rankOf(racer: Racer): number {
    return this.placesNear(racer, 1)[0].rank;
  }

  /** A racer who has cleared the map earns a point for each racer behind them. */
  pointsOf(racer: Racer): number {
    const own = this.rankOf(racer);
    return racer.finishTime === undefined ? 0 : this.places.filter(({ rank }) => rank > own).length;
  }

  /** The milliseconds that are left, once a player has cleared the map. */
  get timeLeft(): number | undefined {
    const first = this.milliseconds(this.winningTime);
    const grace = this.settings.isOneKeyboard ? 0 : Math.max(LEAST_GRACE_MILLISECONDS, first / 2);
    return first === Infinity ? undefined : first + grace - this.milliseconds(this.time);
  }

  /** The milliseconds for which a player who stands still may go on doing so. */
  timeToMove({ run, isRacing, excusedUntil }: Racer): number {
    if (!run || !isRacing || this.settings.isOneKeyboard || run.game.heading !== STOP) return Infinity;
    return (
      STALL_MILLISECONDS -
      this.milliseconds(this.time - Math.max(excusedUntil, run.trace.path[run.trace.path.length - 1].time))
    );
  }

  milliseconds(halfTicks: number): number {
    return halfTicks * halfTickMilliseconds(this.settings.speed);
  }

  /** Puts these ghosts beside the first racer, in place of any others. Each is where it would have been by now. */
  setGhosts(entrants: readonly Entrant[]): void {
    const [first, ...old] = this.racers;
    const ghosts = entrants.map((entrant) => {
      const kept = old.find(({ runner, name }) => runner.replay === entrant.replay && name === entrant.name);
      return kept ?? new Racer(entrant, this.settings.course, this.settings.snakeLength);
    });
    for (const { runner } of ghosts) if (runner instanceof Ghost) runner.runToTime(this.time);
    this.racers = [first, ...ghosts];
  }

  /** Nobody can steal a start: a key in the countdown waits for it. */
  steer(racer: Racer, input: Input, now: number): void {
    const { clock } = this;
    if (this.isOver || clock.isPaused || !racer.isRacing) return;
    racer.opening = input;
    const areAllSet = () => this.players.every(({ opening, isRacing }) => opening !== undefined || !isRacing);
    if (this.settings.isOneKeyboard && areAllSet()) clock.go();
    this.takeOpenings(now);
  }

  /** Stops the snake of someone who cannot see it, and does not count so many milliseconds as standing still. */
  halt(racer: Racer, now: number, excused = 0): void {
    if ((racer.waitingTurn ?? racer.runner.game.heading) !== STOP) this.steer(racer, STOP, now);
    if (excused > 0) racer.excusedUntil = this.time + excused / this.milliseconds(1);
  }

  dash(racer: Racer, now: number): void {
    if (!this.clock.isPaused && !this.isOver && racer.isRacing) racer.run?.dash(now);
  }

  /** Nobody should come back from a pause at twice the speed. */
  resume(): void {
    for (const { run } of this.players) run?.endDash();
    this.clock.resume();
  }

  /** Call once every `clock.period`. Tells whether there is anything new to show. */
  tick(now: number): boolean {
    if (this.isOver) return false;
    this.knownPlaces = undefined;
    if (!this.clock.tick()) {
      this.takeOpenings(now);
      return true;
    }
    this.time++;
    let hasMoved = !this.isSolo && this.time % 2 === 0;
    for (const racer of this.racers.filter(({ isRacing }) => isRacing)) {
      const { runner } = racer;
      const { rewinds } = runner;
      const hasTicked = runner instanceof Ghost ? runner.runToTime(this.time) : runner.advance(now);
      if (hasTicked || runner.rewinds !== rewinds) hasMoved = true;
      if (this.timeToMove(racer) <= 0) racer.dropped = 'stalled';
    }
    this.winningTime = Math.min(...this.players.map(({ finishTime = Infinity }) => finishTime));
    const awaited = this.players.length > 0 ? this.players : this.racers.slice(0, 1);
    if ((this.timeLeft ?? 1) <= 0 || !awaited.some(({ isRacing }) => isRacing)) this.end();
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
    if (!this.clock.isRunning) return;
    for (const racer of this.players) {
      if (racer.opening !== undefined) racer.run?.steer(racer.opening, now);
      racer.opening = undefined;
    }
  }
}
