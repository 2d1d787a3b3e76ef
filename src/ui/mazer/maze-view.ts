import type { Board } from '../../core/board';
import { clamp } from '../../core/numbers';
import type { Chapter } from '../../mazer/campaign/chapters';
import type { Snake } from '../../mazer/race/runner';
import { FOOD, WALL } from '../../mazer/rules/map';
import { BLANK, isFixture } from '../../mazer/rules/tiles';
import type { Canvas } from '../kit/canvas';
import { hasSamePaper, INVERSE, over, type Style } from '../kit/style';
import { groundStyles, mazeStyles, type SnakeLook, tileLook } from './maze-styles';

const DOTS = { rows: 4, columns: 8 };

/** The cell at a view's top left, which is off the map if that is smaller than the view, and how many columns each cell takes. */
export interface MapWindow {
  readonly row: number;
  readonly column: number;
  readonly cellWidth: number;
}

/** Draws a maze, or as much of it as the canvas holds, and what moves in it. */
export class MazeView {
  readonly window: MapWindow;

  constructor(
    readonly canvas: Canvas,
    readonly board: Board,
    { row = 0, column = 0, cellWidth = canvas.width >= 2 * board.width ? 2 : 1 }: Partial<MapWindow> = {},
  ) {
    this.window = { row, column, cellWidth };
  }

  /** More is out of view than the row or two that a standard map loses to a small window. */
  get scrolls(): boolean {
    const { board, canvas, window } = this;
    return board.height - canvas.height > 2 || board.width * window.cellWidth > canvas.width;
  }

  /** The positions at the top left and the bottom right of what is in view. */
  get corners(): [number, number] {
    const { board, canvas, window } = this;
    const at = (row: number, column: number) =>
      board.position(clamp(row, 0, board.height - 1), clamp(column, 0, board.width - 1));
    const columns = Math.floor(canvas.width / window.cellWidth);
    return [at(window.row, window.column), at(window.row + canvas.height - 1, window.column + columns - 1)];
  }

  xOf(position: number): number {
    return (this.board.columnOf(position) - this.window.column) * this.window.cellWidth;
  }

  yOf(position: number): number {
    return this.board.rowOf(position) - this.window.row;
  }

  /** The position that is drawn at a place on the canvas, if any. */
  positionAt(x: number, y: number): number | undefined {
    const { board, canvas, window } = this;
    const [row, column] = [window.row + y, window.column + Math.floor(x / window.cellWidth)];
    const isOnCanvas = x >= 0 && y >= 0 && x < canvas.width && y < canvas.height;
    return isOnCanvas && board.contains(row, column) ? board.position(row, column) : undefined;
  }

  /** A style on the page's own paper lets the floor show. In a wide cell, `padding` fills the second column. */
  cell(position: number, character: string, style: Style, padding = ' '): void {
    const { canvas } = this;
    const [x, y] = [this.xOf(position), this.yOf(position)];
    if (x < 0 || y < 0 || x >= canvas.width || y >= canvas.height) return;
    const isSeeThrough = hasSamePaper(style, canvas.theme.text) && !(style & INVERSE);
    const shown = isSeeThrough ? over(style, canvas.styleAt(x, y)) : style;
    canvas.put(x, y, character, shown);
    if (this.window.cellWidth > 1) canvas.put(x + 1, y, padding, shown);
  }

  /** Colours the floor at some distance from a position, if there is bare floor there. */
  tint(position: number, down: number, across: number, style: Style): void {
    const { board } = this;
    const [row, column] = [board.rowOf(position) + down, board.columnOf(position) + across];
    if (board.rows[row]?.[column] === BLANK) this.cell(board.position(row, column), ' ', style);
  }

  /** All that never changes in a game: the floor, walls, warps and gates, in a chapter's colours if there is one. */
  fixedTiles(chapter?: Chapter): void {
    const { canvas, board } = this;
    const { cellWidth } = this.window;
    const { scrolls } = this;
    const { floor, wall, top } = groundStyles(canvas.theme, chapter);
    const [first, last] = this.corners;
    const [left, right] = [board.columnOf(first), board.columnOf(last)];
    for (let row = board.rowOf(first), y = this.yOf(first); row <= board.rowOf(last); row++, y++) {
      const cells = board.rows[row];
      for (let column = left, x = this.xOf(first); column <= right; column++, x += cellWidth) {
        const cell = cells[column];
        const style = cell !== WALL ? floor : row > 0 && board.rows[row - 1][column] !== WALL ? top : wall;
        for (let part = 0; part < cellWidth; part++) canvas.put(x + part, y, cell === WALL ? '#' : ' ', style);
        // On bare floor, something must show that the view is moving.
        if (scrolls && cell === BLANK && row % DOTS.rows === 0 && column % DOTS.columns === 0)
          canvas.put(x, y, '·', over(canvas.theme.faint, style));
        if (!isFixture(cell)) continue;
        const look = tileLook(canvas.theme, cell);
        this.cell(board.position(row, column), look.character, look.style, look.padding);
      }
    }
  }

  /** Where only a row or two is out of view, and so there is no small map, food there has an arrow on the edge. */
  food(): void {
    const { board, canvas } = this;
    const { morsel } = mazeStyles(canvas.theme);
    const hasArrows = !this.scrolls;
    for (const position of board.positionsOf(FOOD)) {
      const y = this.yOf(position);
      if (hasArrows && y === -1) this.cell(position + board.width, '▲', morsel);
      else if (hasArrows && y === canvas.height) this.cell(position - board.width, '▼', morsel);
      else this.cell(position, '+', morsel);
    }
  }

  /** It hides no warp or gate. */
  trail(positions: readonly number[], look = mazeStyles(this.canvas.theme).snake): void {
    for (const position of positions) {
      if (!isFixture(this.board.cells[position])) this.cell(position, look.trailMark, look.trail);
    }
  }

  snake({ body }: Snake, look: SnakeLook = mazeStyles(this.canvas.theme).snake, character = 'O'): void {
    for (let index = body.length - 1; index >= 0; index--) {
      this.cell(body[index], character, index === 0 ? look.head : index === body.length - 1 ? look.tail : look.body);
    }
  }
}
