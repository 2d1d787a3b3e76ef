import { clamp } from '../../core/numbers';
import type { MoveSource, ShownMove } from './move';
import { everySecond, Story } from './story';

const CHECKPOINT_BYTES = 32 * 1024 * 1024;

interface Checkpoint {
  readonly goBack: () => void;
  readonly previous: ShownMove;
  readonly story: Story;
}

/**
 * Moves that can be wound both ways. Going back replays from the nearest checkpoint. When there are too many
 * checkpoints, every second one is dropped, so memory is bounded however long the game is.
 */
export class Timeline<Source extends MoveSource = MoveSource> {
  story: Story;
  /** The move before the latest. */
  previous: ShownMove;
  private checkpoints: Checkpoint[] = [];
  private movesPerCheckpoint = 256;
  private readonly mostCheckpoints: number;

  constructor(readonly source: Source) {
    const { board, move } = source;
    this.previous = move;
    this.story = new Story(board.width);
    this.story.add(move, board);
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
    this.story.add(source.move, source.board);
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
    const { goBack, previous, story } = this.checkpoints[index];
    goBack();
    this.previous = previous;
    this.story = story.copy();
  }

  /** Goes to the moment after a move, or to the end if that comes first. Move 0 is the start. */
  goTo(number: number): void {
    this.skipToward(number);
    while (this.move.number < number && !this.isOver) this.step();
  }

  private addCheckpoint(): void {
    this.checkpoints.push({ goBack: this.source.bookmark(), previous: this.previous, story: this.story.copy() });
    if (this.checkpoints.length <= this.mostCheckpoints) return;
    this.checkpoints = everySecond(this.checkpoints);
    this.movesPerCheckpoint *= 2;
  }
}
