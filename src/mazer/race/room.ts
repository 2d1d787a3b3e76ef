import { type Clock, TickLoop } from '../../core/tick-loop';
import { isSamePlayer } from '../results/player';
import { Cup, type RoomCourse } from './cup';
import { Race, type RaceSettings } from './race';
import type { Entrant, Racer } from './racer';
import type { Replay } from './replay';

/** Ghosts make the field up to this. More would crowd friends off the podium. */
const FULL_FIELD = 4;
/** From the opener's start until the race begins, unless everyone is ready sooner. */
const WAIT_SECONDS = 10;
/** The finish stays in sight this long before the podium covers it. */
const FINISH_MILLISECONDS = 1000;
/** Someone whose connection drops keeps their seat this long, and a race under way waits for them this much longer. */
const AWAY_MILLISECONDS = { seat: 300_000, race: 40_000 };
/** Of the cups that everyone has left, the latest are kept for them to come back to. */
const MOST_EMPTY_CUPS = 3;

export interface RoomSettings extends RaceSettings {
  readonly course: RoomCourse;
}

export interface Member {
  readonly name: string;
  /** It gives the colour. */
  readonly seat: number;
  isReady: boolean;
  /** In the race under way, or else the last. */
  racer?: Racer;
  /** When their connection dropped. */
  awaySince?: number;
}

/** People who race round after round: two at one keyboard, or any number in an arcade. */
export class Room {
  /** Each is called when there is something new to show. */
  readonly listeners = new Set<() => void>();
  phase: 'waiting' | 'racing' | 'finish' = 'waiting';
  /** The one under way, or else the last, until the map is changed. */
  race: Race | undefined;
  cup = new Cup();
  /** Runs to make up a small field with, the first first. A member's screen looks them up whenever this is unset. */
  ghosts: readonly Replay[] | undefined;
  /** Until the race starts. */
  secondsLeft: number | undefined;
  private seated: Member[] = [];
  private readonly loop: TickLoop;

  constructor(
    public settings: RoomSettings,
    private readonly clock: Clock,
  ) {
    this.loop = new TickLoop(clock, () => this.tick());
  }

  /** In the order that they came, with those who may yet come back. */
  get members(): Member[] {
    const now = this.clock.now();
    return this.seated.filter(({ awaySince = now }) => now - awaySince < AWAY_MILLISECONDS.seat);
  }

  get present(): Member[] {
    return this.seated.filter(({ awaySince }) => awaySince === undefined);
  }

  /** Who chooses the maps and starts the races: whoever has been here longest. */
  get opener(): Member | undefined {
    return this.seated.find(({ awaySince }) => awaySince === undefined);
  }

  /** The ghosts that would race now, each in a seat that nobody has. */
  get ghostEntrants(): Required<Entrant>[] {
    const ghosts = (this.ghosts ?? []).slice(0, Math.max(0, FULL_FIELD - this.present.length));
    const seats = this.freeSeats(ghosts.length);
    return ghosts.map((replay, index) => ({ name: replay.player ?? 'Par', seat: seats[index], replay }));
  }

  memberNamed(name: string): Member | undefined {
    return this.members.find((member) => isSamePlayer(member.name, name));
  }

  /** Someone who was away gets their seat back. Anyone else who comes in the middle of a race watches it. */
  join(name: string): Member {
    this.seated = this.members;
    const member = this.memberNamed(name) ?? { name, seat: this.freeSeats(1)[0], isReady: false };
    if (!this.seated.includes(member)) this.seated.push(member);
    if (member.racer) member.racer.excusedUntil = this.race?.time ?? 0;
    member.awaySince = undefined;
    this.setReady(member, false);
    return member;
  }

  leave(member: Member): void {
    this.seated = this.members.filter((other) => other !== member);
    if (member.racer?.isRacing) member.racer.dropped = 'left';
    if (this.seated.length === 0) [this.phase, this.race] = ['waiting', undefined];
    this.setReady(member, false);
  }

  /** Their connection has dropped. */
  holdSeat(member: Member): void {
    member.awaySince = this.clock.now();
    if (member.racer) this.race?.halt(member.racer, member.awaySince, AWAY_MILLISECONDS.race);
    this.setReady(member, false);
  }

  /** Takes those whom the host has removed out of their seats and the tables. */
  setAside(isRemoved: (name: string) => boolean): void {
    const raced = this.race?.players.map(({ name }) => name).filter(isRemoved) ?? [];
    this.cup.setAside = [...this.cup.names.filter(isRemoved), ...raced];
    if (raced.length > 0 && this.phase === 'waiting') this.race = undefined;
    for (const member of this.seated) if (isRemoved(member.name)) this.leave(member);
    this.changed();
  }

