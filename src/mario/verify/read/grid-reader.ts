import { type Grid, HERO } from '../record';
import { detached } from './detached';

const ROW_NUMBER = /^\s*\d+[\s:|]/;
const SPACING = /[\s,;|[\]{}'"│]+/g;
const CELLS = /^[xcmgkbwh]+$/i;
const ONE_STRANGER = /^[xcmgkbwh]*[^xcmgkbwh][xcmgkbwh]*$/i;
/** Nearly every line of prose has one of these letters, which saves looking closer. */
const PROSE = /[aeiouAEIOU].*[aeilnorstuAEILNORSTU]/;

function cellsOf(line: string): string {
  const cells = line.replace(ROW_NUMBER, '').replace(SPACING, '');
  return /[A-GI-Zh]/.test(cells) ? cells.toLowerCase().replaceAll('h', HERO) : cells;
}

/** Gathers a run of rows, and cuts it into grids when prose ends it. */
export class GridReader {
  private rows: string[] = [];
  private lines: number[] = [];
  /** Where in `rows` an empty line or a rule came. */
  private gaps: number[] = [];
  private size = 0;
  /** The last grid, as written and as cells. Most rows of the next are the same, and are not read again. */
  private readonly lastWritten: string[] = [];
  private readonly lastCells: string[] = [];

  get isReading(): boolean {
    return this.rows.length > 0;
  }

  /** Takes the line if it is a row, and gives its width; otherwise 0. */
  offer(line: string, number: number): number {
    const index = this.rows.length;
    if (index < this.lastWritten.length && line === this.lastWritten[index]) {
      return this.add(this.lastCells[index], number);
    }
    if (PROSE.test(line)) return 0;
    const written = detached(line);
    const cells = CELLS.test(written) && !/[A-GI-Zh]/.test(written) ? written : cellsOf(written);
    if (!CELLS.test(cells) && !this.isSpoiltRow(cells)) return 0;
    if (index < this.size) {
      this.lastWritten[index] = written;
      this.lastCells[index] = cells;
    }
    return this.add(cells, number);
  }

  markGap(): void {
    if (this.rows.length > (this.gaps.at(-1) ?? 0)) this.gaps.push(this.rows.length);
  }

  /** Grids are square, so empty lines may come anywhere or nowhere. They matter only when the rows do not add up. */
  take(): Grid[] {
    const { rows, lines, gaps } = this;
    this.rows = [];
    this.lines = [];
    this.gaps = [];
    this.size ||= rows.map((row) => row.length).sort((a, b) => a - b)[rows.length >> 1];
    const { size } = this;
    if (rows.length === size) return [{ rows, lines }];
    const starts =
      rows.length % size === 0
        ? Array.from({ length: rows.length / size }, (_, index) => index * size)
        : [0, ...gaps.filter((gap) => gap < rows.length)];
    return starts.map((start, index) => ({
      rows: rows.slice(start, starts[index + 1]),
      lines: lines.slice(start, starts[index + 1]),
    }));
  }

  /** A row with one wrong character is still a row: the check can then point at that character. */
  private isSpoiltRow(cells: string): boolean {
    const width = this.size || this.rows[0]?.length;
    return (width ? cells.length === width && width > 1 : cells.length > 3) && ONE_STRANGER.test(cells);
  }

  private add(cells: string, number: number): number {
    this.rows.push(cells);
    this.lines.push(number);
    return cells.length;
  }
}
