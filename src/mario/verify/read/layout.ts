import { sum } from '../../../core/numbers';
import { ACTION, bit, countParts, DIRECTION, Field, type Grid, NUMBERS, POSITION } from '../terms';
import type { Sentence } from './line-reader';
import { type MoveLines, tellsOfAction } from './move';

/**
 * Finds which lines make a move, from the text alone. No value is looked at here, so a faulty game cannot pull the
 * layout out of place.
 */

export type Item = Sentence | Grid;
export const isGrid = (item: Item): item is Grid => 'rows' in item;

export interface Layout {
  /** Where the first move begins, as an index into the items. */
  readonly start: number;
  /** The line with which a move begins. */
  readonly head: Pick<Sentence['meaning'], 'fields' | 'shape'>;
  /** The bit of a field that each move states once, and the shape of its line. */
  readonly anchor: number;
  readonly anchorShape: string;
  /** The bits of the fields that most moves state. */
  readonly usual: number;
  /** Whether a move has a grid between its first line and its anchor. */
  readonly hasInnerGrid: boolean;
  /** What stands between each anchor and the next. */
  readonly gaps: readonly Item[][];
}

/** The best anchors first: those that a preamble or a remark is least likely to state. */
const ANCHORS = [Field.Power, Field.Row, Field.Direction, Field.Level, Field.Coins, Field.Lives].map(bit);

const shapeOf = (item: Item): string => (isGrid(item) ? 'grid' : item.meaning.shape);
const fieldsOf = (item: Item): number => (isGrid(item) ? 0 : item.meaning.fields);
const fieldsIn = (items: readonly Item[]): number => items.reduce((all, item) => all | fieldsOf(item), 0);
const isAction = (item: Item): boolean => (fieldsOf(item) & ACTION) !== 0;

function commonest<T>(values: readonly T[], keyOf: (value: T) => unknown = (value) => value): T | undefined {
  const counts = new Map<unknown, number>();
  for (const value of values) counts.set(keyOf(value), (counts.get(keyOf(value)) ?? 0) + 1);
  const most = Math.max(...counts.values());
  return values.find((value) => counts.get(keyOf(value)) === most);
}

/** The headings and tallies of the opening levels end at the last grid above the first sign of play. */
function endOfOpening(items: readonly Item[]): number {
  const isPlay = (item: Item) =>
    isGrid(item) ? item.heroes > 0 : item.meaning.fields & (bit(Field.Power) | DIRECTION);
  return items.slice(0, Math.max(items.findIndex(isPlay), 0)).findLastIndex(isGrid) + 1;
}

/** Tallies and headings repeat levels, lives and coins, so the number of moves is told by the other parts. */
function findAnchor(play: readonly Item[]): number | undefined {
  const lines = play.map(fieldsOf).filter((fields) => fields !== 0);
  const counts = ANCHORS.map((field) => lines.filter((fields) => fields & field).length);
  const actions = lines.filter((fields, at) => fields & ACTION && (fields !== ACTION || lines[at - 1] !== ACTION));
  const present = [actions.length, ...counts].filter((count) => count > 0);
  if (present.length < 3) return undefined;
  const voters = present.slice(0, Math.max(3, [actions.length, ...counts.slice(0, 3)].filter(Boolean).length));
  const moves = voters.sort((a, b) => a - b)[1];
  const errors = counts.map((count) => (count === 0 ? Infinity : Math.abs(count - moves)));
  return ANCHORS[errors.findIndex((error) => error <= Math.max(moves / 2, Math.min(...errors)))];
}

/** What usually stands between one anchor and the next, nearest to the next first. Remarks are left out. */
function usualGap(gaps: readonly Item[][]): Item[] {
  const counts = new Map<string, number>();
  for (const gap of gaps)
    for (const shape of new Set(gap.map(shapeOf))) counts.set(shape, (counts.get(shape) ?? 0) + 1);
  const isUsual = (item: Item) => shapeOf(item) !== '' && (counts.get(shapeOf(item)) ?? 0) > gaps.length / 2;
  const tidied = gaps.map((gap) =>
    gap.filter(isUsual).filter((item, at, all) => at === 0 || shapeOf(item) !== shapeOf(all[at - 1])),
  );
  return commonest(tidied, (gap) => gap.map(shapeOf).join())?.toReversed() ?? [];
}

