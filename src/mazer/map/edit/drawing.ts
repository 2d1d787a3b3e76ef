import { Board } from '../../../core/board';
import { flood, UNREACHED } from '../../../core/flood';
import { BLANK, MAP_HEIGHT, MAP_WIDTH, START, WALL } from '../../rules/map';

/** The positions that a tool covers when it is drawn from one position to another. */
export type Shape = (board: Board, from: number, to: number) => number[];

export const line: Shape = (board, from, to) => {
  const [row, column] = [board.rowOf(from), board.columnOf(from)];
  const [down, across] = [board.rowOf(to) - row, board.columnOf(to) - column];
  const steps = Math.max(Math.abs(down), Math.abs(across));
  if (steps === 0) return [from];
  return Array.from({ length: steps + 1 }, (_, step) =>
    board.position(row + Math.round((down * step) / steps), column + Math.round((across * step) / steps)),
  );
};

export const block: Shape = (board, from, to) => {
  const across = line(board, from, board.position(board.rowOf(from), board.columnOf(to)));
  const positions: number[] = [];
  for (const start of line(board, from, board.position(board.rowOf(to), board.columnOf(from)))) {
    for (const position of across) positions.push(position + start - from);
  }
  return positions;
};

export const rectangle: Shape = (board, from, to) => {
  const corners = [
    board.position(board.rowOf(from), board.columnOf(to)),
    board.position(board.rowOf(to), board.columnOf(from)),
  ];
  return [...new Set(corners.flatMap((corner) => [...line(board, from, corner), ...line(board, corner, to)]))];
};

/** All the cells of one kind that touch `to`. */
export const region: Shape = (board, _from, to) => {
  const steps = flood(board, to, (cell) => cell === board.cells[to]);
  return [...steps.keys()].filter((position) => steps[position] !== UNREACHED);
};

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

  constructor(
    public board: Board,
    private readonly mostSteps = MOST_UNDO_STEPS,
  ) {}

  /** What is painted from here on is one step to undo. */
  beginStroke(): void {
    this.strokeHasChanged = false;
  }

  change(board: Board): void {
    if (board.equals(this.board)) return;
    const steps = Math.min(this.mostSteps, Math.floor(MOST_UNDO_CELLS / board.cells.length));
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
