import { clamp } from '../../core/numbers';
import { everySecond, GameHistory } from './history';
import type { MoveSource, ShownMove } from './move';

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
    this.history = new GameHistory(board.width);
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
    this.checkpoints = everySecond(this.checkpoints);
    this.movesPerCheckpoint *= 2;
  }
}
