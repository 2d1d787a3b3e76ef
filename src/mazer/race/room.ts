import { type Clock, TickLoop } from '../../core/tick-loop';
import type { MapOptions } from '../map/generate/generate';
import { playerKey } from '../results/player';
import type { Course } from '../rules/course';
import { Race, type RaceSettings } from './race';
import type { Entrant, Racer } from './racer';
import type { Replay } from './replay';

export const SEATS = 8;
/** Ghosts make the field up to this. More would crowd friends off the podium. */
const FULL_FIELD = 4;
/** From the first player being ready until the race starts without those who are not. */
const WAIT_SECONDS = 10;
/** The finish stays in sight this long before the podium covers it. */
const FINISH_MILLISECONDS = 1000;

export interface RoomSettings extends RaceSettings {
  /** With its file or its seed, by which the next map is found. */
  readonly course: Course & { readonly path?: string; readonly maze?: MapOptions };
}

export interface Member {
  readonly name: string;
}

/** People who race round after round: two at one keyboard, or up to eight in an arcade. Nothing of it is stored. */
export class Room {
  readonly seats: (Member | undefined)[] = Array(SEATS).fill(undefined);
  /** Each is called when there is something new to show. */
  readonly listeners = new Set<() => void>();
  phase: 'waiting' | 'racing' | 'finish' = 'waiting';
  /** The one under way, or else the last on this course. */
  race: Race | undefined;
  rounds = 0;
  /** Runs to fill empty seats with, the first first. A member's screen looks them up whenever this is unset. */
  ghosts: readonly Replay[] | undefined;
  /** Until the race starts without those who are not ready. */
  secondsLeft: number | undefined;
  private readonly ready = new Set<Member>();
  private readonly points = new Map<string, number>();
  private racers = new Map<Member, Racer>();
  private readonly loop: TickLoop;

  constructor(
    public settings: RoomSettings,
    private readonly clock: Clock,
  ) {
    this.loop = new TickLoop(clock, () => this.tick());
  }

  get members(): Member[] {
    return this.seats.filter((member) => member !== undefined);
  }

  /** It has a free seat, and somebody to race. */
  get isOpen(): boolean {
    return this.members.length > 0 && this.members.length < SEATS;
  }

  /** The ghosts that would race now, each in a seat that nobody has. */
  get ghostEntrants(): Entrant[] {
    const free = [...this.seats.keys()].filter((seat) => !this.seats[seat]);
    const ghosts = this.settings.isOneKeyboard ? [] : (this.ghosts ?? []);
    const count = Math.max(0, FULL_FIELD - (this.phase === 'racing' ? this.ready.size : this.members.length));
    return ghosts
      .slice(0, count)
      .flatMap((replay, index) =>
        index < free.length ? [{ name: replay.player ?? 'Par', seat: free[index], replay }] : [],
      );
  }

  isReady(member: Member): boolean {
    return this.ready.has(member);
  }

  /** They are kept by name, so they outlast a dropped connection. */
  pointsOf({ name }: Member): number {
    return this.points.get(playerKey(name)) ?? 0;
  }

  racerOf(member: Member): Racer | undefined {
    return this.racers.get(member);
  }

  /** Tells whether there was a seat. Someone who comes in the middle of a race watches it. */
  join(member: Member): boolean {
    const seat = this.seats.indexOf(undefined);
    if (seat < 0) return false;
    this.seats[seat] = member;
    this.changed();
    return true;
  }

  leave(member: Member): void {
    if (!this.seats.includes(member)) return;
    this.seats[this.seats.indexOf(member)] = undefined;
    const racer = this.racerOf(member);
    if (racer?.isRacing) racer.dropped = 'left';
    if (this.members.length === 0) [this.phase, this.race] = ['waiting', undefined];
    this.setReady(member, false);
  }

  setReady(member: Member, isReady: boolean): void {
    if (isReady && this.phase === 'waiting') this.ready.add(member);
    else this.ready.delete(member);
    this.secondsLeft = this.ready.size > 0 ? (this.secondsLeft ?? WAIT_SECONDS) : undefined;
    if (this.isAllSet) this.start();
    this.changed();
  }

  /** Nobody is ready for a map that they have not seen. */
  change(settings: Partial<RoomSettings>): void {
    if (this.phase !== 'waiting') return;
    this.settings = { ...this.settings, ...settings };
    [this.race, this.ghosts, this.secondsLeft] = [undefined, undefined, undefined];
    this.ready.clear();
    this.changed();
  }

  /** Drops the race under way. Nobody scores. */
  abandon(): void {
    [this.phase, this.race] = ['waiting', undefined];
    this.changed();
  }

  /** Call when a key may have paused the race, or started it. */
  followClock(): void {
    const waiting = this.secondsLeft === undefined ? undefined : 1000;
    const period = { waiting, racing: this.race?.clock.period, finish: FINISH_MILLISECONDS }[this.phase];
    this.loop.setPeriod(period);
  }

  private get isAllSet(): boolean {
    const { ready, members, ghosts, settings } = this;
    const hasField = ghosts !== undefined || settings.isOneKeyboard || ready.size >= FULL_FIELD;
    return ready.size > 0 && ready.size === members.length && hasField;
  }

  private changed(): void {
    this.followClock();
    for (const listener of [...this.listeners]) listener();
  }

  private start(): void {
    const players = this.members.filter((member) => this.ready.has(member));
    const entrants = players.map((member) => ({ name: member.name, seat: this.seats.indexOf(member) }));
    this.phase = 'racing';
    const race = new Race(this.settings, [...entrants, ...this.ghostEntrants]);
    this.racers = new Map(players.map((member, index) => [member, race.racers[index]]));
    [this.race, this.secondsLeft] = [race, undefined];
    this.ready.clear();
    // The countdown's first second must be a whole one.
    this.loop.setPeriod(undefined);
  }

  private tick(): void {
    const { race, phase } = this;
    if (phase === 'finish') [this.phase, this.ghosts] = ['waiting', undefined];
    else if (phase === 'racing' && race) {
      if (!race.tick(this.clock.now())) return;
      if (race.isOver) this.score(race);
    } else if (this.secondsLeft !== undefined && (--this.secondsLeft === 0 || this.isAllSet)) this.start();
    this.changed();
  }

  private score(race: Race): void {
    for (const racer of race.players)
      this.points.set(playerKey(racer.name), this.pointsOf(racer) + race.pointsOf(racer));
    this.rounds++;
    this.phase = 'finish';
  }
}
