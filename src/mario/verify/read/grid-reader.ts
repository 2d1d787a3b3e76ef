import { type Grid, HERO } from '../record';
import { detached } from './detached';

const PLAIN_ROW = /^[xcmgkbwH]+$/; // xcHgk
const SPACED_ROW = /^ *(?:[xcmgkbwH] +)*[xcmgkbwH] *$/; // x c H g k
const ROW_NUMBER = /^\s*\d+[\s:|]/; // 0: x c H
const SPACING = /[\s,;|[\]{}'"│]+/g; // [x, c, H]
const ONE_STRANGER = /^[xcmgkbwH]*[^xcmgkbwH][xcmgkbwH]*$/; // xcMgk
const lettersOf = (letters: string): Uint8Array =>
  Uint8Array.from({ length: 128 }, (_, code) => Number(letters.includes(String.fromCharCode(code).toLowerCase())));
const VOWELS = lettersOf('aeiou');
const COMMON_LETTERS = lettersOf('aeilnorstu');

/** Nearly every line of prose has a vowel and then another common letter, and no row does. */
function isProse(codes: Uint16Array, start: number, end: number): boolean {
  let at = start;
  while (at < end && !(codes[at] < 128 && VOWELS[codes[at]])) at++;
  while (++at < end) if (codes[at] < 128 && COMMON_LETTERS[codes[at]]) return true;
  return false;
}

interface Row {
  readonly written: string;
  readonly cells: string;
  /** The column of its first `H`, and how many it has. */
  readonly hero: number;
  readonly heroes: number;
}

function cellsOf(line: string): string {
  const cells = line.replace(ROW_NUMBER, '').replace(SPACING, '');
  // Among small letters a capital is a mark of its own, such as M for Mario.
  const isOneCase = !/[xcmgkbw]/.test(cells) || !/M/.test(cells);
  return (isOneCase ? cells.toLowerCase() : cells).replaceAll('h', HERO);
}

function rowOf(written: string, cells: string): Row {
  const hero = cells.indexOf(HERO);
  let heroes = 0;
  for (let at = hero; at >= 0; at = cells.indexOf(HERO, at + 1)) heroes++;
  return { written, cells, hero, heroes };
}

/** Up to this length, comparing a row by hand is quicker than cutting it out of the text. */
const SHORT_ROW = 32;
const NEWLINE = 10;

/** Gathers a run of rows, and cuts it into grids when prose ends it. */
export class GridReader {
  /** The run so far is the first `count`. Beyond them lies the last run, most of whose rows will come again. */
  private readonly rows: Row[] = [];
  private readonly lines: number[] = [];
  private count = 0;
  /** Where in the run an empty line or a rule came. */
  private gaps: number[] = [];
  private size = 0;

  get isReading(): boolean {
    return this.count > 0;
  }

  /** Takes the line at `start` if it is a short row that the last grid had in this place. `end` bounds the text. */
  offerAgain(codes: Uint16Array, start: number, end: number, line: number): Row | undefined {
    const { rows, count } = this;
    if (count >= rows.length) return undefined;
    const { written } = rows[count];
    const { length } = written;
    if (length > SHORT_ROW || start + length >= end || codes[start + length] !== NEWLINE) return undefined;
    for (let at = 0; at < length; at++) if (codes[start + at] !== written.charCodeAt(at)) return undefined;
    this.lines[this.count++] = line;
    return rows[count];
  }

  /** Takes the line if it is a row, and gives its width; otherwise 0. Its characters are in `codes` from `start` on. */
  offer(text: string, codes: Uint16Array, start: number, line: number): number {
    const { rows, count } = this;
    const isAgain = count < rows.length && rows[count].written === text;
    if (!isAgain && isProse(codes, start, start + text.length)) return 0;
    const row = isAgain ? rows[count] : this.read(text);
    if (!row) return 0;
    rows[count] = row;
    this.lines[count] = line;
    this.count++;
    return row.cells.length;
  }

  markGap(): void {
    if (this.count > 0 && this.count !== this.gaps.at(-1)) this.gaps.push(this.count);
  }

  /** Grids are square, so empty lines may come anywhere or nowhere. They matter only when the rows do not add up. */
  take(onGrid: (grid: Grid) => void): void {
    const { count, gaps } = this;
    this.size ||= this.rows.map(({ cells }) => cells.length).sort((a, b) => a - b)[count >> 1];
    const { size } = this;
    if (count % size === 0) {
      for (let start = 0; start < count; start += size) onGrid(this.gridOf(start, start + size));
    } else {
      const starts = [0, ...gaps.filter((gap) => gap < count)];
      for (const [index, start] of starts.entries()) onGrid(this.gridOf(start, starts[index + 1] ?? count));
    }
    this.count = 0;
    this.gaps = [];
  }

  private gridOf(start: number, end: number): Grid {
    const rows: string[] = new Array(end - start);
    let heroes = 0;
    let hero: Grid['hero'];
    let isSquare = end - start === this.size;
    for (let index = start; index < end; index++) {
      const row = this.rows[index];
      rows[index - start] = row.cells;
      isSquare &&= row.cells.length === this.size;
      heroes += row.heroes;
      if (row.heroes > 0) hero = heroes === 1 ? { row: index - start, column: row.hero } : undefined;
    }
    return { rows, line: this.lines[start], lastLine: this.lines[end - 1], heroes, hero, isSquare };
  }

  private read(text: string): Row | undefined {
    const written = detached(text);
    if (PLAIN_ROW.test(written)) return rowOf(written, written);
    const cells = SPACED_ROW.test(written) ? written.replaceAll(' ', '') : cellsOf(written);
    return PLAIN_ROW.test(cells) || this.isSpoiltRow(cells) ? rowOf(written, cells) : undefined;
  }

  /** A row with one wrong character is still a row: the check can then point at that character. */
  private isSpoiltRow(cells: string): boolean {
    const width = this.size || this.rows[0]?.cells.length;
    return (width ? cells.length === width && width > 1 : cells.length > 3) && ONE_STRANGER.test(cells);
  }
}
