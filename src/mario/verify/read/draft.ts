import { type Deed, Field, type Grid, isFoe, type Move } from '../record';
import type { Mention } from './phrases';

/** Far more fights than one move can hold by chance. It bounds memory. */
const MOST_DEEDS = 10_000;

/** A move whose lines are still being read. */
export class MoveDraft implements Move {
  line = 0;
  readonly values: (number | undefined)[] = [
    undefined,
    undefined,
    undefined,
    undefined,
    undefined,
    undefined,
    undefined,
  ];
  readonly lines = [0, 0, 0, 0, 0, 0, 0, 0];
  deeds: (Deed & Mention)[] = [];
  axesNamed = false;
  isOwnWording = false;
  gridsBefore: readonly Grid[] = [];
  gridsAfter: readonly Grid[] = [];
  /** A bit for each `Field` stated outright: in all its lines, and in the first. */
  fields = 0;
  openingFields = 0;
  /** Whether it holds enough to be a move, and not just a heading or a remark. */
  isMove = false;

  /** Of two values, the earlier is the one before the interaction, and the later the one after it. */
  state(field: Field, value: number, line: number, isAside: boolean): void {
    const isHeld = (this.fields & (1 << field)) !== 0;
    if (isHeld && (isAside || field <= Field.Power)) return;
    this.values[field] = value;
    this.lines[field] = line;
    if (!isAside) this.fields |= 1 << field;
  }

  /** Adds what a clause says to the deeds. Tells whether it was about them at all. */
  mention(mention: Mention, line: number): boolean {
    const { deeds } = this;
    const last = deeds.at(-1);
    const cell = mention.cell ?? last?.cell;
    if (cell === undefined) return false;
    if (last === undefined || (last.cell === 'x' && cell !== 'x')) {
      this.deeds = [mention as Deed & Mention];
      this.lines[Field.Action] = line;
      this.fields |= 1 << Field.Action;
    } else if (cell !== last.cell) {
      // "Nothing happens" after a mushroom, and "warped to the next level" after the boss, add nothing.
      const isComment = cell === 'x' || (cell === 'w' && last.cell === 'b' && last.won);
      if (!isComment && deeds.length < MOST_DEEDS) deeds.push({ ...mention, cell });
    } else if (isFoe(cell) && last.won === undefined) {
      deeds[deeds.length - 1] = { ...mention, cell };
    } else if (last.won === false && isAnotherFight(mention, last)) {
      if (deeds.length < MOST_DEEDS) deeds.push({ ...mention, cell });
    } else {
      return mention.cell !== undefined;
    }
    return true;
  }

  /** Turns what was said so far into asides: it was a heading, and the move begins only now. */
  demote(): void {
    this.fields = 0;
    this.deeds = [];
  }
}

/** After a lost fight: is this clause a new fight, or "the Goomba hurt him" said of the same one? */
function isAnotherFight(mention: Mention, lost: Mention): boolean {
  if (mention.isFresh) return true;
  // The same words again are a new fight. The first time, they may have had a label in front.
  return mention.won === true || (mention.cell !== undefined && lost.wording.endsWith(mention.wording));
}
