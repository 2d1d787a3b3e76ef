import { ACTION, bit, DIRECTION, Field, type Grid, isWalk, JUMP, type Quote, STAY } from '../terms';
import { readAction, type StatedAction } from './action';
import { type Sentence, valueIn } from './sentence';
import type { MoveLines } from './splitter';

/** A number or a direction, and the line that gives it. */
export interface Stated extends Quote {
  readonly value: number;
}

/** What the text says of one move. None of it has been checked. */
export interface Move {
  /** Its own lines, and the remarks or the ending that follow them. */
  readonly lines: readonly Sentence[];
  readonly after: readonly Sentence[];
  /** By `Field`, up to the direction. */
  readonly values: (Stated | undefined)[];
  readonly action: StatedAction | undefined;
  /** The grids between its action and the next move's. */
  readonly grids: Grid[];
}

/** Where in a move a number stands. */
interface Slot {
  readonly shape: string;
  readonly isAfterAction: boolean;
  readonly isAside: boolean;
}

/** By `Field`. `isOnBothSides`: most moves give the number before the action, and again after it. */
export type Slots = readonly ((Slot & { readonly isOnBothSides: boolean }) | undefined)[];

const NUMBER_FIELDS = [Field.Level, Field.Row, Field.Column, Field.Power, Field.Lives, Field.Coins];

function candidatesFor(field: Field, lines: readonly Sentence[]) {
  const found: (Slot & Stated)[] = [];
  let hasActed = false;
  for (const source of lines) {
    const { quantities, fields, shape, actionAt } = source.meaning;
    for (const quantity of quantities[field]) {
      const isAfterAction = hasActed || ((fields & ACTION) !== 0 && quantity.at > actionAt);
      const [{ line, text }, { isAside }] = [source, quantity];
      found.push({ value: valueIn(source, quantity), line, text, field, shape, isAfterAction, isAside });
    }
    hasActed ||= (fields & ACTION) !== 0;
  }
  return found;
}

/** The slots of a field that most moves fill, in the order of the text. */
function usualSlots(field: Field, blocks: readonly MoveLines[]): Slot[] {
  const keyOf = ({ shape, isAfterAction, isAside }: Slot) => `${shape}|${isAfterAction}|${isAside}`;
  const filled = blocks.map(({ lines }) => new Map(candidatesFor(field, lines).map((slot) => [keyOf(slot), slot])));
  const isUsual = (key: string) => filled.filter((slots) => slots.has(key)).length > blocks.length / 2;
  const usual = [...new Map(filled.flatMap((slots) => [...slots])).values()].filter((slot) => isUsual(keyOf(slot)));
  return usual.some(({ isAside }) => !isAside) ? usual.filter(({ isAside }) => !isAside) : usual;
}

/**
 * Where a log gives a field twice, it is taken from the side of the action on which the exercise wants it, nearest to
 * the action. Unless the lives are given twice too, a second count of coins is rather a tally of the level's.
 */
export function chooseSlots(sample: readonly MoveLines[]): Slots {
  const acting = sample.filter(({ fields }) => fields & ACTION);
  const slots = NUMBER_FIELDS.map((field) => usualSlots(field, acting.length > 0 ? acting : sample));
  const sides = new Set(slots[Field.Lives].map(({ isAfterAction }) => isAfterAction));
  return NUMBER_FIELDS.map((field) => {
    const before = slots[field].findLast(({ isAfterAction }) => !isAfterAction);
    const after = slots[field].find(({ isAfterAction }) => isAfterAction);
    const isAfter = field === Field.Lives || (field === Field.Coins && sides.size === 2);
    const slot = isAfter ? (after ?? before) : (before ?? after);
    return slot && { ...slot, isOnBothSides: before !== undefined && after !== undefined };
  });
}

function readNumber(
  field: Field,
  { lines, fields }: MoveLines,
  slot: Slots[number],
  usual: number,
): Stated | undefined {
  const candidates = candidatesFor(field, lines);
  if (lines.length === 1 && candidates.length === 1 && !slot?.isOnBothSides) return candidates[0];
  // A field in wordings that vary has no slot, but most moves still state it.
  if (!slot && !(usual & bit(field))) return undefined;
  let best: Stated | undefined;
  let bestScore = -1;
  for (const candidate of candidates) {
    const isOnSide = !slot || candidate.isAfterAction === slot.isAfterAction;
    const hasShape = candidate.shape === slot?.shape;
    if (!isOnSide && fields & ACTION && (slot.isOnBothSides || !hasShape)) continue;
    const score = 4 * Number(isOnSide) + 2 * Number(candidate.isAside === !!slot?.isAside) + Number(hasShape);
    // Each of several fights may give the lives.
    const takesLast = field === Field.Lives && slot?.isAfterAction;
    if (score > bestScore || (score === bestScore && takesLast)) [best, bestScore] = [candidate, score];
  }
  return best;
}

/** The surest sign wins. After several fights in one move, it is the last direction that counts. */
function readDirection(lines: readonly Sentence[], hasRefought: boolean): Stated | undefined {
  let best: Sentence | undefined;
  for (const source of lines) {
    const { direction, directionDoubt } = source.meaning;
    if (direction === undefined) continue;
    const gain = best ? best.meaning.directionDoubt - directionDoubt : 1;
    const isFirstWalk = isWalk(direction) && !isWalk(best?.meaning.direction);
    if (gain > 0 || (gain === 0 && (hasRefought || isFirstWalk))) best = source;
  }
  const value = best?.meaning.direction;
  if (!best || value === undefined) return undefined;
  return { value: value === JUMP ? STAY : value, line: best.line, text: best.text, field: Field.Direction };
}

/** A move runs to the last line that it needs, and on to its grid or the game's result. */
function countOwnLines({ lines, grids }: MoveLines, values: Move['values'], usual: number): number {
  const firstWith = (field: number) => lines.find(({ meaning }) => meaning.fields & field & usual);
  const needed = Math.max(...[firstWith(ACTION), firstWith(DIRECTION), ...values].map((one) => one?.line ?? 0));
  const grid = grids.find(({ line }) => line > needed)?.line ?? Infinity;
  const isEnding = ({ result, quantities }: Sentence['meaning']) => result || quantities[Field.Total].length > 0;
  const end = lines.findIndex(({ line, meaning }) => line > needed && (line > grid || isEnding(meaning)));
  return end < 0 ? lines.length : Math.max(end, 1);
}

/** Takes each part of a move from the place where the log's first moves have it. `usual` are the parts they have. */
export function readMove(block: MoveLines, slots: Slots, usual: number): Move {
  const values = NUMBER_FIELDS.map((field) => readNumber(field, block, slots[field], usual));
  const own = block.lines.length === 1 ? 1 : countOwnLines(block, values, usual);
  const lines = own === block.lines.length ? block.lines : block.lines.slice(0, own);
  const action = readAction(lines);
  values.push(readDirection(lines, action !== undefined && action.mostLosses + Number(action.won === true) > 1));
  return { lines, after: block.lines.slice(own), values, action, grids: block.grids };
}
