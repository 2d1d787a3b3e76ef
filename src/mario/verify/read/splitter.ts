import { ACTION, countParts, DIRECTION, type Grid, NUMBERS } from '../terms';
import { tellsOfAction } from './action';
import { type Item, isGrid, type Layout } from './layout';
import type { Sentence } from './sentence';

/** The text of one move, with all that follows it up to the next. */
export interface MoveLines {
  readonly lines: Sentence[];
  readonly grids: Grid[];
  /** The bits of the fields that its lines state. */
  fields: number;
}

const emptyBlock = (): MoveLines => ({ lines: [], grids: [], fields: 0 });

/** Cuts a log at each line that could begin a move, and joins a piece that is no move to the one before. */
export class Splitter {
  private previous: MoveLines | undefined;
  private current = emptyBlock();

  constructor(
    private readonly layout: Layout,
    private readonly onBlock: (block: MoveLines | undefined) => void,
  ) {}

  /** Tells whether a move has ended. */
  add(item: Item): boolean {
    if (isGrid(item)) {
      this.current.grids.push(item);
      return false;
    }
    const hasEnded = this.beginsMove(item) && this.cut(false);
    this.current.lines.push(item);
    this.current.fields |= item.meaning.fields;
    return hasEnded;
  }

  end(): void {
    this.cut(true);
    this.onBlock(this.previous);
    this.onBlock(undefined);
  }

  private beginsMove({ meaning: { fields, shape } }: Sentence): boolean {
    const { head, anchor, anchorShape } = this.layout;
    const { current } = this;
    if (fields === 0 || current.fields === 0) return false;
    if (shape === anchorShape && current.fields & anchor) return true;
    if (head.fields === ACTION)
      return (fields & ACTION) !== 0 && (current.fields !== ACTION || current.grids.length > 0);
    if (shape === head.shape) return true;
    const [shared, headParts] = [countParts(fields & head.fields), countParts(head.fields)];
    return headParts > 1 ? shared > 1 && shared > headParts / 2 : shared === 1 && fields === head.fields;
  }

  private isMove({ fields, lines }: MoveLines, previous: MoveLines, isLast: boolean): boolean {
    const { anchor, usual, head } = this.layout;
    const [parts, usualParts] = [countParts(fields & usual), countParts(usual)];
    // A move may tell of its action twice, with some of its parts between.
    if (parts > 1 && !(fields & usual & previous.fields & ~ACTION)) return false;
    if (fields & ACTION) {
      if (fields & anchor || 2 * parts > usualParts) return true;
      // A program may stop in the middle of its last move.
      const isApart = head.fields !== ACTION || (previous.fields & anchor) !== 0;
      return isLast && isApart && lines.some((line) => tellsOfAction(line));
    }
    // How he stands at the end is no move.
    if (isLast && usual & ACTION && usual & DIRECTION && !(fields & DIRECTION)) return false;
    const lacking = fields & usual & ~previous.fields;
    const completesPrevious = lacking & anchor || (parts < usualParts - 1 && lacking & NUMBERS);
    return 2 * parts > usualParts && !completesPrevious;
  }

  private cut(isLast: boolean): boolean {
    const { previous, current } = this;
    this.current = emptyBlock();
    if (previous && !this.isMove(current, previous, isLast)) {
      for (const line of current.lines) previous.lines.push(line);
      for (const grid of current.grids) previous.grids.push(grid);
      previous.fields |= current.fields;
      return false;
    }
    if (previous) this.onBlock(previous);
    this.previous = current;
    return true;
  }
}
