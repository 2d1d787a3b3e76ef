import { Board, cellOf } from '../../core/board';
import { counted } from '../../core/text';
import { MAP_HEIGHT, MAP_WIDTH } from '../rules/map';
import { BLANK, FOOD, START, TILES, tileOf, WALL } from '../rules/tiles';

/** Line and column are those of the file, from 1. */
export interface MapProblem {
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

/** The best reading of a map file, however faulty, so that it can be checked as a whole or mended in the editor. */
export interface MapReading {
  /** Always 24×80: cut or padded to fit, with blanks for characters that mean nothing. */
  readonly board: Board;
  readonly problems: readonly MapProblem[];
  /** How many rows the file has. */
  readonly rowCount: number;
  /** False for a file that was never meant as a map. */
  readonly resemblesMap: boolean;
  /** True when the file holds something that the board does not, such as a title. */
  readonly lossy: boolean;
  placeOf(position: number): { line: number; column: number };
}

interface Line {
  readonly number: number;
  readonly text: string;
}

/** For a character class of a regular expression, in small letters and capitals. */
const classOf = (cells: readonly number[]): string =>
  `${String.fromCharCode(...cells)}${String.fromCharCode(...cells).toUpperCase()}`.replace(/[\\\]^-]/g, '\\$&');

/** Only these tell a row from a title, or a map from another file: digits and `v` are common in both. */
const MAP_CHARACTERS = new RegExp(`[${classOf([WALL, BLANK, FOOD, START])}]`, 'g');
const STRAY_RUN = new RegExp(`[^${classOf(TILES.map(({ cell }) => cell))} ]+`, 'gu');
const ALPHABET = '# (wall), b (blank), + (food), o (start), 1 to 9 (warps) or ^ v < > (gates)';

/** The share of a text's visible characters that every map is made of. */
function mapShare(text: string): number {
  const visible = text.replace(/\s/g, '');
  return 1 - visible.replace(MAP_CHARACTERS, '').length / Math.max(1, visible.length);
}

