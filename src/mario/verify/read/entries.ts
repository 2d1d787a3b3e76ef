import { ACTION, bit, countParts, DIRECTION, Field, type Grid, NUMBERS, OF_PLAY } from '../record';
import type { Form } from './form';
import type { Sentence } from './sentence';

const NONE: readonly never[] = [];
/** A level or a count may head the grid before a move. Any of these is part of the move itself. */
const CORE = bit(Field.Row) | bit(Field.Power) | ACTION | DIRECTION;

/** The lines that tell of one move, with the remarks and grids that follow them. */
export class LogEntry {
  readonly sentences: Sentence[] = [];
  /** By the form's slots. */
  readonly slots: (Sentence | undefined)[];
  /** The parts that its slots state. */
  fields = 0;
  /** The remarks just above it. They may belong to it rather than to the move before. */
  above: readonly Sentence[] = NONE;
  /** The grids since the move before, and those up to the next. */
  gridsBefore: readonly Grid[] = NONE;
  gridsAfter: readonly Grid[] = NONE;
  /** The last slot filled, and the first. */
  at = -1;
  firstSlot = -1;

  constructor(slotCount: number) {
    this.slots = new Array(slotCount);
  }

  /** The line to point at for the move as a whole. */
  get head(): Sentence {
    const first = this.slots[this.firstSlot] ?? this.sentences[0];
    const { gridsBefore } = this;
    if (gridsBefore.length === 0 || gridsBefore[gridsBefore.length - 1].line < first.line) return first;
    return this.slots.find((slot) => slot && (slot.meaning.fields & CORE) !== 0) ?? first;
  }

  fill(slot: number, sentence: Sentence): void {
    if (this.firstSlot < 0) this.firstSlot = slot;
    this.at = slot;
    this.slots[slot] ??= sentence;
    this.fields |= sentence.meaning.fields;
  }

  /** Takes in lines that turned out not to begin a move. */
  absorb({ sentences, slots }: LogEntry): void {
    for (const sentence of sentences) this.sentences.push(sentence);
    slots.forEach((sentence, slot) => {
      if (sentence && !this.slots[slot]) this.fill(slot, sentence);
    });
  }

  /** For the last move of a game that another follows: the later grids are that one's. */
  withGridsUpTo(line: number): LogEntry {
    const entry = Object.assign(new LogEntry(0), this);
    entry.gridsAfter = this.gridsAfter.filter((grid) => grid.line < line);
    return entry;
  }

  /** The lines after its last slot. */
  trailing(): readonly Sentence[] {
    const { sentences, slots } = this;
    let start = sentences.length;
    while (start > 0 && !slots.includes(sentences[start - 1])) start--;
    return start === sentences.length ? NONE : sentences.slice(start);
  }
}

const tellsOfDeed = ({ meaning }: Sentence): boolean =>
  meaning.fields === ACTION && !meaning.result && meaning.mentions.some(({ isDeed, isPlain }) => isDeed && isPlain);

const lowest = (mask: number): number => 31 - Math.clz32(mask & -mask);

/**
 * Groups lines into entries. A line that goes back in the form may begin the next move, or be a remark in the words of
 * one. So it begins a trial entry, which counts once it says enough over again, and is otherwise absorbed.
 */
export class EntryReader {
  private current: LogEntry | undefined;
  private trial: LogEntry | undefined;
  /** What came before the first move. Its slots are those of the last trial there. */
  private preamble: LogEntry;
  private grids: Grid[] = [];
  private readonly enough: number;

  constructor(
    private readonly form: Form,
    private readonly onEntry: (entry: LogEntry) => void,
  ) {
    this.preamble = new LogEntry(form.slots.length);
    this.enough = Math.max(2, Math.ceil(countParts(form.fields) / 2));
  }

  addGrid(grid: Grid): void {
    this.grids.push(grid);
    // No move begins above an opening level.
    if (this.current || grid.heroes > 0 || (this.trial?.fields ?? 0) & OF_PLAY) return;
    this.trial = undefined;
    this.preamble = new LogEntry(this.form.slots.length);
  }

  /** Tells whether the line has made sure of a new move. */
  addSentence(sentence: Sentence): boolean {
    const fits = this.form.slotsFor(sentence.meaning);
    let entry = this.trial ?? this.current ?? this.preamble;
    if (fits !== 0) {
      const from = entry.at >= 0 && this.form.slots[entry.at].shape === 'action' ? entry.at : entry.at + 1;
      const ahead = entry === this.preamble ? 0 : fits & (-1 << from);
      const slot = lowest(ahead || fits);
      if (ahead === 0 && (entry !== this.trial || slot <= entry.firstSlot)) entry = this.beginTrial();
      entry.fill(slot, sentence);
    }
    entry.sentences.push(sentence);
    if (entry !== this.trial || !this.isMove(entry)) return false;
    this.trial = undefined;
    if (!this.current && this.isBareMove(this.preamble)) this.open(this.preamble);
    this.open(entry);
    return true;
  }

  /** Whether the lines so far end in an action that belongs to no move. */
  get hasLooseEnd(): boolean {
    return this.trial !== undefined && this.isBareMove(this.trial);
  }

  end(): void {
    this.dropTrial();
    if (!this.current) return;
    this.current.gridsAfter = this.grids;
    this.onEntry(this.current);
  }

  private beginTrial(): LogEntry {
    this.dropTrial();
    this.trial = new LogEntry(this.form.slots.length);
    return this.trial;
  }

  private dropTrial(): void {
    if (!this.trial) return;
    if (this.current) this.current.absorb(this.trial);
    else this.preamble = this.trial;
    this.trial = undefined;
  }

  private isMove({ fields, sentences }: LogEntry): boolean {
    const { current, form, enough } = this;
    const repeated = current ? fields & current.fields : fields;
    if (countParts(repeated) < enough) return false;
    const doings = form.fields & (ACTION | DIRECTION);
    if (doings === 0 || (fields & doings) !== 0 || sentences.some(tellsOfDeed)) return true;
    // Numbers with neither action nor direction are a status line, unless unknown words may be the one that is due.
    if (doings === (ACTION | DIRECTION) || (form.fields & NUMBERS & ~fields) !== 0) return false;
    const around = [...(current?.trailing() ?? this.preamble.sentences), ...sentences];
    return around.some(({ meaning }) => meaning.hasStrangeWords) && !around.some(({ meaning }) => meaning.result);
  }

  /** Some programs print the numbers after each action, so that the first action comes with none. */
  private isBareMove({ slots }: LogEntry): boolean {
    return slots.some((sentence) => sentence && tellsOfDeed(sentence));
  }

  private open(entry: LogEntry): void {
    const { current, grids } = this;
    let before: readonly Grid[] = NONE;
    if (grids.length > 0) {
      const { line } = entry.slots.find((slot) => slot && (slot.meaning.fields & CORE) !== 0) ?? entry.head;
      let end = grids.length;
      while (end > 0 && grids[end - 1].line > line) end--;
      this.grids = grids.splice(end);
      before = grids;
    }
    entry.gridsBefore = before;
    entry.above = current ? current.trailing() : entry === this.preamble ? NONE : this.preamble.trailing();
    this.current = entry;
    if (!current) return;
    current.gridsAfter = before;
    this.onEntry(current);
  }
}
