import type { Board } from '../../core/board';
import { Action } from '../rules/action';
import { foeOf, isEvent, type ShownMove } from './move';

const RECENT_EVENTS = 32;
const RECENT_LEVELS = 48;
const TRAIL_STEPS = 5;
/** A heat map has at most so many squares each way. On a larger level, several cells share one. */
const HEAT_SIZE = 20;

/** Mario's time on one level. */
export interface LevelVisit {
  readonly level: number;
  /** How many moves he made in each square of the heat map, row after row. */
  readonly heat: Uint32Array;
  moves: number;
  exit?: 'boss' | 'pipe';
}

export const everySecond = <T>(items: readonly T[]): T[] => items.filter((_, index) => index % 2 === 0);

function keepLast<T>(items: T[], item: T, most: number): void {
  if (items.push(item) > most) items.shift();
}

/** What the viewer remembers of the game so far. Its size is bounded, however long the game. Lists run oldest first. */
export class GameHistory {
  events: ShownMove[] = [];
  visits: LevelVisit[] = [];
  /** The last few cells that he walked through, ending with the one that he is on. */
  trail: number[] = [];
  facesLeft = false;
  /** Moves since the last event. */
  lull = 0;
  /** How often each `Action` was taken. */
  actions: number[] = new Array(Action.Warp + 1).fill(0);
  livesLost = 0;
  livesEarned = 0;
  readonly heatSize: number;

  constructor(private readonly size: number) {
    this.heatSize = Math.min(size, HEAT_SIZE);
  }

  add(move: ShownMove, board: Board): void {
    const { number, level, position, action, livesGained } = move;
    if (this.visits.at(-1)?.level !== level) {
      keepLast(this.visits, { level, heat: new Uint32Array(this.heatSize ** 2), moves: 0 }, RECENT_LEVELS);
      this.trail = [];
    }
    this.walkTo(position, board);
    if (number === 0) return;

    const visit = this.visits[this.visits.length - 1];
    visit.moves++;
    visit.heat[this.heatSquare(position, board)]++;
    if (action === Action.BeatBoss) visit.exit = 'boss';
    if (action === Action.Warp) visit.exit = 'pipe';
    if (action !== undefined) this.actions[action]++;
    const foe = move.earlierLosses ? foeOf(move) : undefined;
    if (foe) this.actions[foe.lost] += move.earlierLosses ?? 0;
    if (livesGained > 0) this.livesEarned += livesGained;
    else this.livesLost -= livesGained;
    this.lull = isEvent(move) ? 0 : this.lull + 1;
    if (isEvent(move)) keepLast(this.events, move, RECENT_EVENTS);
  }

  copy(): GameHistory {
    const { events, visits, trail, actions } = this;
    // Only the last visit still changes, so the others are shared.
    const open = visits.slice(-1).map((visit) => ({ ...visit, heat: visit.heat.slice() }));
    return Object.assign(new GameHistory(this.size), this, {
      events: [...events],
      visits: [...visits.slice(0, -1), ...open],
      trail: [...trail],
      actions: [...actions],
    });
  }

  private walkTo(position: number, board: Board): void {
    const last = this.trail[this.trail.length - 1];
    if (position === last) return;
    if (last !== undefined && board.rowOf(last) === board.rowOf(position)) {
      this.facesLeft = board.columnOf(position) !== (board.columnOf(last) + 1) % board.width;
    }
    keepLast(this.trail, position, TRAIL_STEPS + 1);
  }

  private heatSquare(position: number, board: Board): number {
    const { heatSize, size } = this;
    const row = Math.floor((board.rowOf(position) * heatSize) / size);
    return row * heatSize + Math.floor((board.columnOf(position) * heatSize) / size);
  }
}
