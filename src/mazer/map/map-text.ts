import { Board, cellOf } from '../../core/board';
import { InputError } from '../../core/input-error';
import { clamp } from '../../core/numbers';
import { alternatives, counted } from '../../core/text';
import {
  isStandardSize,
  LARGEST_SIZE,
  MAP_HEIGHT,
  MAP_WIDTH,
  type MapSize,
  STANDARD_SIZE,
  sizeOf,
  sizeText,
} from '../rules/map';
import { BLANK, FOOD, START, TILE_KINDS, TILES, tileOf, WALL } from '../rules/tiles';

/** `ROWSxCOLUMNS`, however the cross is typed. */
export function parseSize(text: string): MapSize | undefined {
  const [, rows, columns] = /^(\d+)\s*(?:[x×*,]|by|\s)\s*(\d+)$/i.exec(text.trim().replace(/\s+/g, ' ')) ?? [];
  return rows === undefined ? undefined : { height: Number(rows), width: Number(columns) };
}

/** Why no map can have a size, if none can. */
export function sizeFault({ height, width }: MapSize): string | undefined {
  const [size, largest] = [sizeOf({ height, width }), `${LARGEST_SIZE.height} rows of ${LARGEST_SIZE.width}`];
  if (height > LARGEST_SIZE.height || width > LARGEST_SIZE.width)
    return `${size} is too large; a map has at most ${largest}`;
  return height * width < 2 ? `${size} is too small; a map needs room for a start and a food` : undefined;
}

/** The size in what somebody typed. */
export function readSize(text: string): MapSize {
  const size = parseSize(text);
  if (!size) throw new InputError('Give the rows and then the columns, such as 60x160.');
  const fault = sizeFault(size);
  if (fault) throw new InputError(`${fault}.`);
  return size;
}

