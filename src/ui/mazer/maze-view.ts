import type { Board } from '../../core/board';
import { FOOD, MAP_WIDTH, START, WALL } from '../../mazer/rules/map';
import { type Snake, TRAIL_TICKS } from '../../mazer/run/snake';
import type { Canvas } from '../kit/canvas';
import { edgeOf, type Style } from '../kit/style';
import { halfBlock } from '../kit/widgets/big-text';
import { mazeStyles } from './maze-styles';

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
    if (this.cellWidth > 1) this.canvas.put(x + 1, y, padding, style);
  }

  walls(): void {
    const { canvas, cellWidth, board } = this;
    for (let y = 0; y < board.height; y++) {
      const row = board.rows[y];
      for (let from = row.indexOf(WALL), to = 0; from >= 0; from = row.indexOf(WALL, to)) {
        for (to = from; to < row.length && row[to] === WALL; ) to++;
        canvas.repeat(from * cellWidth, y - this.firstRow, (to - from) * cellWidth, '#', mazeStyles(canvas.theme).wall);
      }
    }
  }

  food(): void {
    for (const position of this.board.positionsOf(FOOD)) this.cell(position, '+', mazeStyles(this.canvas.theme).food);
  }

  trail({ trail }: Snake): void {
    for (let age = trail.length - 1; age >= 0; age--) {
      const position = trail[age];
      if (position !== undefined)
        this.cell(position, age < TRAIL_TICKS / 2 ? '•' : '·', mazeStyles(this.canvas.theme).tail);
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

/** A whole map in half its height: each row of the canvas shows two of the map's. */
export function drawMapPreview(canvas: Canvas, map: Board): void {
  const { theme } = canvas;
  const wallStyle = theme.hasColour ? edgeOf(mazeStyles(theme).wall, theme.text) : theme.text;
  for (let y = 0; y < map.height / 2; y++) {
    for (let x = 0; x < map.width; x++) {
      const pair = [map.rows[2 * y][x], map.rows[2 * y + 1][x]];
      if (pair.includes(START)) canvas.put(x, y, 'O', mazeStyles(theme).head);
      else if (pair.includes(FOOD)) canvas.put(x, y, '+', mazeStyles(theme).food);
      else canvas.put(x, y, halfBlock(pair[0] === WALL, pair[1] === WALL), wallStyle);
    }
  }
}
