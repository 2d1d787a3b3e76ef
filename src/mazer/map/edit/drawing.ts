import { Board } from '../../../core/board';
import { flood, UNREACHED } from '../../../core/flood';
import { BLANK, MAP_HEIGHT, MAP_WIDTH, type MapSize, START, WALL } from '../../rules/map';
import { WARPS } from '../../rules/tiles';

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

export const isWarp = (cell: number): boolean => WARPS.includes(cell);

/** These are placed one cell at a time, whatever the tool. */
export const isStartOrWarp = (cell: number): boolean => cell === START || isWarp(cell);

/** The next warp's digit: that of one that lacks its twin, or else a new one. None if all nine pairs are used. */
export const nextWarp = (board: Board): number | undefined =>
  WARPS.find((warp) => board.positionsOf(warp).length === 1) ?? WARPS.find((warp) => !board.cells.includes(warp));

/** A copy of the board with paint on it. There is one start, so painting it moves it. */
export function painted(board: Board, positions: readonly number[], cell: number): Board {
  const paint = isWarp(cell) ? nextWarp(board) : cell;
  if (paint === undefined || (isWarp(cell) && isWarp(board.cells[positions[0]]))) return board;
  const copy = board.clone();
  if (cell === START) for (const position of board.positionsOf(START)) copy.cells[position] = BLANK;
  for (const position of positions) copy.cells[position] = paint;
  return copy;
}

/** A map grown with blanks, or cut, at the right and the bottom. An edge of wall stays wall, and a warp goes with its twin. */
export function resized(board: Board, { height, width }: MapSize): Board {
  const isWall = (cell: number) => cell === WALL;
  const [top, bottom] = [0, board.height - 1].map((row) => board.rows[row].every(isWall));
  const [left, right] = [0, board.width - 1].map((column) => board.rows.every((row) => isWall(row[column])));
  const next = new Board(height, width, BLANK);
  for (const [index, row] of next.rows.entries()) {
    if (index < board.height - Number(bottom))
      row.set(board.rows[index].subarray(0, Math.min(width, board.width - Number(right))));
    if (left) row[0] = WALL;
    if (right) row[width - 1] = WALL;
  }
  if (top) next.rows[0].fill(WALL);
  if (bottom) next.rows[height - 1].fill(WALL);
  for (const warp of WARPS) {
    const ends = next.positionsOf(warp);
    if (ends.length === 1 && board.positionsOf(warp).length === 2) next.cells[ends[0]] = BLANK;
  }
  return next;
}
