import { Board } from '../../../core/board';
import { BLANK, MAP_HEIGHT, MAP_WIDTH, START, WALL } from '../../rules/map';
import { rectangle } from './shapes';

const MOST_UNDO_STEPS = 1000;
/** It leaves the largest map 200 steps. */
const MOST_UNDO_CELLS = 16_000_000;

/** A walled yard with the start in its middle. */
export function emptyMap(): Board {
  const board = new Board(MAP_HEIGHT, MAP_WIDTH, BLANK);
  for (const position of rectangle(board, 0, board.cells.length - 1)) board.cells[position] = WALL;
  board.rows[MAP_HEIGHT / 2][MAP_WIDTH / 2] = START;
  return board;
}

/** A map being edited, with its undo history. Each change makes a new board, so old ones can be kept as they are. */
export class Drawing {
  private past: Board[] = [];
  private future: Board[] = [];
  private strokeHasChanged = false;

  constructor(public board: Board) {}

  /** What is painted from here on is one step to undo. */
  beginStroke(): void {
    this.strokeHasChanged = false;
  }

  change(board: Board): void {
    if (board.equals(this.board)) return;
    const steps = Math.min(MOST_UNDO_STEPS, Math.floor(MOST_UNDO_CELLS / board.cells.length));
    if (!this.strokeHasChanged) this.past = [...this.past.slice(1 - steps), this.board];
    this.strokeHasChanged = true;
    this.future = [];
    this.board = board;
  }

  undo(): boolean {
    return this.travel(this.past, this.future);
  }

  redo(): boolean {
    return this.travel(this.future, this.past);
  }

  private travel(from: Board[], to: Board[]): boolean {
    const board = from.pop();
    if (!board) return false;
    to.push(this.board);
    this.board = board;
    this.beginStroke();
    return true;
  }
}
