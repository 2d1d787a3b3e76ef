import { ACTION, bit, type Cell, DIRECTION, Field, type Grid, isFoe, isWalk, JUMP, type Quote, STAY } from '../terms';
import type { Mention } from '../words/mentions';
import { type Sentence, valueIn } from './line-reader';

/** What the words of a move say that Mario did. */
export interface StatedAction {
  readonly cell: Cell | 'enemy';
  readonly source: Sentence;
  /** Whether the words, or else the level, leave no doubt of the cell; whether the words leave none of who won. */
  isSure: boolean;
  readonly isOutcomeSure: boolean;
  /** How the last fight went, if that is said. */
  readonly won: boolean | undefined;
  /** Whether the last words about the foe are ones that we do not know, so that he may have won or lost. */
  readonly isOpen: boolean;
  /** Whether it says that he won, and then that he lost. */
  readonly isConflicting: boolean;
  /** The fights lost. One loss may be told twice, or in unknown words, so the words give only a range. */
  readonly losses: number;
  readonly mostLosses: number;
}

type Said = { readonly mention: Mention; readonly source: Sentence };

const weightOf = ({ subject, hasVerb, isPlain }: Mention): number =>
  subject === undefined ? 0 : (subject === 'enemy' ? 1 : 4) + 2 * Number(hasVerb) + Number(isPlain);

/** A boss's defeat may be told as a warp too, a loss by what it cost, and anything as leaving the cell empty. */
const goesWith = (cell: StatedAction['cell'], other: Mention['subject']): boolean =>
  !other || other === cell || other === 'x' || (other === 'w' && cell === 'b') || (other === 'enemy' && isFoe(cell));

/** Whether a line plainly tells of an action, other than those given. */
export function tellsOfAction({ meaning }: Sentence, ...known: (StatedAction['cell'] | undefined)[]): boolean {
  const isNews = ({ subject }: Mention) => subject && !known.some((cell) => cell && goesWith(cell, subject));
  const isEnding = meaning.result || meaning.quantities[Field.Total].length > 0;
  return !isEnding && meaning.mentions.some((mention) => mention.hasVerb && mention.isPlain && isNews(mention));
}

/** Losses told in the same words are different losses. */
function countDistinct(losses: readonly Said[]): number {
  if (losses.length < 2) return losses.length;
  const wordings = losses.map(({ mention }) => mention.wording);
  return Math.max(...[...new Set(wordings)].map((wording) => wordings.filter((other) => other === wording).length));
}

/** `lines` are the move's own. Its action is in the first run of them that names one. */
function readAction(lines: readonly Sentence[]): StatedAction | undefined {
  const said: Said[] = [];
  let main: Said | undefined;
  let isInRun = true;
  for (const source of lines) {
    const { mentions, fields } = source.meaning;
    for (const mention of mentions) {
      said.push({ mention, source });
      // Of two that weigh the same, the one nearer to the move's numbers is no remark.
      const lead = main ? weightOf(mention) - weightOf(main.mention) : 1;
      if (isInRun && (lead > 0 || (lead === 0 && source !== main?.source && lines[0].meaning.fields === ACTION)))
        main = said.at(-1);
    }
    if (main?.mention.subject && fields & ~ACTION && (main.source === source || !(fields & ACTION))) isInRun = false;
  }
  if (!main || (!main.mention.subject && !main.mention.isPlain)) return undefined;
  const { subject: cell = 'enemy', hasVerb, isPlain } = main.mention;

  const isFight = cell === 'enemy' || isFoe(cell);
  const tellsOutcome = ({ mention: { won, subject, isPlain } }: Said) =>
    won !== undefined && (subject === undefined ? isPlain : goesWith(cell, subject));
  const outcomes = isFight ? said.filter(tellsOutcome) : [];
  const losses = outcomes.filter(({ mention }) => !mention.won);
  const last = outcomes.at(-1)?.mention;
  const isConflicting = losses.length > 0 && outcomes.indexOf(losses[losses.length - 1]) >= losses.length;
  const isUnknown = ({ mention: { won, subject, isPlain } }: Said) => subject === cell && won === undefined && !isPlain;
  const unknown = isFight ? said.filter(isUnknown) : [];
  const isLastUnknown =
    unknown.length > 0 && said.findLast((one) => isUnknown(one) || tellsOutcome(one)) === unknown.at(-1);
  return {
    cell,
    source: outcomes.findLast(({ mention }) => mention.subject)?.source ?? main.source,
    isSure: hasVerb || isPlain || (isFight && last !== undefined),
    isOutcomeSure: !isConflicting && outcomes.some(({ mention }) => mention.isPlain && mention.won === last?.won),
    won: isConflicting ? undefined : last?.won,
    isOpen: isFight && (!last || (!last.won && isLastUnknown)),
    isConflicting,
    losses: countDistinct(losses),
    mostLosses: losses.length + unknown.length,
  };
}

/** The text of one move, with all that follows it up to the next. */
export interface MoveLines {
  readonly lines: Sentence[];
  readonly grids: Grid[];
  /** The bits of the fields that its lines state. */
  fields: number;
}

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
  let best: (Slot & Stated) | undefined;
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
  const isRival = ({ line, value, isAside, isAfterAction }: Slot & Stated) =>
    line === best?.line && value !== best.value && isAside === best.isAside && isAfterAction === best.isAfterAction;
  return best && candidates.some(isRival) ? { ...best, isDoubtful: true } : best;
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