/** Line and column are those of the file, from 1. */
export interface MapProblem {
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

/** A problem of the file's form. Where a row or the map had the wrong size, the board has been cut or padded. */
interface FormProblem extends MapProblem {
  readonly isOfSize?: boolean;
}

/** The best reading of a map file, however faulty, so that it can be checked as a whole or mended in the editor. */
export interface MapReading {
  /** Cut or padded to the size that the file gives, or else to 24×80, with blanks for characters that mean nothing. */
  readonly board: Board;
  readonly problems: readonly FormProblem[];
  /** How many rows the file has. */
  readonly rowCount: number;
  /** Whether the file has a `size` line, which leaves no doubt that it was meant as a map. */
  readonly hasSizeLine: boolean;
  /** False for a file that was never meant as a map, or whose size is refused. */
  readonly resemblesMap: boolean;
  /** True when the file holds something that the board does not, such as a title. */
  readonly lossy: boolean;
  placeOf(position: number): { line: number; column: number };
  /** The cell nearest to a problem's place in the file. */
  positionOf(problem: MapProblem): number;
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
const SIZE_LINE = /^\s*size\s*[:=]?\s*(?=\d)/i;
/** How far down a title may push the `size` line. */
const MOST_TITLE_LINES = 5;
const ALPHABET = alternatives(TILE_KINDS.map(({ spelling }) => spelling));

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
function findRows(lines: readonly Line[], inked: readonly Line[], { height, width }: MapSize): readonly Line[] {
  if (inked.length >= height || inked.length === 0) return inked;
  const spaces = lines.filter(({ text }) => text.trim() === '' && text.length >= width);
  return [...inked, ...spaces].sort((a, b) => a.number - b.number);
}

/** The leading space that all rows share, less what they need of it to be wide enough. */
function findIndent(rows: readonly Line[], width: number): number {
  const inked = rows.filter(({ text }) => text.trim() !== '');
  const shared = inked.reduce((least, { text }) => Math.min(least, text.search(/\S/)), Infinity);
  const widths = inked.map(({ text }) => text.length).sort((a, b) => a - b);
  const surplus = widths[widths.length >> 1] - width;
  return surplus < 0 ? shared : Math.min(shared, surplus);
}

/** Each row's indent. Text that was selected from its first character has lost the indent of its first row alone. */
function findIndents(rows: readonly Line[], width: number): number[] {
  const [first, ...rest] = rows;
  const [shared, ofRest] = [findIndent(rows, width), findIndent(rest, width)];
  const isCut = first.text.length < width + ofRest && rest.some(({ text }) => text.trimEnd().length > width + shared);
  return rows.map((_, index) => (index > 0 && isCut ? ofRest : shared));
}

/** Trailing spaces are cells only where they cannot be padding after a row that is too short. */
function cellsOf(row: string, width: number, spacesAreBlanks: boolean): string[] {
  const trimmed = [...row.trimEnd()];
  const padded = row.length === width || (spacesAreBlanks && row.length > width);
  return padded && trimmed.length < width ? [...row].slice(0, width) : trimmed;
}

function describeStray(run: string): string {
  const [first] = run;
  if (first === '\t') return 'a tab';
  const code = `U+${(first.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
  return /[!-~]/.test(first) ? `"${first}"` : `"${first}" (${code})`;
}

function rowProblems(
  cells: readonly string[],
  width: number,
  line: number,
  indent: number,
  hasStart: boolean,
): FormProblem[] {
  const row = cells.slice(0, 2 * width).join('');
  const problems = [...row.matchAll(STRAY_RUN)].map(({ 0: run, index }) => ({
    line,
    column: indent + [...row.slice(0, index)].length + 1,
    message: `${describeStray(run)} is not a map character; use ${run === '0' && !hasStart ? 'the letter o for the start' : ALPHABET}`,
  }));
  if (cells.length === width) return problems;
  const remedy = `${cells.length < width ? 'add' : 'remove'} ${Math.abs(cells.length - width)}`;
  const message = `this row has ${counted(cells.length, 'column')}, not ${width}; ${remedy}`;
  return [...problems, { line, column: indent + Math.min(cells.length, width) + 1, message, isOfSize: true }];
}

function heightProblems(rows: readonly Line[], height: number): FormProblem[] {
  if (rows.length === height) return [];
  const remedy = `${rows.length < height ? 'add' : 'remove'} ${Math.abs(rows.length - height)}`;
  const message = `the map has ${counted(rows.length, 'row')}, not ${height}; ${remedy}`;
  return [{ line: rows[Math.min(rows.length - 1, height)].number, column: 1, message, isOfSize: true }];
}

function unreadable(line: number, message: string, { hasSizeLine = false, lossy = true } = {}): MapReading {
  const problem = { line, column: 1, message };
  const board = new Board(MAP_HEIGHT, MAP_WIDTH, BLANK);
  return {
    board,
    problems: [problem],
    rowCount: 0,
    hasSizeLine,
    resemblesMap: false,
    lossy,
    placeOf: () => problem,
    positionOf: () => 0,
  };
}

/** A row cut or padded to a width. One that ends in wall still does, so that the border has no hole. */
function fittedRow(cells: readonly string[], width: number): readonly string[] {
  if (cells.length === width || cells.at(-1) !== '#') return cells.slice(0, width);
  const padding = cells.at(-2) === '#' ? '#' : 'b';
  return Array.from({ length: width }, (_, at) =>
    at === width - 1 ? '#' : at < cells.length - 1 ? cells[at] : padding,
  );
}

/** Fits rows, of which there is at least one, to a size. */
function readRows(rows: readonly Line[], { height, width }: MapSize) {
  const board = new Board(height, width, BLANK);
  const indents = findIndents(rows, width);
  const spacesAreBlanks =
    !rows.some(({ text }) => /b/i.test(text)) || rows.some(({ text }) => text.trim().includes(' '));
  const problems = heightProblems(rows, height);
  const hasStart = rows.some(({ text }) => /o/i.test(text));
  rows.slice(0, height).forEach((row, index) => {
    const cells = cellsOf(row.text.slice(indents[index]), width, spacesAreBlanks);
    problems.push(...rowProblems(cells, width, row.number, indents[index], hasStart));
    fittedRow(cells, width).forEach((character, column) => {
      board.rows[index][column] = tileOf(cellOf(character.toLowerCase()))?.cell ?? BLANK;
    });
  });
  const hasBottomWall = rows.length > height && /^\s*#+\s*$/.test(rows[rows.length - 1].text);
  if (hasBottomWall) board.rows[height - 1].set(board.rows[height - 1].map((cell) => (cell === BLANK ? WALL : cell)));
  const positionOf = ({ line, column }: MapProblem) => {
    const row = clamp(
      rows.findIndex(({ number }) => number >= line),
      0,
      height - 1,
    );
    return board.position(row, clamp(column - 1 - indents[row], 0, width - 1));
  };
  const placeOf = (position: number) => {
    const row = Math.min(board.rowOf(position), rows.length - 1);
    return { line: rows[row].number, column: indents[row] + board.columnOf(position) + 1 };
  };
  return { board, problems, rowCount: rows.length, placeOf, positionOf };
}

const inkedOf = (lines: readonly Line[]): Line[] => lines.filter(({ text }) => text.trim() !== '');

/** The size that some rows have, if they all agree on it. */
function sizeOfRows(rows: readonly Line[]): MapSize | undefined {
  const width = rows[0].text.trim().length;
  return rows.every(({ text }) => text.trim().length === width) ? { height: rows.length, width } : undefined;
}

function readStandard(lines: readonly Line[]): MapReading {
  const rows = findRows(lines, withoutTitle(inkedOf(lines)), STANDARD_SIZE);
  if (!looksLikeMap(rows, rows.map((row) => row.text).join('\n'))) {
    const cause = rows.length === 0 ? 'the file is empty' : 'this is not a map';
    const message = `${cause}; a map is ${MAP_HEIGHT} rows of ${MAP_WIDTH} from # b + o`;
    return unreadable(1, message, { lossy: rows.length > 0 });
  }
  const reading = readRows(rows, STANDARD_SIZE);
  const titleLines = inkedOf(lines).filter((line) => line.number < rows[0].number).length;
  return {
    ...reading,
    hasSizeLine: false,
    // A long text that ends in a few rules of #s is not a map with a title.
    resemblesMap: titleLines <= rows.length,
    lossy: titleLines > 0 || reading.problems.length > 0,
  };
}

function readSized(lines: readonly Line[], sizeLine: Line, size: MapSize | undefined): MapReading {
  const refused = (message: string) => unreadable(sizeLine.number, message, { hasSizeLine: true });
  if (!size) return refused('this is not a size; give the rows and then the columns, as in "size 60x160"');
  const below = lines.slice(sizeLine.number);
  const inked = inkedOf(below);
  const firstRow = inked.findIndex(({ text }) => mapShare(text) > 0.7 || text.trim().search(STRAY_RUN) < 0);
  const rows = findRows(below, inked.slice(Math.max(0, firstRow)), size);
  const found = rows.length > 0 ? sizeOfRows(rows) : undefined;
  const isSwapped = found?.height === size.width && found.width === size.height && size.width !== size.height;
  const fault = sizeFault(isSwapped ? found : size);
  if (fault) return refused(fault);
  if (rows.length === 0) return refused(`there is no map under this line; add ${counted(size.height, 'row')}`);

  // Where the rows agree with each other and not with the line, the line is the one mistake.
  const isMisstated = found && found.width !== size.width && !sizeFault(found);
  const stated = readRows(rows, size);
  const reading = isMisstated && stated.problems.length > 0 ? readRows(rows, found) : stated;
  if (reading !== stated && found) {
    const has = `${counted(found.height, 'row')} of ${found.width}`;
    const message = `the map has ${has}, not ${size.height} of ${size.width}; make this line "size ${sizeText(found)}"`;
    reading.problems.unshift({ line: sizeLine.number, column: 1, message });
  }
  const hasTitle = firstRow > 0 || inkedOf(lines)[0] !== sizeLine;
  return { ...reading, hasSizeLine: true, resemblesMap: true, lossy: hasTitle || reading.problems.length > 0 };
}

/** Reads the shape and characters of a map file. Whether it can be played is `checkMap`'s question. */
export function readMapText(text: string): MapReading {
  const lines = text.split('\n').map((line, index) => ({ number: index + 1, text: line.replaceAll('\u00a0', ' ') }));
  const top = inkedOf(lines).slice(0, MOST_TITLE_LINES);
  const sizeLine = top.find((line) => SIZE_LINE.test(line.text));
  if (!sizeLine) return readStandard(lines);
  const size = parseSize(sizeLine.text.replace(SIZE_LINE, ''));
  const isPlain = size && sizeLine === top[0] && !isStandardSize({ height: size.width, width: size.height });
  if (isPlain && !isStandardSize(size)) return readSized(lines, sizeLine, size);
  // Over a map of the standard size, such words as "size 80x24" have always been a title.
  const standard = readStandard(lines);
  return standard.problems.length === 0 ? standard : readSized(lines, sizeLine, size);
}

/** Whether a text's rows are a map's, nearly all without fault, but too few or too many. */
export function hasWrongRowCount(text: string): boolean {
  const { resemblesMap, hasSizeLine, problems, rowCount, board } = readMapText(text);
  return (
    resemblesMap &&
    !hasSizeLine &&
    rowCount !== board.height &&
    problems.length <= 1 + Math.min(rowCount, board.height) / 4
  );
}

/** Why the size in a text's first line is refused, if it has one and it is. */
export function statedSizeFault(beginning: string): string | undefined {
  const [line] = beginning.trimStart().split('\n');
  const size = SIZE_LINE.test(line) ? parseSize(line.replace(SIZE_LINE, '')) : undefined;
  return size && sizeFault(size);
}
