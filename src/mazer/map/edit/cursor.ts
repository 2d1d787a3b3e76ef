import type { Board } from '../../../core/board';
import { BLANK, WALL } from '../../rules/map';
import type { Drawing } from './drawing';
import { block, isStartOrWarp, line, painted, rectangle, region, type Shape } from './drawing';

export const TOOLS = ['pencil', 'line', 'rectangle', 'block', 'fill'] as const;
export type Tool = (typeof TOOLS)[number];

const SHAPES: Readonly<Partial<Record<Tool, Shape>>> = { line, rectangle, block, fill: region };

/** The editor's cursor, brush and tool. Keyboard and mouse both work it: press, move, release. */
export class Cursor {
  brush = WALL;
  tool: Tool = 'pencil';
  /** Where the press began, and what it paints. */
  private drag: { readonly from: number; cell: number } | undefined;

  constructor(
    private readonly drawing: Drawing,
    public position: number,
  ) {}

  get isPressed(): boolean {
    return this.drag !== undefined;
  }

  /** The board as it would be if the cursor were released now. */
  get preview(): Board {
    const { drag, position } = this;
    const { board } = this.drawing;
    const shape = SHAPES[this.tool];
    return drag && shape ? painted(board, shape(board, drag.from, position), drag.cell) : board;
  }

  /** The other button erases. */
  press(isOtherButton = false): void {
    const cell = isOtherButton ? BLANK : this.brush;
    this.drawing.beginStroke();
    if (this.tool === 'pencil' || isStartOrWarp(cell)) this.paint([this.position], cell);
    if (isStartOrWarp(cell)) return;
    this.drag = { from: this.position, cell };
    if (this.tool === 'fill') this.release();
  }

  moveTo(position: number): void {
    // A mouse skips cells when it moves fast, so the pencil joins them up.
    if (this.drag && this.tool === 'pencil')
      this.paint(line(this.drawing.board, this.position, position), this.drag.cell);
    this.position = position;
  }

  release(): void {
    this.drawing.change(this.preview);
    this.cancel();
  }

  /** Releases the cursor without drawing the shape in progress. */
  cancel(): void {
    this.drag = undefined;
  }

  /** Paints the one cell under the cursor, whatever the tool. */
  paintCell(cell: number): void {
    this.drawing.beginStroke();
    this.paint([this.position], cell);
  }

  chooseBrush(brush: number): void {
    this.brush = brush;
    if (isStartOrWarp(brush)) this.cancel();
    if (this.drag) this.drag.cell = brush;
  }

  chooseTool(tool: Tool): void {
    this.cancel();
    this.tool = tool;
  }

  private paint(positions: readonly number[], cell: number): void {
    this.drawing.change(painted(this.drawing.board, positions, cell));
  }
}
