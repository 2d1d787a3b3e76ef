import type { Board } from '../../core/board';
import type { Chapter } from '../../mazer/campaign/chapters';
import { FOOD, MAP_WIDTH, WALL } from '../../mazer/rules/map';
import { GATES, WARPS } from '../../mazer/rules/tiles';
import type { Snake } from '../../mazer/run/snake';
import type { Canvas } from '../kit/canvas';
import { INVERSE, over, type Style, UNDERLINE } from '../kit/style';
import { mazeStyles, tileLook } from './maze-styles';

const WARPS_AND_GATES = [...WARPS, ...GATES];

/** Columns for each cell of a whole map: two, which looks square, if the window has room. */
export const cellWidthIn = (window: Canvas): number => (window.width >= 2 * MAP_WIDTH ? 2 : 1);

/** Draws a maze and what moves in it. Cells are as many columns wide as the canvas has room for. */
export class MazeView {
  private readonly cellWidth: number;

  constructor(
    private readonly canvas: Canvas,
    private readonly board: Board,
    private readonly firstRow = 0,
  ) {
    this.cellWidth = Math.floor(canvas.width / board.width);
  }

  /** In a wide cell, `padding` fills the column after the character. */
  cell(position: number, character: string, style: Style, padding = ' '): void {
    const x = this.board.columnOf(position) * this.cellWidth;
    const y = this.board.rowOf(position) - this.firstRow;
    this.canvas.put(x, y, character, style);
    if (this.cellWidth === 1) return;
    // The ink of a blank is never seen, and would be sent to the terminal again whenever it changed.
    const isBare = padding === ' ' && !(style & (INVERSE | UNDERLINE));
    this.canvas.put(x + 1, y, padding, isBare ? over(this.canvas.theme.text, style) : style);
  }

  /** All that never changes in a game: walls, in a chapter's colours if there is one, warps and gates. */
  fixedTiles(chapter?: Chapter): void {
    this.walls(chapter);
    for (const cell of WARPS_AND_GATES) {
      const { character, style, padding } = tileLook(this.canvas.theme, cell);
      for (const position of this.board.positionsOf(cell)) this.cell(position, character, style, padding);
    }
  }

  private walls(chapter?: Chapter): void {
    const { canvas, cellWidth, board } = this;
    const { character, style } = tileLook(canvas.theme, WALL, chapter);
    for (let y = 0; y < board.height; y++) {
      const row = board.rows[y];
      for (let from = row.indexOf(WALL), to = 0; from >= 0; from = row.indexOf(WALL, to)) {
        for (to = from; to < row.length && row[to] === WALL; ) to++;
        canvas.repeat(from * cellWidth, y - this.firstRow, (to - from) * cellWidth, character, style);
      }
    }
  }

  food(): void {
    for (const position of this.board.positionsOf(FOOD)) this.cell(position, '+', mazeStyles(this.canvas.theme).food);
  }

  /** It hides no warp or gate. */
  trail({ trail }: Snake): void {
    for (const position of trail) {
      if (position !== undefined && !WARPS_AND_GATES.includes(this.board.cells[position]))
        this.cell(position, '·', mazeStyles(this.canvas.theme).tail);
    }
  }

  /** The head is in reverse video and the tail is not bold, so both show without colour. */
  snake({ body }: Snake, headStyle = mazeStyles(this.canvas.theme).head): void {
    const { theme } = this.canvas;
    for (let index = body.length - 1; index >= 0; index--) {
      this.cell(
        body[index],
        'O',
        index === 0 ? headStyle : index === body.length - 1 ? mazeStyles(theme).tail : mazeStyles(theme).body,
      );
    }
  }
}
