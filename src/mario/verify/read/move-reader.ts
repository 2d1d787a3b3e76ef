import { Field, type Grid, JUMP, type Move, type Stated, type StatedEnd, showsHero } from '../record';
import { MoveDraft } from './draft';
import type { Interpreter, Meaning } from './meaning';
import { Certainty, type Result } from './phrases';
import { TOTAL } from './quantities';

const POSITION = 1 << Field.Row;
const ACTION = 1 << Field.Action;
const EVERY_FIELD = 0xff;

/** How many of a move's seven parts a mask holds. Row and column are one part. */
function countParts(fields: number): number {
  let count = 0;
  for (let rest = fields & ~(1 << Field.Column); rest !== 0; rest &= rest - 1) count++;
  return count;
}

/**
 * Groups lines into moves without knowing their layout. A move gathers fields until a line repeats one that it holds;
 * that line begins the next move, unless it is only a remark on this one.
 */
export class MoveReader {
  count = 0;
  private draft = new MoveDraft();
  /** The fields of the line that began the last move. Moves begin alike. */
  private openingFields = 0;
  private grids: Grid[] = [];
  private result: (Result & { readonly line: number }) | undefined;
  private total: Stated<number> | undefined;
  private earlyLine: number | undefined;

  constructor(
    private readonly interpreter: Interpreter,
    private readonly onMove: (move: Move) => void,
  ) {}

  addGrid(grid: Grid): void {
    this.grids.push(grid);
    // Words above a level without Mario are its heading, and no part of a move.
    if (!this.draft.isMove && !showsHero(grid)) this.draft = new MoveDraft();
  }

  addLine(meaning: Meaning, line: number): void {
    if (this.draft.isMove) {
      if (this.beginsNextMove(meaning.fields)) this.closeMove();
    } else if (this.endsHeading(meaning.fields)) {
      this.draft.demote();
    }
    const { draft } = this;
    if (draft.fields === 0) {
      draft.line = line;
      draft.openingFields = meaning.fields;
    }
    for (const quantity of meaning.quantities) {
      if (quantity.field !== TOTAL)
        draft.state(quantity.field, this.interpreter.valueOf(quantity), line, quantity.isAside);
    }
    const { direction } = meaning;
    if (direction !== undefined) draft.state(Field.Direction, direction, line, direction === JUMP);
    draft.axesNamed ||= meaning.axesNamed;
    draft.isOwnWording ||= meaning.isOwnWording;
    const verdict = this.addMentions(meaning, line);
    if (!draft.isMove && (draft.fields & (POSITION | ACTION)) !== 0 && countParts(draft.fields) >= 3) this.openMove();
    this.addEnding(meaning, verdict, line);
  }

  finish(lastLine: number): StatedEnd {
    if (this.draft.isMove) this.closeMove();
    const { result, total, earlyLine } = this;
    return { won: result && { value: result.won, line: result.line }, total, lastLine, earlyLine };
  }

  private beginsNextMove(fields: number): boolean {
    const { draft } = this;
    const repeated = fields & draft.fields;
    if (repeated === 0) return false;
    if (repeated & POSITION) return true;
    const isOpening = (repeated & draft.openingFields) !== 0;
    if (fields === ACTION && draft.openingFields !== ACTION) return false;
    return draft.fields === EVERY_FIELD || (isOpening && countParts(draft.fields) >= 5);
  }

  private endsHeading(fields: number): boolean {
    const held = this.draft.fields;
    if (held === 0 || fields === 0) return false;
    if ((fields & held & ~ACTION) !== 0 || countParts(fields) >= 6) return true;
    return fields === this.openingFields && this.draft.openingFields !== fields;
  }

  /** Gives the last "won" or "lost" that no fight had a use for. */
  private addMentions({ mentions, result, fields, isClosing }: Meaning, line: number): boolean | undefined {
    const { draft } = this;
    const isAboutGame = isClosing || (result !== undefined && (fields & ~ACTION) === 0);
    const isEpilogue = isAboutGame && draft.deeds.at(-1)?.won !== undefined;
    let verdict: boolean | undefined;
    for (const mention of mentions) if (isEpilogue || !draft.mention(mention, line)) verdict = mention.won ?? verdict;
    return verdict;
  }

  private addEnding({ quantities, result }: Meaning, verdict: boolean | undefined, line: number): void {
    for (const quantity of quantities) {
      if (quantity.field === TOTAL) this.total = { value: this.interpreter.valueOf(quantity), line };
    }
    const isVerdictSurer = verdict !== undefined && (result?.certainty ?? Certainty.Hint) === Certainty.Hint;
    const said = isVerdictSurer ? { won: verdict, certainty: Certainty.Likely } : result;
    if (said && said.certainty >= (this.result?.certainty ?? Certainty.Hint)) this.result = { ...said, line };
  }

  private openMove(): void {
    const { draft, result } = this;
    draft.isMove = true;
    draft.gridsBefore = this.grids;
    this.grids = [];
    draft.gridsAfter = this.grids;
    this.openingFields = draft.openingFields;
    if (this.count++ > 0 && result?.certainty === Certainty.Sure && result.line < draft.line)
      this.earlyLine ??= result.line;
    if (result && result.line < draft.line) this.result = undefined;
    this.total = undefined;
  }

  private closeMove(): void {
    this.onMove(this.draft);
    this.draft = new MoveDraft();
  }
}