/** Mostly rows, even if of the wrong size or with some other character for the blanks. */
function looksLikeMap(rows: readonly Line[], body: string): boolean {
  const isRow = (text: string) => text.length >= 5 && (mapShare(text) >= 0.8 || new Set(text).size <= 5);
  const isFullRow = (text: string) => text.length >= MAP_WIDTH && text.trim().search(STRAY_RUN) < 0;
  const holdsForMost = (test: (text: string) => boolean) =>
    rows.filter(({ text }) => test(text)).length >= Math.max(3, 0.75 * rows.length);
  // The second is for a map that is thick with gates.
  return (holdsForMost(isRow) && mapShare(body) >= 0.2) || (holdsForMost(isFullRow) && /[#<>^]/.test(body));
}

function withoutTitle(lines: readonly Line[]): readonly Line[] {
  let first = 0;
  for (; first < lines.length; first++) {
    const { text } = lines[first];
    const spare = lines.length - first > MAP_HEIGHT;
    const fullWidth = text.length >= MAP_WIDTH;
    const isRow = spare ? mapShare(text) > 0.9 && text.length > MAP_WIDTH / 2 : mapShare(text) > 0.7 || fullWidth;
    if (isRow) break;
  }
  return first < lines.length ? lines.slice(first) : lines;
}

/** A line of spaces is an empty line, unless it is as wide as a row and the map is short of rows without it. */
function findRows(lines: readonly Line[]): readonly Line[] {
  const inked = withoutTitle(lines.filter(({ text }) => text.trim() !== ''));
  if (inked.length >= MAP_HEIGHT || inked.length === 0) return inked;
  const spaces = lines.filter(({ text }) => text.trim() === '' && text.length >= MAP_WIDTH);
  return [...inked, ...spaces].sort((a, b) => a.number - b.number);
}

/** The leading space that all rows share, less what they need of it to be 80 wide. */
function findIndent(rows: readonly Line[]): number {
  const inked = rows.filter(({ text }) => text.trim() !== '');
  const shared = inked.reduce((least, { text }) => Math.min(least, text.search(/\S/)), Infinity);
  const widths = inked.map(({ text }) => text.length).sort((a, b) => a - b);
  const surplus = widths[widths.length >> 1] - MAP_WIDTH;
  return surplus < 0 ? shared : Math.min(shared, surplus);
}

/** Each row's indent. Text that was selected from its first character has lost the indent of its first row alone. */
function findIndents(rows: readonly Line[]): number[] {
  const [first, ...rest] = rows;
  const [shared, ofRest] = [findIndent(rows), findIndent(rest)];
  const isCut =
    first.text.length < MAP_WIDTH + ofRest && rest.some(({ text }) => text.trimEnd().length > MAP_WIDTH + shared);
  return rows.map((_, index) => (index > 0 && isCut ? ofRest : shared));
}

/** Trailing spaces are cells only where they cannot be padding after a row that is too short. */
function cellsOf(row: string, spacesAreBlanks: boolean): string[] {
  const trimmed = [...row.trimEnd()];
  const padded = row.length === MAP_WIDTH || (spacesAreBlanks && row.length > MAP_WIDTH);
  return padded && trimmed.length < MAP_WIDTH ? [...row].slice(0, MAP_WIDTH) : trimmed;
}

function describeStray(run: string): string {
  const [first] = run;
  if (first === '\t') return 'a tab';
  const code = `U+${(first.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
  return /[!-~]/.test(first) ? `"${first}"` : `"${first}" (${code})`;
}

function rowProblems(cells: readonly string[], line: number, indent: number): MapProblem[] {
  const row = cells.slice(0, 2 * MAP_WIDTH).join('');
  const problems = [...row.matchAll(STRAY_RUN)].map(({ 0: run, index }) => ({
    line,
    column: indent + [...row.slice(0, index)].length + 1,
    message: `${describeStray(run)} is not a map character; use ${ALPHABET}`,
  }));
  if (cells.length === MAP_WIDTH) return problems;
  const remedy = `${cells.length < MAP_WIDTH ? 'add' : 'remove'} ${Math.abs(cells.length - MAP_WIDTH)}`;
  const message = `this row has ${counted(cells.length, 'column')}, not ${MAP_WIDTH}; ${remedy}`;
  return [...problems, { line, column: indent + Math.min(cells.length, MAP_WIDTH) + 1, message }];
}

function heightProblems(rows: readonly Line[]): MapProblem[] {
  if (rows.length === MAP_HEIGHT) return [];
  const remedy = `${rows.length < MAP_HEIGHT ? 'add' : 'remove'} ${Math.abs(rows.length - MAP_HEIGHT)}`;
  const message = `the map has ${counted(rows.length, 'row')}, not ${MAP_HEIGHT}; ${remedy}`;
  return [{ line: rows[Math.min(rows.length - 1, MAP_HEIGHT)].number, column: 1, message }];
}

function unreadable(board: Board, isEmpty: boolean): MapReading {
  const cause = isEmpty ? 'the file is empty' : 'this is not a map';
  const problem = { line: 1, column: 1, message: `${cause}; a map is ${MAP_HEIGHT} rows of ${MAP_WIDTH} from # b + o` };
  return { board, problems: [problem], rowCount: 0, resemblesMap: false, lossy: !isEmpty, placeOf: () => problem };
}

/** Reads the shape and characters of a map file. Whether it can be played is `checkMap`'s question. */
export function readMapText(text: string): MapReading {
  const lines = text.split('\n').map((line, index) => ({ number: index + 1, text: line.replaceAll('\u00a0', ' ') }));
  const rows = findRows(lines);
  const board = new Board(MAP_HEIGHT, MAP_WIDTH, BLANK);
  const body = rows.map((row) => row.text).join('\n');
  if (!looksLikeMap(rows, body)) return unreadable(board, rows.length === 0);

  const indents = findIndents(rows);
  const spacesAreBlanks = !/b/i.test(body) || rows.some((row) => row.text.trim().includes(' '));
  const problems = heightProblems(rows);
  rows.slice(0, MAP_HEIGHT).forEach((row, index) => {
    const cells = cellsOf(row.text.slice(indents[index]), spacesAreBlanks);
    problems.push(...rowProblems(cells, row.number, indents[index]));
    cells.slice(0, MAP_WIDTH).forEach((character, column) => {
      board.rows[index][column] = tileOf(cellOf(character.toLowerCase()))?.cell ?? BLANK;
    });
  });

  const titleLines = lines.filter((line) => line.number < rows[0].number && line.text.trim() !== '').length;
  return {
    board,
    problems,
    rowCount: rows.length,
    // A long text that ends in a few rules of #s is not a map with a title.
    resemblesMap: titleLines <= rows.length,
    lossy: titleLines > 0 || problems.length > 0,
    placeOf(position) {
      const row = Math.min(board.rowOf(position), rows.length - 1);
      return { line: rows[row].number, column: indents[row] + board.columnOf(position) + 1 };
    },
  };
}

/** Whether a text's rows are a map's, nearly all without fault, but too few or too many. */
export function hasWrongRowCount(text: string): boolean {
  const { resemblesMap, problems, rowCount, board } = readMapText(text);
  return resemblesMap && rowCount !== board.height && problems.length <= 1 + rowCount / 4;
}
