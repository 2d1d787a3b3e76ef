import { CELLS, type Cell, type Grid, HERO, type Spot } from '../record';

export const UNKNOWN = '?';

// A cell's byte has what it holds now in its low four bits, and in the high four what Mario last met there.
const AS_DRAWN = 0;
/** The log has contradicted itself about this cell, so grids are not believed on it until Mario acts there. */
const DISPUTED = 8;
const NOW = 15;

const KINDS: readonly (Cell | undefined)[] = [undefined, ...(CELLS.split('') as Cell[]), undefined];
const KIND_OF_CODE = Uint8Array.from({ length: 128 }, (_, code) => CELLS.indexOf(String.fromCharCode(code)) + 1);
const HERO_CODE = HERO.charCodeAt(0);
const NO_CHANGES = new Uint8Array(0);
const NO_SPOTS: readonly Spot[] = [];
const EMPTY = CELLS.indexOf('x') + 1;
/** More differences than this are not worth listing. */
const MOST_DIFFERENCES = 50;

const kindOf = (code: number): number => (code < 128 ? KIND_OF_CODE[code] : 0);

/** What is known of one level, as it stands now. */
export class LevelMap {
  /** As first seen. They are the grid's own strings, so that a level costs nothing until Mario changes it. */
  private readonly drawn: (string | undefined)[];
  private readonly changes: (Uint8Array | undefined)[] = [];
  /** For each row, the last text found to agree with it. Most rows of the next grid are that very string. */
  private readonly agreed: (string | undefined)[];
  /** A bit for each kind of cell that Mario has cleared at a place that we do not know. */
  private blurred = 0;
  private isTrusted = true;
  private changedRows: Set<number> | undefined;

  constructor(opening?: Grid) {
    this.drawn = opening ? [...opening.rows] : [];
    this.agreed = [...this.drawn];
  }

  get isKnown(): boolean {
    return this.isTrusted && this.drawn.length > 0;
  }

  at({ row, column }: Spot): Cell | undefined {
    return this.isTrusted ? KINDS[this.kindAt(row, column)] : undefined;
  }

  /** What was there when Mario last acted on the cell. */
  met({ row, column }: Spot): Cell | undefined {
    return KINDS[(this.changes[row]?.[column] ?? 0) >> 4];
  }

  /** Mario has met `met` here, and left `now`. An empty cell does not make us forget what he cleared from it. */
  act(spot: Spot, met: Cell, now: Cell): void {
    if (met === 'x' && this.kindAt(spot.row, spot.column) === EMPTY) return;
    this.set(spot.row, spot.column, (kindOf(met.charCodeAt(0)) << 4) | kindOf(now.charCodeAt(0)));
  }

  dispute({ row, column }: Spot): void {
    this.set(row, column, DISPUTED);
  }

  /** Some cell of this kind, or of any, may be empty by now. */
  blur(cell: Cell | undefined): void {
    this.blurred |= cell ? 1 << kindOf(cell.charCodeAt(0)) : -1;
  }

  mayBeGone(cell: Cell): boolean {
    return (this.blurred & (1 << kindOf(cell.charCodeAt(0)))) !== 0;
  }

  /** The grids and the moves are about different levels, and we cannot tell which is right. */
  distrust(): void {
    this.isTrusted = false;
  }

  /** The cells where a grid shows something else. `H` hides a cell. If it `learns`, unknown cells take the grid's word. */
  differences({ rows }: Grid, learns = false): readonly Spot[] {
    let found: Spot[] | undefined;
    for (let row = 0; row < rows.length && this.isTrusted; row++) {
      const shown = rows[row];
      if (shown === this.agreed[row]) continue;
      if (learns && this.drawn[row] === undefined) {
        this.drawn[row] = shown;
        this.changedRows?.add(row);
      }
      const drawn = this.drawn[row] ?? '';
      const changes = this.changes[row] ?? NO_CHANGES;
      let agrees = learns;
      for (let column = 0; column < shown.length; column++) {
        const code = shown.charCodeAt(column);
        const now = column < changes.length ? changes[column] & NOW : AS_DRAWN;
        if (now === AS_DRAWN && column < drawn.length && code === drawn.charCodeAt(column)) continue;
        const seen = kindOf(code);
        if (code === HERO_CODE) continue;
        // A character that is no cell is wrong whatever we know of its place.
        if (seen !== 0) {
          if (now === seen || now === DISPUTED) continue;
          const known = this.kindAt(row, column);
          if (known === 0 && learns) this.set(row, column, seen);
          if (known === 0 || known === seen || (seen === EMPTY && this.blurred & (1 << known))) continue;
        }
        agrees = false;
        found ??= [];
        if (found.push({ row, column }) >= MOST_DIFFERENCES) return found;
      }
      if (agrees) this.agreed[row] = shown;
    }
    return found ?? NO_SPOTS;
  }

  /** Part of a row, with `UNKNOWN` for what is not known. */
  rowText(row: number, start: number, end: number): string {
    return Array.from({ length: end - start }, (_, index) => this.at({ row, column: start + index }) ?? UNKNOWN).join(
      '',
    );
  }

  /** The rows that have changed since this was last asked. They are kept only once someone has asked. */
  takeChangedRows(): ReadonlySet<number> {
    const rows = this.changedRows ?? new Set();
    this.changedRows = new Set();
    return rows;
  }

  private kindAt(row: number, column: number): number {
    const changes = this.changes[row] ?? NO_CHANGES;
    const now = column < changes.length ? changes[column] & NOW : AS_DRAWN;
    if (now !== AS_DRAWN) return now;
    const drawn = this.drawn[row] ?? '';
    return column < drawn.length ? kindOf(drawn.charCodeAt(column)) : 0;
  }

  private set(row: number, column: number, byte: number): void {
    let changes = this.changes[row] ?? NO_CHANGES;
    if (column >= changes.length) {
      const wider = new Uint8Array(Math.max(2 * column, this.drawn[row]?.length ?? 32));
      wider.set(changes);
      this.changes[row] = changes = wider;
    }
    changes[column] = byte;
    this.agreed[row] = undefined;
    this.changedRows?.add(row);
  }
}