/** The first move may word its position in a way of its own: "Mario starts at (1,2)". */
const standsFor = (item: Item, usual: Item): boolean =>
  shapeOf(item) === shapeOf(usual) ||
  (fieldsOf(usual) === POSITION && !isGrid(item) && item.meaning.quantities[Field.Row][0]?.isAside === true);

/**
 * Walks up from the first anchor for as long as the lines are those that stand above every other anchor. The first
 * move has no move before it, so where that stops, a move begins. A log of one move has no `gaps` to go by.
 */
function findStart(items: readonly Item[], first: number, gaps: readonly Item[][]): [number, Item] {
  const gap = gaps.length > 0 ? usualGap(gaps) : undefined;
  const wordings = new Set(gaps.flat().map((item) => !isGrid(item) && item.meaning));
  let found: [number, Item] = [first, items[first]];
  let fields = fieldsIn(gap ? [items[first]] : items.slice(first));
  for (let at = first - 1, depth = 0, isDoubled = false; at >= 0; at--) {
    const item = items[at];
    const usual = gap ? gap[depth] : item;
    if (isGrid(item)) {
      if (!gap || item.heroes === 0 || !usual || !isGrid(usual)) break;
      depth++;
    } else if (usual && shapeOf(usual) !== '' && standsFor(item, usual)) {
      // A move may give all its numbers twice. Any other line that adds nothing may be a heading or a tally.
      isDoubled ||= gap !== undefined && (fieldsOf(usual) & fields & bit(Field.Power)) !== 0;
      const elsewhere = fieldsIn(gap?.slice(depth + 1) ?? []);
      // The world's share of coins can look like a move's tally of them, but it stands among other figures.
      const isApart = items.slice(at + 1, found[0]).some((one) => !isGrid(one) && one.numbers.length > 0);
      const known = fields | (isApart ? elsewhere & bit(Field.Coins) : 0);
      const adds = isAction(usual) ? !((gap ? elsewhere : fields) & ACTION) : isDoubled || fieldsOf(usual) & ~known;
      if (adds && fieldsOf(usual) !== 0) found = [at, usual];
      fields |= fieldsOf(usual);
      depth++;
    } else if (fieldsOf(item) === ACTION && fieldsOf(found[1]) === ACTION && item.line + 1 === items[at + 1].line) {
      // An action may take several lines.
      found = [at, found[1]];
    } else if (fieldsOf(item) & NUMBERS || (gap && item.numbers.length > 0 && !wordings.has(item.meaning))) break;
  }
  return found;
}

/** `items` are the start of a log. It has no layout if no line of it looks like part of a move. */
export function learnLayout(items: readonly Item[], known?: Layout): Layout | undefined {
  const from = endOfOpening(items);
  const anchor = known?.anchor ?? findAnchor(items.slice(from));
  if (anchor === undefined) return undefined;
  const stating = items.flatMap((item, at) => (at >= from && fieldsOf(item) & anchor ? [at] : []));
  const anchorShape = known?.anchorShape ?? (commonest(stating.map((at) => shapeOf(items[at])).toReversed()) as string);
  const example = stating.find((at) => shapeOf(items[at]) === anchorShape);
  if (example === undefined) return known && learnLayout(items);
  const usualParts = countParts(fieldsOf(items[example]));
  const isAnchor = (item: Item) =>
    shapeOf(item) === anchorShape || (usualParts > 2 && countParts(fieldsOf(item)) >= usualParts - 1);
  const anchors = stating.filter((at) => isAnchor(items[at]));
  const gaps = anchors.slice(1).map((at, index) => items.slice(anchors[index] + 1, at));
  const [start, head] = findStart(items, anchors[0], known?.gaps ?? gaps);
  if (known) return { ...known, start };
  const rounds = anchors.map((at, index) => fieldsIn(items.slice(index === 0 ? start : at, anchors[index + 1])));
  const isUsual = (field: number) => rounds.filter((fields) => fields & field).length >= rounds.length / 2;
  const usual = sum(Object.values(Field).map(bit).filter(isUsual));
  const hasInnerGrid = items.slice(start, anchors[0]).some(isGrid) && !items.slice(start, anchors[0]).some(isAction);
  const layout = { start, head: (head as Sentence).meaning, anchor, anchorShape, usual, hasInnerGrid, gaps };
  return countParts(usual) < 3 ? undefined : layout;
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
