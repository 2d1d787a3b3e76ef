import { InputError } from '../../../core/input-error';
import { grouped } from '../../../core/text';
import type { Move, StatedEnd } from '../record';
import { GridReader } from './grid-reader';
import { Interpreter } from './meaning';
import { MoveReader } from './move-reader';

// Bounds on what may come without a move. They let in the largest world, and stop an endless stream early.
const LONGEST_LINE = 100_000;
const MOST_PROSE = 2_000_000;
const MOST_LINES = 200_000;
const MOST_GRIDS = 10_010;
const MOST_CELLS = 110_000_000;

const ADVICE = 'a move names the level, position, power level, action, lives, coins and direction';
const WORDLESS = /^[^\p{L}\p{N}←↑→↓]*$/u;

/** Lines that held words, but none that meant anything. */
export interface Skipped {
  count: number;
  firstLine: number;
}

/** Turns the text of a log, piece by piece, into moves. It throws an `InputError` at what cannot be a log. */
export class LogReader {
  readonly skipped: Skipped = { count: 0, firstLine: 0 };
  private readonly interpreter = new Interpreter();
  private readonly grids = new GridReader();
  private readonly moves: MoveReader;
  private unfinished = '';
  private line = 0;
  private lastWrittenLine = 0;
  private sinceMove = { prose: 0, lines: 0, cells: 0, grids: 0 };

  constructor(
    private readonly file: string,
    onMove: (move: Move) => void,
  ) {
    this.moves = new MoveReader(this.interpreter, onMove);
  }

  /** `text` ends its lines with `\n`, and may stop anywhere. */
  write(text: string): void {
    let start = 0;
    for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
      this.readLine(start === 0 ? this.unfinished + text.slice(0, end) : text.slice(start, end));
      start = end + 1;
    }
    this.unfinished = start === 0 ? this.unfinished + text : text.slice(start);
    if (this.unfinished.length > LONGEST_LINE) {
      throw this.refusal(
        `this line is over ${grouped(LONGEST_LINE)} characters long; is it a Mario log?`,
        this.line + 1,
      );
    }
  }

  end(): StatedEnd {
    if (this.unfinished) this.readLine(this.unfinished);
    this.closeGrids();
    const ending = this.moves.finish(this.lastWrittenLine);
    if (this.moves.count > 0) return ending;
    if (this.lastWrittenLine === 0) throw this.refusal('the log is empty; is it the right file?', undefined);
    throw this.refusal(`found no move that can be read; ${ADVICE}`, this.skipped.firstLine || this.lastWrittenLine);
  }

  private readLine(text: string): void {
    const line = ++this.line;
    const width = text === '' ? 0 : this.grids.offer(text, line);
    const { sinceMove } = this;
    if (width > 0) {
      this.lastWrittenLine = line;
      sinceMove.cells += width;
      sinceMove.grids += 1 / width;
      if (sinceMove.cells > MOST_CELLS || sinceMove.grids > MOST_GRIDS) this.giveUp();
      return;
    }
    sinceMove.prose += text.length;
    // Each row may bring empty lines and rules with it.
    if (sinceMove.prose > MOST_PROSE + sinceMove.cells * 8 || ++sinceMove.lines > MOST_LINES + sinceMove.cells) {
      this.giveUp();
    }
    if (text === '' || WORDLESS.test(text)) this.grids.markGap();
    else this.readProse(text, line);
  }

  private readProse(text: string, line: number): void {
    this.lastWrittenLine = line;
    this.closeGrids();
    const meaning = this.interpreter.read(text);
    if (meaning.saysNothing) {
      if (this.skipped.count++ === 0) this.skipped.firstLine = line;
      return;
    }
    const { count } = this.moves;
    this.moves.addLine(meaning, line);
    if (this.moves.count === count) return;
    this.sinceMove = { prose: 0, lines: 0, cells: 0, grids: 0 };
    // A title or settings above the first move are no loss.
    if (count === 0) this.skipped.count = 0;
  }

  private closeGrids(): void {
    if (this.grids.isReading) for (const grid of this.grids.take()) this.moves.addGrid(grid);
  }

  private giveUp(): never {
    throw this.refusal(`gave up here, having read this far without finding a move; ${ADVICE}`, this.line);
  }

  private refusal(reason: string, line: number | undefined): InputError {
    return new InputError(reason, { file: this.file, line });
  }
}
