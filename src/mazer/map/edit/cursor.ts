import type { Board } from '../../../core/board';
import { BLANK, WALL } from '../../rules/map';
import type { Drawing } from './drawing';
import { block, line, rectangle, region, type Shape } from './drawing';
import { FLIPS_OF, type Flip, flippedPosition, isStartOrWarp, type Mirror, painted } from './paint';
import { FloatingSelection, Selection } from './selection';

export const TOOLS = ['pencil', 'line', 'rectangle', 'block', 'fill', 'select'] as const;
export type Tool = (typeof TOOLS)[number];

const SHAPES: Readonly<Partial<Record<Tool, Shape>>> = { line, rectangle, block, fill: region };

/** What the cursor is doing while it is pressed, and where the press began. */
type Drag =
  | { readonly task: 'paint'; readonly from: number; cell: number }
  | { readonly task: 'mark'; readonly from: number }
  | { readonly task: 'carry'; readonly from: number; readonly source: Selection; floating: FloatingSelection };

/** The editor's cursor, brush and tool. Keyboard and mouse both work it: press, move, release. */
export class Cursor {
  brush = WALL;
  tool: Tool = 'pencil';
  mirror: Mirror = 'off';
  private drag: Drag | undefined;
  private marked: Selection | undefined;

  constructor(
    private readonly drawing: Drawing,
    public position: number,
  ) {}

  get task(): Drag['task'] | undefined {
    return this.drag?.task;
  }

  /** What is selected, or would be if the cursor were released now. */
  get selection(): Selection | undefined {
    const { drag, position } = this;
    if (drag?.task === 'mark') return new Selection(this.drawing.board, drag.from, position);
    return drag?.task === 'carry' ? drag.source.carried(drag.from, position) : this.marked;
  }

  /** Where the mirror paints too. */
  get reflections(): number[] {
    const flips = this.tool === 'select' ? [] : FLIPS_OF[this.mirror];
    return flips.map((flip) => flippedPosition(this.drawing.board, this.position, flip));
  }

  /** The board as it would be if the cursor were released now. */
  get preview(): Board {
    const { drag, position, mirror } = this;
    const { board } = this.drawing;
    if (drag?.task === 'carry') return drag.floating.droppedOn(drag.source.carried(drag.from, position));
    const shape = SHAPES[this.tool];
    return drag?.task === 'paint' && shape
      ? painted(board, shape(board, drag.from, position), drag.cell, mirror)
      : board;
  }

  /** The other button erases; on a selection, it takes a copy. */
  press(isOtherButton = false): void {
    const { position } = this;
    if (this.tool === 'select') {
      if (this.marked?.contains(position)) this.pickUp(isOtherButton ? 'copy' : 'cut');
      else this.drag = { task: 'mark', from: position };
      return;
    }
    const cell = isOtherButton ? BLANK : this.brush;
    this.drawing.beginStroke();
    if (this.tool === 'pencil' || isStartOrWarp(cell)) this.paint([position], cell);
    if (isStartOrWarp(cell)) return;
    this.drag = { task: 'paint', from: position, cell };
    if (this.tool === 'fill') this.release();
  }

  moveTo(position: number): void {
    // A mouse skips cells when it moves fast, so the pencil joins them up.
    if (this.drag?.task === 'paint' && this.tool === 'pencil') {
      this.paint(line(this.drawing.board, this.position, position), this.drag.cell);
    }
    this.position = position;
  }

  release(): void {
    if (this.task === 'carry') this.drawing.beginStroke();
    this.drawing.change(this.preview);
    this.marked = this.selection;
    this.drag = undefined;
  }

  /** Releases the cursor without drawing the shape in progress, or dropping what it carries. */
  cancel(): void {
    this.drag = undefined;
  }

  /** Paints the one cell under the cursor, whatever the tool. */
  paintCell(cell: number): void {
    if (this.tool === 'select') this.deselect();
    this.drawing.beginStroke();
    this.paint([this.position], cell);
  }

  /** A brush is for painting, so taking one puts the select tool away. */
  chooseBrush(brush: number): void {
    if (this.tool === 'select') this.chooseTool('pencil');
    this.brush = brush;
    if (isStartOrWarp(brush)) this.cancel();
    if (this.drag?.task === 'paint') this.drag.cell = brush;
  }

  chooseTool(tool: Tool): void {
    this.deselect();
    this.tool = tool;
  }

  selectAll(): void {
    const { board } = this.drawing;
    this.chooseTool('select');
    this.marked = new Selection(board, 0, board.cells.length - 1);
  }

  deselect(): void {
    [this.drag, this.marked] = [undefined, undefined];
  }

  /** Takes up the selection, or a copy, to carry until the next release. What it carried before is dropped first. */
  pickUp(how: 'cut' | 'copy'): void {
    this.release();
    const source = this.marked;
    if (source)
      this.drag = {
        task: 'carry',
        from: this.position,
        source,
        floating: FloatingSelection[how](this.drawing.board, source),
      };
  }

  /** Flips what is carried, or else the selection where it lies. */
  flip(flip: Flip): void {
    const isCarried = this.task === 'carry';
    if (!isCarried) this.pickUp('cut');
    if (this.drag?.task === 'carry') this.drag.floating = this.drag.floating.flipped(flip);
    if (!isCarried) this.release();
  }

  /** Throws away what is carried, or else the selection's contents. */
  eraseSelection(): void {
    if (this.task !== 'carry') this.pickUp('cut');
    this.drawing.beginStroke();
    if (this.drag?.task === 'carry') this.drawing.change(this.drag.floating.leftBehind);
    this.deselect();
  }

  private paint(positions: readonly number[], cell: number): void {
    this.drawing.change(painted(this.drawing.board, positions, cell, this.mirror));
  }
}
