import type { Board } from '../../../core/board';
import { BLANK, START, WALL } from '../../rules/map';
import { type Drawing, painted } from './drawing';
import { block, line, rectangle, region, type Shape } from './shapes';

export const TOOLS = ['pencil', 'line', 'rectangle', 'block', 'fill'] as const;
export type Tool = (typeof TOOLS)[number];

const SHAPES: Readonly<Record<Tool, Shape>> = { pencil: line, line, rectangle, block, fill: region };

/** The editor's cursor, brush and tool. Keyboard and mouse both work it: put it down, move it, lift it. */
export class Stylus {
  brush = WALL;
  tool: Tool = 'pencil';
  /** Where it went down, and what it paints until it is lifted. */
  private contact: { from: number; cell: number } | undefined;

  constructor(
    private readonly drawing: Drawing,
    public position: number,
  ) {}

  get isDown(): boolean {
    return this.contact !== undefined;
  }

  /** The board as it would be if the stylus were lifted now. */
  get preview(): Board {
    const { board } = this.drawing;
    if (!this.contact || this.tool === 'pencil') return board;
    return painted(board, SHAPES[this.tool](board, this.contact.from, this.position), this.contact.cell);
  }

  putDown(erases = false): void {
    const cell = erases ? BLANK : this.brush;
    this.drawing.beginStroke();
    this.contact = { from: this.position, cell };
    if (this.tool === 'pencil' || cell === START) this.drawing.paint([this.position], cell);
    if (cell === START) this.cancel();
    else if (this.tool === 'fill') this.lift();
  }

  moveTo(position: number): void {
    // A mouse skips cells when it moves fast, so the pencil joins them up.
    if (this.contact && this.tool === 'pencil') {
      this.drawing.paint(line(this.drawing.board, this.position, position), this.contact.cell);
    }
    this.position = position;
  }

  lift(): void {
    this.drawing.change(this.preview);
    this.cancel();
  }

  /** Lifts the stylus without drawing the shape in progress. */
  cancel(): void {
    this.contact = undefined;
  }

  /** Paints the one cell under the cursor, whatever the tool. */
  dab(cell: number): void {
    this.drawing.beginStroke();
    this.drawing.paint([this.position], cell);
  }

  chooseBrush(brush: number): void {
    this.brush = brush;
    if (this.contact) this.contact.cell = brush;
  }

  chooseTool(tool: Tool): void {
    this.cancel();
    this.tool = tool;
  }
}
