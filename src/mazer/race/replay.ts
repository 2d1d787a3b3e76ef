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

/** Feeds recorded turns to a new game. */
export class Playback {
  readonly game: MazerGame;
  private nextTurn = 0;
  private nextDash = 0;

  constructor(readonly replay: Replay) {
    this.game = new MazerGame(replay.board, replay.rules);
  }

  get isOver(): boolean {
    return this.game.ending !== undefined || this.game.ticks >= this.replay.ticks;
  }

  /** Whether the coming tick is part of a dash. */
  get isDashing(): boolean {
    const { dashes = [] } = this.replay;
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
