import { Board } from '../../../core/board';
import { clamp } from '../../../core/numbers';
import { BLANK, START, WARPS } from '../../rules/tiles';
import { block } from './drawing';
import { dropUnpairedWarps, type Flip, flipped, unusedWarps } from './paint';

/** A rectangle of a map, by its top left and bottom right positions. */
export class Selection {
  readonly first: number;
  readonly last: number;

  /** Between any two opposite corners. */
  constructor(
    private readonly map: Board,
    one: number,
    other: number,
  ) {
    const [rows, columns] = [[one, other].map((at) => map.rowOf(at)), [one, other].map((at) => map.columnOf(at))];
    this.first = map.position(Math.min(...rows), Math.min(...columns));
    this.last = map.position(Math.max(...rows), Math.max(...columns));
  }

  get height(): number {
    return this.map.rowOf(this.last - this.first) + 1;
  }

  get width(): number {
    return this.map.columnOf(this.last - this.first) + 1;
  }

  /** Row by row. */
  get positions(): number[] {
    return block(this.map, this.first, this.last);
  }

  contains(position: number): boolean {
    const { map, first, last } = this;
    const column = map.columnOf(position);
    return position >= first && position <= last && column >= map.columnOf(first) && column <= map.columnOf(last);
  }

  /** Carried as far as from one position to another, or until it meets the map's edge, so that none of it is lost. */
  carried(from: number, to: number): Selection {
    const { map, first, last } = this;
    const row = clamp(map.rowOf(first) + map.rowOf(to) - map.rowOf(from), 0, map.height - this.height);
    const column = clamp(map.columnOf(first) + map.columnOf(to) - map.columnOf(from), 0, map.width - this.width);
    return new Selection(map, map.position(row, column), map.position(row, column) + last - first);
  }
}

/** What has been picked up from a map, and the map that is left beneath it. */
export class FloatingSelection {
  private constructor(
    private readonly original: Board,
    private readonly beneath: Board,
    private readonly piece: Board,
  ) {}

  /** It leaves blanks behind. */
  static cut(board: Board, selection: Selection): FloatingSelection {
    const beneath = board.clone();
    for (const position of selection.positions) beneath.cells[position] = BLANK;
    return new FloatingSelection(board, beneath, pieceOf(board, selection));
  }

  /** A copy has no start. A pair of warps gets a new digit, and a warp without its twin is left out. */
  static copy(board: Board, selection: Selection): FloatingSelection {
    const piece = pieceOf(board, selection);
    const unused = unusedWarps(board);
    const singles = [START, ...WARPS].map((cell) => ({ cell, places: piece.positionsOf(cell) }));
    for (const { cell, places } of singles) {
      const renamed = (cell !== START && places.length === 2 && unused.shift()) || BLANK;
      for (const place of places) piece.cells[place] = renamed;
    }
    return new FloatingSelection(board, board, piece);
  }

  flipped(flip: Flip): FloatingSelection {
    return new FloatingSelection(this.original, this.beneath, flipped(this.piece, flip));
  }

  /** The map without it. */
  get leftBehind(): Board {
    const board = this.beneath.clone();
    dropUnpairedWarps(this.original, board);
    return board;
  }

  /** The map with it set down. It never covers the start, and takes the twin of any warp that it does cover. */
  droppedOn(selection: Selection): Board {
    const board = this.beneath.clone();
    for (const [index, position] of selection.positions.entries()) {
      if (board.cells[position] !== START) board.cells[position] = this.piece.cells[index];
    }
    dropUnpairedWarps(this.original, board);
    // A copied pair can lose an end beneath the start.
    dropUnpairedWarps(this.piece, board);
    return board;
  }
}

function pieceOf(board: Board, selection: Selection): Board {
  const piece = new Board(selection.height, selection.width);
  piece.cells.set(selection.positions.map((position) => board.cells[position]));
  return piece;
}
