import type { Board } from '../../../core/board';
import { BLANK, WALL } from '../../rules/map';
import type { Drawing } from './drawing';
import { FLIPS_OF, type Flip, flippedPosition, type Mirror } from './mirror';
import { isSingle, painted } from './paint';
import { Load, Selection } from './selection';
import { block, line, rectangle, region, type Shape } from './shapes';

export const TOOLS = ['pencil', 'line', 'rectangle', 'block', 'fill', 'select'] as const;
export type Tool = (typeof TOOLS)[number];

const SHAPES: Readonly<Partial<Record<Tool, Shape>>> = { line, rectangle, block, fill: region };

/** What the stylus is doing while it is down, and where it went down. */
type Contact =
  | { readonly task: 'paint'; readonly from: number; cell: number }
  | { readonly task: 'mark'; readonly from: number }
  | { readonly task: 'carry'; readonly from: number; readonly source: Selection; load: Load };

/** The editor's cursor, brush and tool. Keyboard and mouse both work it: put it down, move it, lift it. */
export class Stylus {
  brush = WALL;
  tool: Tool = 'pencil';
  mirror: Mirror = 'off';
  private contact: Contact | undefined;
  private marked: Selection | undefined;

  constructor(
    private readonly drawing: Drawing,
    public position: number,
  ) {}

  get task(): Contact['task'] | undefined {
    return this.contact?.task;
  }

  /** What is selected, or would be if the stylus were lifted now. */
  get selection(): Selection | undefined {
    const { contact, position } = this;
    if (contact?.task === 'mark') return new Selection(this.drawing.board, contact.from, position);
    return contact?.task === 'carry' ? contact.source.carried(contact.from, position) : this.marked;
  }

  /** Where the mirror paints too. */
  get reflections(): number[] {
    const flips = this.tool === 'select' ? [] : FLIPS_OF[this.mirror];
    return flips.map((flip) => flippedPosition(this.drawing.board, this.position, flip));
  }

  /** The board as it would be if the stylus were lifted now. */
  get preview(): Board {
    const { contact, position, mirror } = this;
    const { board } = this.drawing;
    if (contact?.task === 'carry') return contact.load.droppedOn(contact.source.carried(contact.from, position));
    const shape = SHAPES[this.tool];
    return contact?.task === 'paint' && shape
      ? painted(board, shape(board, contact.from, position), contact.cell, mirror)
      : board;
  }

  /** The other button erases; on a selection, it takes a copy. */
  putDown(isOtherButton = false): void {
    const { position } = this;
    if (this.tool === 'select') {
      if (this.marked?.positions.includes(position)) this.pickUp(isOtherButton ? 'copy' : 'cut');
      else this.contact = { task: 'mark', from: position };
      return;
    }
    const cell = isOtherButton ? BLANK : this.brush;
    this.drawing.beginStroke();
    if (this.tool === 'pencil' || isSingle(cell)) this.paint([position], cell);
    if (isSingle(cell)) return;
    this.contact = { task: 'paint', from: position, cell };
    if (this.tool === 'fill') this.lift();
  }

  moveTo(position: number): void {
    // A mouse skips cells when it moves fast, so the pencil joins them up.
    if (this.contact?.task === 'paint' && this.tool === 'pencil') {
      this.paint(line(this.drawing.board, this.position, position), this.contact.cell);
    }
    this.position = position;
  }

  lift(): void {
    if (this.task === 'carry') this.drawing.beginStroke();
    this.drawing.change(this.preview);
    this.marked = this.selection;
    this.contact = undefined;
  }

  /** Lifts the stylus without drawing the shape in progress, or dropping what it carries. */
  cancel(): void {
    this.contact = undefined;
  }

  /** Paints the one cell under the cursor, whatever the tool. */
  dab(cell: number): void {
    if (this.tool === 'select') this.deselect();
    this.drawing.beginStroke();
    this.paint([this.position], cell);
  }

  /** A brush is for painting, so taking one puts the select tool away. */
  chooseBrush(brush: number): void {
    if (this.tool === 'select') this.chooseTool('pencil');
    this.brush = brush;
    if (isSingle(brush)) this.cancel();
    if (this.contact?.task === 'paint') this.contact.cell = brush;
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
    [this.contact, this.marked] = [undefined, undefined];
  }

  /** Takes up the selection, or a copy, to carry until the stylus is lifted. What it carried before is dropped first. */
  pickUp(how: 'cut' | 'copy'): void {
    this.lift();
    const source = this.marked;
    if (source)
      this.contact = { task: 'carry', from: this.position, source, load: Load[how](this.drawing.board, source) };
  }

  /** Flips what is carried, or else the selection where it lies. */
  flip(flip: Flip): void {
    const isCarried = this.task === 'carry';
    if (!isCarried) this.pickUp('cut');
    if (this.contact?.task === 'carry') this.contact.load = this.contact.load.flipped(flip);
    if (!isCarried) this.lift();
  }

  /** Throws away what is carried, or else the selection's contents. */
  eraseSelection(): void {
    if (this.task !== 'carry') this.pickUp('cut');
    this.drawing.beginStroke();
    if (this.contact?.task === 'carry') this.drawing.change(this.contact.load.leftBehind);
    this.deselect();
  }

  private paint(positions: readonly number[], cell: number): void {
    this.drawing.change(painted(this.drawing.board, positions, cell, this.mirror));
  }
}
