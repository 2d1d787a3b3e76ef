import type { Board } from '../../core/board';
import { clamp } from '../../core/numbers';
import { Action } from '../rules/action';
import { foeOf, isEvent, type MoveSource, type ShownMove } from './move';

const TRAIL_STEPS = 5;

/** What the viewer remembers of the game so far. Its size is bounded, however long the game. */
export class GameHistory {
  lastEvent: ShownMove | undefined;
  /** The last few cells that he walked through, ending with the one that he is on. */
  trail: number[] = [];
  facesLeft = false;
  /** Moves since the last event. */
  lull = 0;
  /** How often each `Action` was taken. */
  actions: number[] = new Array(Action.Warp + 1).fill(0);
  private level = 0;

  add(move: ShownMove, board: Board): void {
    const { number, level, position, action } = move;
    if (level !== this.level) [this.level, this.trail] = [level, []];
    this.walkTo(position, board);
    if (number === 0) return;
    if (action !== undefined) this.actions[action]++;
    const foe = move.earlierLosses ? foeOf(move) : undefined;
    if (foe) this.actions[foe.lost] += move.earlierLosses ?? 0;
    this.lull = isEvent(move) ? 0 : this.lull + 1;
    if (isEvent(move)) this.lastEvent = move;
  }

  copy(): GameHistory {
    return Object.assign(new GameHistory(), this, { actions: [...this.actions] });
  }

  private walkTo(position: number, board: Board): void {
    const last = this.trail[this.trail.length - 1];
    if (position === last) return;
    if (last !== undefined && board.rowOf(last) === board.rowOf(position)) {
      this.facesLeft = board.columnOf(position) !== (board.columnOf(last) + 1) % board.width;
    }
    this.trail = [...this.trail.slice(-TRAIL_STEPS), position];
  }
}

const CHECKPOINT_BYTES = 32 * 1024 * 1024;

interface Checkpoint {
  readonly goBack: () => void;
  readonly previous: ShownMove;
  readonly history: GameHistory;
}

/**
 * Moves that can be stepped through both ways. Going back replays from the nearest checkpoint. When there are too many
 * checkpoints, every second one is dropped, so memory is bounded however long the game is.
 */
export class Timeline<Source extends MoveSource = MoveSource> {
  history: GameHistory;
  /** The move before the latest. */
  previous: ShownMove;
  private checkpoints: Checkpoint[] = [];
  private movesPerCheckpoint = 256;
  private readonly mostCheckpoints: number;

  constructor(readonly source: Source) {
    const { board, move } = source;
    this.previous = move;
    this.history = new GameHistory();
    this.history.add(move, board);
    this.mostCheckpoints = clamp(Math.floor(CHECKPOINT_BYTES / board.cells.length), 8, 128);
    this.addCheckpoint();
  }

  get move(): ShownMove {
    return this.source.move;
  }

  get isOver(): boolean {
    return this.source.move.outcome !== undefined;
  }

  step(): void {
    if (this.isOver) return;
    const { source } = this;
    this.previous = source.move;
    source.step();
    this.history.add(source.move, source.board);
    if (source.move.number === this.checkpoints.length * this.movesPerCheckpoint) this.addCheckpoint();
  }

  /** Steps until `hasArrived` or the end, but `most` moves at the most. Tells whether it got there. */
  stepUntil(hasArrived: (move: ShownMove) => boolean, most: number): boolean {
    for (let moves = 0; moves < most; moves++) {
      this.step();
      if (this.isOver || hasArrived(this.move)) return true;
    }
    return false;
  }

  /** Goes as near to a move as a checkpoint can take it, and never past it. */
  skipToward(number: number): void {
    const index = clamp(Math.floor(number / this.movesPerCheckpoint), 0, this.checkpoints.length - 1);
    const now = this.move.number;
    if (now <= number && now >= index * this.movesPerCheckpoint) return;
    const { goBack, previous, history } = this.checkpoints[index];
    goBack();
    this.previous = previous;
    this.history = history.copy();
  }

  /** Goes to the moment after a move, or to the end if that comes first. Move 0 is the start. */
  goTo(number: number): void {
    this.skipToward(number);
    while (this.move.number < number && !this.isOver) this.step();
  }

  private addCheckpoint(): void {
    this.checkpoints.push({ goBack: this.source.bookmark(), previous: this.previous, history: this.history.copy() });
    if (this.checkpoints.length <= this.mostCheckpoints) return;
    this.checkpoints = this.checkpoints.filter((_, index) => index % 2 === 0);
    this.movesPerCheckpoint *= 2;
  }
}
