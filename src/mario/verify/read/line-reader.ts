import { InputError } from '../../../core/input-error';
import { grouped } from '../../../core/text';
import type { Grid } from '../record';
import { GridReader } from './grid-reader';
import { readSentence, type Sentence } from './sentence';

// Bounds on what may come without a move. They let in the largest world, and stop an endless stream early.
const LONGEST_LINE = 100_000;
const MOST_PROSE = 2_000_000;
const MOST_LINES = 200_000;
const MOST_GRIDS = 10_010;
const MOST_CELLS = 110_000_000;

const ADVICE = 'a move names the level, position, power level, action, lives, coins and direction';
const WORDLESS = /^[^\p{L}\p{N}←↑→↓]*$/u; // ==========

const isLetter = (code: number): boolean => (code | 32) >= 97 && (code | 32) <= 122;

export interface LineSink {
  addGrid(grid: Grid): void;
  /** Tells whether the log has come any nearer to a move. */
  addSentence(sentence: Sentence): boolean;
}

/** Turns the text of a log, piece by piece, into sentences and grids. It throws at what cannot be a log. */
export class LineReader {
  /** The last line that was not empty. */
  lastLine = 0;
  private readonly grids = new GridReader();
  private readonly onGrid = (grid: Grid): void => this.sink.addGrid(grid);
  private codes = new Uint16Array(0);
  private unfinished = '';
  private line = 0;
  private firstProseLine = 0;
  private readonly sinceMove = { prose: 0, lines: 0, cells: 0, grids: 0 };

  constructor(
    private readonly file: string,
    private readonly sink: LineSink,
  ) {}

  /** `piece` ends its lines with `\n`, and may stop anywhere. */
  write(piece: string): void {
    const text = this.unfinished + piece;
    const codes = this.codesOf(text);
    let start = 0;
    for (;;) {
      const row = this.grids.offerAgain(codes, start, text.length, this.line + 1);
      const end = row ? start + row.written.length : text.indexOf('\n', start);
      if (end < 0) break;
      this.line++;
      if (row) this.countRow(row.cells.length);
      else this.readLine(text.slice(start, end), codes, start);
      start = end + 1;
    }
    this.unfinished = text.slice(start);
    if (this.unfinished.length > LONGEST_LINE) {
      const reason = `this line is over ${grouped(LONGEST_LINE)} characters long; is it a Mario log?`;
      throw new InputError(reason, { file: this.file, line: this.line + 1 });
    }
  }

  end(): void {
    if (this.unfinished) this.write('\n');
    if (this.grids.isReading) this.grids.take(this.onGrid);
  }

  /** The error for a log that has ended without a move. */
  refusal(): InputError {
    const { file, lastLine } = this;
    if (lastLine === 0) return new InputError('the log is empty; is it the right file?', { file });
    const line = this.firstProseLine || lastLine;
    return new InputError(`found no move that can be read; ${ADVICE}`, { file, line });
  }

  /** An array's numbers are read several times faster than a string's characters. */
  private codesOf(text: string): Uint16Array {
    if (text.length > this.codes.length) this.codes = new Uint16Array(2 * text.length);
    Buffer.from(this.codes.buffer).write(text, 'utf16le');
    return this.codes;
  }

  private countRow(width: number): void {
    const { sinceMove } = this;
    this.lastLine = this.line;
    sinceMove.cells += width;
    sinceMove.grids += 1 / width;
    if (sinceMove.cells > MOST_CELLS || sinceMove.grids > MOST_GRIDS) this.giveUp();
  }

  private readLine(text: string, codes: Uint16Array, start: number): void {
    const { line, sinceMove, grids } = this;
    const width = text.length === 0 ? 0 : grids.offer(text, codes, start, line);
    if (width > 0) {
      this.countRow(width);
      return;
    }
    sinceMove.prose += text.length;
    // Each row may bring empty lines and rules with it.
    if (sinceMove.prose > MOST_PROSE + sinceMove.cells * 8 || ++sinceMove.lines > MOST_LINES + sinceMove.cells) {
      this.giveUp();
    }
    if (text.length === 0 || (!isLetter(codes[start]) && WORDLESS.test(text))) {
      grids.markGap();
      return;
    }
    this.lastLine = line;
    this.firstProseLine ||= line;
    if (grids.isReading) grids.take(this.onGrid);
    if (!this.sink.addSentence(readSentence(text, codes, start, line))) return;
    sinceMove.prose = sinceMove.lines = sinceMove.cells = sinceMove.grids = 0;
  }

  private giveUp(): never {
    const reason = `gave up here, having read this far without finding a move; ${ADVICE}`;
    throw new InputError(reason, { file: this.file, line: this.line });
  }
}
