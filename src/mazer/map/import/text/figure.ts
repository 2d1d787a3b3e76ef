import { Board } from '../../../../core/board';
import { widthOf } from '../../../../core/text-cells';
import { WALL } from '../../../rules/map';
import { median, picked, range } from '../grid';
import { NotAMaze } from '../source-maze';

/** Each character has a code below this, so that `WALL` can stand among them. */
const MOST_CHARACTERS = 200;
const MOST_CELLS = 4_000_000;

export const SPACE = 0;

/** A drawing as a board, with a code in each cell for its character. */
export class Figure {
  readonly board: Board;
  private readonly characters: string[] = [' '];
  private readonly codes = new Map([[' ', SPACE]]);
  private readonly counts = new Int32Array(256);

  constructor(lines: readonly string[]) {
    const rows = lines.map((line) => [...line]);
    const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
    if (rows.length * width > MOST_CELLS) throw new NotAMaze('its lines are too uneven');
    const board = new Board(rows.length, width, SPACE);
    for (const [row, cells] of rows.entries()) board.rows[row].set(cells.map((cell) => this.codeFor(cell)));
    this.board = withoutSpacing(board);
    for (const row of this.board.rows) {
      const [first, last] = [row.findIndex(Boolean), row.findLastIndex(Boolean)];
      if (first < 0) this.counts[SPACE] += row.length;
      for (let column = first; first >= 0 && column <= last; column++) this.counts[row[column]]++;
    }
  }

  /** Every character but the space, the commonest first. */
  get glyphs(): string[] {
    return [...this.codes.keys()]
      .filter((glyph) => glyph !== ' ' && this.count(glyph) > 0)
      .sort((a, b) => this.count(b) - this.count(a));
  }

  /** How often any of some characters stands in it. A space counts only between two other characters, or in a row of them. */
  count(characters: string): number {
    return [...characters].reduce((total, character) => total + (this.counts[this.codes.get(character) ?? -1] ?? 0), 0);
  }

  characterOf(code: number): string {
    return this.characters[code];
  }

  /** The character at a place. Beyond the edge it is a space. */
  at(row: number, column: number): string {
    return this.board.contains(row, column) ? this.characters[this.board.cells[row * this.board.width + column]] : ' ';
  }

  codeFor(character: string): number {
    const known = this.codes.get(character);
    if (known !== undefined) return known;
    if (this.characters.length === WALL) this.characters.push('');
    if (this.characters.length >= MOST_CHARACTERS) throw new NotAMaze('it has too many different characters');
    this.codes.set(character, this.characters.length);
    return this.characters.push(character) - 1;
  }

  /** A table that turns some characters to `WALL`, and leaves the other codes as they are. */
  walling(walls: string): Uint8Array {
    const table = new Uint8Array(range(256));
    for (const [character, code] of this.codes) if (walls.includes(character)) table[code] = WALL;
    return table;
  }
}

/** A selection that begins at the first wall leaves the first row without the indent that the others have. */
function withoutIndent(lines: readonly string[]): string[] {
  const indentOf = (some: readonly string[]) =>
    some.reduce((least, line) => (line.trim() === '' ? least : Math.min(least, line.search(/\S/))), Infinity);
  const [first, ...others] = lines;
  const [ofAll, ofOthers] = [indentOf(lines), indentOf(others)];
  const hasLostIndent =
    ofAll === 0 &&
    /^\S/.test(first) &&
    first.trimEnd().length + ofOthers === median(others.map((line) => line.trimEnd().length));
  return hasLostIndent
    ? [first, ...others.map((line) => line.slice(ofOthers))]
    : lines.map((line) => line.slice(ofAll));
}

/** `# # #   #` is five cells, with a space after each to make them square. */
function withoutSpacing(board: Board): Board {
  const isSpaced =
    board.width >= 5 && board.rows.every((row) => row.every((code, column) => column % 2 === 0 || code === SPACE));
  const cells = range((board.width + 1) >> 1).map((column) => 2 * column);
  return isSpaced ? withoutSpacing(picked(board, range(board.height), cells)) : board;
}

/** Spaces after a right-hand wall are no part of the maze. Where there is no such wall, they may be floor. */
function withoutTrailingSpaces(lines: readonly string[]): readonly string[] {
  const trimmed = lines.map((line) => line.trimEnd());
  const width = trimmed.reduce((most, line) => Math.max(most, line.length), 0);
  const isUsual = (some: readonly string[]) =>
    some.filter(({ length }) => length === width).length >= 0.7 * lines.length;
  // A stray space on a few of them is no column of floor.
  return isUsual(trimmed) ? trimmed : isUsual(lines) ? lines.map((line) => line.slice(0, width)) : lines;
}

/** Beside emoji, which are two columns wide, two spaces are one cell. */
function withWideSpaces(lines: readonly string[]): readonly string[] {
  const halved = lines.map((line) => line.replaceAll('  ', '\0'));
  const isWide = (glyph: string) => glyph === '\0' || widthOf(glyph) === 2;
  return halved.every((line) => [...line].every(isWide)) ? lines.map((line) => line.replaceAll('  ', ' ')) : lines;
}

/** Between the posts of `+--+` walls, a letter may stand for a bar. */
function withBars(lines: readonly string[]): readonly string[] {
  const bar = /^\+[-+ ]+\n([I!l])[^|]*$/m.exec(lines.join('\n'))?.[1];
  return bar ? lines.map((line) => line.replaceAll(bar, '|')) : lines;
}

/** The figure of some lines as they were typed, without the spaces that only lay them out. */
export const typedFigure = (lines: readonly string[]): Figure =>
  new Figure(withBars(withoutIndent(withoutTrailingSpaces(withWideSpaces(lines)))));
