import { type Grid, HERO } from '../terms';

const PLAIN_ROW = /^[xcmgkbwH]+$/; // xcHgk
const ROW_NUMBER = /^\s*\d+[\s:|]/; // 0: x c H
const SPACING = /[\s,;|[\]{}'"│]+/g; // [x, c, H]
const ONE_STRANGER = /^[xcmgkbwH]*[^xcmgkbwH][xcmgkbwH]*$/; // xcMgk
/** What the memory of a cell that was never filled prints as. */
export const UNFILLED = /[?\p{Cc}\ufffd]/gu;
/** Nearly every line of words has a vowel and then another common letter, and no row does. */
const PROSE = /[aeiou].{0,9}?[aeilnorstu]/i;

function cellsOf(line: string): string {
  const cells = line.replace(ROW_NUMBER, '').replace(SPACING, '');
  // Among small letters, M is a mark of its own: Mario.
  return (/[xcmgkbw]/.test(cells) && cells.includes('M') ? cells : cells.toLowerCase()).replaceAll('h', HERO);
}

/** Gathers a run of rows, and cuts it into grids when words end it. */
export class GridReader {
  private rows: string[] = [];
  private written: string[] = [];
  private lines: number[] = [];
  /** Where in the run an empty line or a rule came. */
  private gaps: number[] = [];
  private last: Pick<Grid, 'rows' | 'written'> = { rows: [], written: [] };
  private size = 0;

  /** Takes the line if it is a row, and gives its width; otherwise 0. */
  offer(text: string, line: number): number {
    const { rows, last } = this;
    // Most rows are as they were a move ago.
    const cells = last.written[rows.length] === text ? last.rows[rows.length] : this.read(text);
    if (!cells) return 0;
    rows.push(cells);
    this.written.push(text);
    this.lines.push(line);
    return cells.length;
  }

  markGap(): void {
    if (this.rows.length > (this.gaps.at(-1) ?? 0)) this.gaps.push(this.rows.length);
  }

  /** Grids are square, so empty lines may come anywhere or nowhere. They matter only when the rows do not add up. */
  take(onGrid: (grid: Grid) => void): void {
    const { rows, written, lines, gaps } = this;
    if (rows.length === 0) return;
    [this.rows, this.written, this.lines, this.gaps, this.last] = [[], [], [], [], { rows, written }];
    this.size ||= rows.map(({ length }) => length).sort((a, b) => a - b)[rows.length >> 1];
    for (let start = 0, gap = 0; start < rows.length; ) {
      const end = rows.length % this.size === 0 ? start + this.size : (gaps[gap++] ?? rows.length);
      onGrid(this.gridOf(rows.slice(start, end), written.slice(start, end), lines[start], lines[end - 1]));
      start = end;
    }
  }

  private gridOf(rows: string[], written: string[], line: number, lastLine: number): Grid {
    let heroes = 0;
    let hero: Grid['hero'];
    for (let row = 0; row < rows.length; row++) {
      for (let column = rows[row].indexOf(HERO); column >= 0; column = rows[row].indexOf(HERO, column + 1)) {
        hero = ++heroes === 1 ? { row, column } : undefined;
      }
    }
    const isSquare = rows.length === this.size && rows.every(({ length }) => length === this.size);
    return { rows, written, line, lastLine, heroes, hero, isSquare };
  }

  private read(text: string): string | undefined {
    if (PROSE.test(text)) return undefined;
    const cells = PLAIN_ROW.test(text) ? text : cellsOf(text);
    // A row with one wrong character is still a row: the check can then point at that character.
    const width = this.size || this.rows[0]?.length;
    const maySlip = width ? cells.length === width && width > 1 : cells.length > 3;
    const filled = cells.replace(UNFILLED, cells.length === width || /[xcmgkbw].|.[xcmgkbw]/.test(cells) ? 'x' : '?');
    return (maySlip && ONE_STRANGER.test(cells)) || PLAIN_ROW.test(filled) ? cells : undefined;
  }
}
