import type { Course } from '../rules/course';
import { type Input, MazerGame, STOP, type TickEvent } from '../rules/game';
import type { Speed } from '../rules/rules';
import type { Dash } from './time';

/** The input taken on a tick, counted from 0. */
export type Turn = readonly [tick: number, input: Input];

export interface Replay extends Course {
  readonly turns: readonly Turn[];
  readonly dashes?: readonly Dash[];
  readonly ticks: number;
  readonly score: number;
  /** What its file says, if that was written when a dash saved no points. */
  readonly storedScore?: number;
  /** These four are only claims: the moves prove none of them. Any may be missing. */
  readonly player?: string;
  readonly speed?: Speed;
  /** YYYY-MM-DD. */
  readonly date?: string;
  readonly pauses?: number;
}

/** The turns that follow a route of one direction a tick. */
export const turnsOf = (route: readonly Input[]): Turn[] =>
  route.map((input, tick): Turn => [tick, input]).filter(([tick, input]) => input !== route[tick - 1]);

/** Feeds recorded turns to a game. */
export class Playback {
  private nextTurn = 0;
  private nextDash = 0;

  constructor(
    readonly replay: Replay,
    readonly game = new MazerGame(replay.board, replay.rules),
  ) {}

  get isOver(): boolean {
    return this.game.ending !== undefined || this.game.ticks >= this.replay.ticks;
  }

  /** Whether the coming tick is part of a dash. */
  get isDashing(): boolean {
    const { dashes } = this.replay;
    if (!dashes) return false;
    while (dashes[this.nextDash]?.[1] < this.game.ticks) this.nextDash++;
    return dashes[this.nextDash]?.[0] <= this.game.ticks;
  }

  /** The input for the coming tick. */
  takeInput(): Input | undefined {
    const turn = this.replay.turns.at(this.nextTurn);
    if (turn?.[0] !== this.game.ticks) return undefined;
    this.nextTurn++;
    return turn[1];
  }

  step(): TickEvent {
    return this.game.step(this.takeInput(), this.isDashing);
  }
}

/** Plays a replay through. Gives how it ended, or how it differs from what it claims. */
export function checkReplay(replay: Replay): { isCleared: boolean; problem?: string } {
  const playback = new Playback(replay);
  let dashesStanding = false;
  while (!playback.isOver) {
    dashesStanding ||= playback.isDashing && playback.game.heading === STOP;
    playback.step();
  }
  const { score, ticks, ending } = playback.game;
  const { storedScore = replay.score } = replay;
  const differs = (how: string) => ({
    isCleared: false,
    problem: `it claims ${storedScore} points in ${replay.ticks} ticks, but ${how}`,
  });
  if (!ending) return differs('the game is not over by then');
  if (score !== replay.score || ticks !== replay.ticks)
    return differs(`its moves give ${score - replay.score + storedScore} in ${ticks}`);
  if (replay.turns.some(([tick]) => tick >= ticks)) return differs('has turns after that');
  if (dashesStanding || replay.dashes?.some(([, last]) => last >= ticks))
    return differs('dashes while it stands still');
  return { isCleared: ending === 'cleared' };
}

export const replayProblem = (replay: Replay): string | undefined => checkReplay(replay).problem;

/** Where the head was, and how many ticks and half ticks had gone by then. */
export interface Waypoint {
  readonly position: number;
  readonly ticks: number;
  readonly time: number;
}

/** Where a run has been, and when it ate and crashed. */
export class Trace {
  /** The start, and then each cell that the head moved to. Across a warp, neighbours here are not neighbours there. */
  readonly path: Waypoint[];
  readonly meals: Waypoint[] = [];
  readonly crashes: Waypoint[] = [];

  constructor(private readonly game: MazerGame) {
    this.path = [{ position: game.head, ticks: 0, time: 0 }];
  }

  /** Call after each tick of the game. */
  note(event: TickEvent): void {
    const here = { position: this.game.head, ticks: this.game.ticks, time: this.game.time };
    if (here.position !== this.path[this.path.length - 1].position) this.path.push(here);
    if (event === 'ate') this.meals.push(here);
    if (event === 'hit-wall') this.crashes.push(here);
  }
}

const traces = new WeakMap<Replay, Trace>();

/** A replay is played through once, however often it is raced. */
export function traceOf(replay: Replay): Trace {
  const known = traces.get(replay);
  if (known) return known;
  const playback = new Playback(replay);
  const trace = new Trace(playback.game);
  while (!playback.isOver) trace.note(playback.step());
  traces.set(replay, trace);
  return trace;
}
