import type { MazerGame, TickEvent } from '../rules/game';
import { Playback, type Replay } from './replay';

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
  /** In half ticks, at the last tick. */
  time = 0;

  constructor(private readonly game: MazerGame) {
    this.path = [{ position: game.head, ticks: 0, time: 0 }];
  }

  /** Call after each tick of the game. */
  note(event: TickEvent, wasDashed: boolean): void {
    this.time += wasDashed ? 1 : 2;
    const here = { position: this.game.head, ticks: this.game.ticks, time: this.time };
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
  while (!playback.isOver) {
    const { isDashing } = playback;
    trace.note(playback.step(), isDashing);
  }
  traces.set(replay, trace);
  return trace;
}