  /** The opener starts the race by being ready. */
  setReady(member: Member, isReady: boolean): void {
    member.isReady = isReady && this.phase === 'waiting';
    this.secondsLeft = this.opener?.isReady ? (this.secondsLeft ?? WAIT_SECONDS) : undefined;
    if (this.isAllSet) this.start();
    this.changed();
  }

  /** Nobody is ready for a map that they have not seen. A new map or cup ends the cup that there was. */
  change(settings: Partial<RoomSettings>, cup = this.cup.courses.length > 0 ? new Cup() : this.cup): void {
    if (this.phase !== 'waiting') return;
    [this.settings, this.cup] = [{ ...this.settings, ...settings }, cup];
    [this.race, this.ghosts, this.secondsLeft] = [undefined, undefined, undefined];
    for (const member of this.seated) member.isReady = false;
    this.changed();
  }

  /** Drops the race under way. Nobody scores. */
  abandon(): void {
    [this.phase, this.race, this.secondsLeft] = ['waiting', undefined, undefined];
    this.changed();
  }

  /** Call when a key may have paused the race, or started it. */
  followClock(): void {
    const waiting = this.secondsLeft === undefined ? undefined : 1000;
    const period = { waiting, racing: this.race?.clock.period, finish: FINISH_MILLISECONDS }[this.phase];
    this.loop.setPeriod(period);
  }

  private get isAllSet(): boolean {
    const { present, ghosts, settings } = this;
    const hasField = ghosts !== undefined || settings.isOneKeyboard || present.length >= FULL_FIELD;
    return present.length > 0 && present.every(({ isReady }) => isReady) && hasField;
  }

  private freeSeats(count: number): number[] {
    const seats = Array.from({ length: this.seated.length + count }, (_, seat) => seat);
    const taken = new Set(this.seated.map(({ seat }) => seat));
    return seats.filter((seat) => !taken.has(seat));
  }

  private changed(): void {
    const course = this.cup.next;
    if (course && this.phase === 'waiting') this.settings = { ...this.settings, course };
    this.followClock();
    for (const listener of [...this.listeners]) listener();
  }

  private start(): void {
    const { present } = this;
    if (this.cup.isOver) this.cup = new Cup();
    const race = new Race(this.settings, [...present, ...this.ghostEntrants]);
    for (const member of this.seated) [member.racer, member.isReady] = [race.players[present.indexOf(member)], false];
    [this.phase, this.race, this.secondsLeft] = ['racing', race, undefined];
    // The countdown's first second must be a whole one.
    this.loop.setPeriod(undefined);
  }

  private tick(): void {
    const { race, phase, cup } = this;
    if (phase === 'finish') [this.phase, this.ghosts] = ['waiting', undefined];
    else if (phase === 'racing' && race) {
      if (!race.tick(this.clock.now())) return;
      if (race.isOver) {
        cup.add(race);
        this.phase = 'finish';
      }
    } else if (this.secondsLeft !== undefined && (--this.secondsLeft === 0 || this.isAllSet)) this.start();
    this.changed();
  }
}

/** An arcade's rooms. One lasts while somebody has a seat in it, or may come back to its cup. */
export class Rooms {
  private all: Room[] = [];

  /** `onCall` is told each second while a room counts down to a race, and `onRound` of each round of a cup. */
  constructor(private readonly events: { onCall(): void; onRound(room: Room): void }) {}

  get list(): readonly Room[] {
    const emptyCups = this.all.filter(({ members, cup }) => members.length === 0 && cup.rounds.length > 0 && cup.next);
    this.all = this.all.filter((room) => room.members.length > 0 || emptyCups.slice(-MOST_EMPTY_CUPS).includes(room));
    return this.all;
  }

  /** Those that count down to a race. Every frame of every guest asks. */
  get starting(): Room[] {
    return this.all.filter((room) => room.secondsLeft !== undefined && room.present.length > 1);
  }

  add(room: Room): void {
    if (this.list.includes(room)) return;
    this.all.push(room);
    let { secondsLeft, phase } = room;
    room.listeners.add(() => {
      const [isCalling, hasScored] = [room.secondsLeft !== secondsLeft, room.phase === 'finish' && phase !== 'finish'];
      ({ secondsLeft, phase } = room);
      if (isCalling) this.events.onCall();
      if (hasScored && room.cup.courses.length > 0) this.events.onRound(room);
    });
  }
}
