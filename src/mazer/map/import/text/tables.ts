import { inRowsOf } from '../grid';

// A maze is often kept as data: rows of numbers, words or quoted strings, in a spreadsheet or in a program's source.

// biome-ignore lint/suspicious/noControlCharactersInRegex: a maze saved from a terminal keeps its colour codes
const INVISIBLE = /\x1b\[[0-?]*[ -/]*[@-~]|[\x00-\x08\u200b]|\ufe0f/g;
const NUMBER = /^([-−]?\d+(\.\d*)?(e[-+]\d+)?|0x[\da-f]+)$/i;
const TAB_STOP = 8;
const LEAST_ROWS = 3;

export const START_WORDS = 'start|entrance|entry|enter|begin|player|inicio|entrada';
export const GOAL_WORDS = 'goal|exit|end|finish|food|treasure|cheese|target|fin|salida';
const WORDS: readonly (readonly [RegExp, string])[] = [
  [/^true$/i, '1'],
  [/^false$/i, '0'],
  [/^(wall|block(ed)?|obstacle)$/i, '#'],
  [/^(floor|path|passage|open|empty|free|space)$/i, '.'],
  [new RegExp(`^(${START_WORDS})(_?point)?$`, 'i'), 'S'],
  [new RegExp(`^(${GOAL_WORDS})(_?point)?$`, 'i'), 'E'],
];
/** None of these means anything in a maze. */
const SPARE_LETTERS = 'HJKLNQRUYZhjknqruyz';

const unquoted = (token: string): string => token.trim().replace(/^(["'])(.*)\1$/, '$2');

/** The character that stands for a cell written as data. 10 to 15 are hexadecimal digits, and 255 is a picture's 1. */
export function characterOf(token: string): string | undefined {
  const bare = unquoted(token);
  if ([...bare].length <= 1) return bare || ' ';
  if (!NUMBER.test(bare)) return WORDS.find(([word]) => word.test(bare))?.[1];
  const value = Number(bare.replace('−', '-'));
  if (value === -1) return '-';
  if (value === 255) return '1';
  return Number.isInteger(value) && value >= 0 && value < 16 ? value.toString(16).toUpperCase() : undefined;
}

/** Rows of cells with a character for each, and what those that we chose stand for. */
export interface Lettered {
  readonly lines: readonly string[];
  readonly key: ReadonlyMap<string, string>;
  readonly isTable?: boolean;
}

/** A mark is one character, so a cell that has none is given a letter. `undefined` if there are too many such. */
export function lettered(rows: readonly (readonly string[])[]): Lettered | undefined {
  const tokens = [...new Set(rows.flat())];
  const characters = new Map(tokens.map((token) => [token, characterOf(token)]));
  // An empty cell is floor as much as any, and must not be trimmed away as a space would be.
  if (!characters.has('.') && !characters.has(' ')) characters.set('', '.');
  const strange = [...new Set(tokens.filter((token) => !characters.get(token)).map((token) => token.trim()))];
  const letters = [...SPARE_LETTERS].filter((letter) => ![...characters.values()].includes(letter));
  if (strange.length > Math.min(letters.length, rows.flat().length / 2)) return undefined;
  const glyphOf = (token: string) => characters.get(token) ?? letters[strange.indexOf(token.trim())];
  const key = new Map(tokens.map((token) => [glyphOf(token), unquoted(token)]));
  for (const token of tokens) if ([...unquoted(token)].length <= 1) key.delete(glyphOf(token));
  return { lines: rows.map((row) => row.map(glyphOf).join('')), key };
}

/** A flag's marks as characters, if it names a table's cells as they are written, with spaces between. */
export const asCharacters = (key: Lettered['key']) => (clue?: string) => {
  const glyphs = new Map(Array.from(key, ([glyph, token]) => [token, glyph]));
  const parts = key.size > 0 && clue?.trim() ? clue.split(' ').map((token) => glyphs.get(token) ?? token) : undefined;
  return glyphs.get(clue ?? '') ?? parts?.join('') ?? clue;
};

/** Without `maze = [[` or `row[3] = {` before it, and `]];` and a comment after it. */
const unbracketed = (line: string): string =>
  line
    .replace(/(?<=[\]}],? {1,8})(\/\/|\/\*|# ).*$/, '')
    .replace(/^\s*\w+\[ *\d+\] ?= ?/, '')
    .replace(/^[^"']{0,60}?[[{(]+(?=\s*[-\w"'])/, '')
    .trimEnd()
    .replace(/[\]})][\]}),; ]{0,8}$/, '');

/** Each way of writing a row as data. It gives the row's cells, or nothing for a line that is not so written. */
const NOTATIONS: readonly ((line: string) => string[] | undefined)[] = [
  (line) => /^\s*(["'])((?:(?!\1).){3,})\1[,+; ]{0,4}$/.exec(unbracketed(line))?.[2].match(/./gu) ?? undefined,
  (line) => unbracketed(line).split(','),
  (line) => line.split(';'),
  (line) => line.split('\t'),
  (line) =>
    /\d\.?\s+-?\d|^\S( \S)+ *$/.test(line) ? unbracketed(line).replace(/;$/, '').trim().split(/\s+/) : undefined,
];

const isCell = (token: string): boolean =>
  /^\s*(["']?)(.|[-−]?[\w.+-]{0,26})\1\s*$/u.test(token) && !/^\s*(\D)\1{2}/.test(token.trim());

function withoutTabs(line: string): string {
  const [first, ...pieces] = line.split('\t');
  return pieces.reduce((done, piece) => done + ' '.repeat(TAB_STOP - (done.length % TAB_STOP)) + piece, first);
}

/** One row a line, where a long string is quoted round them, or data has them all on one, or each number on its own. */
const withRowsOnLines = (text: string): string =>
  text
    .replace(/^\w+ ?= ?("""|'''|`)|("""|'''|(?<!`)`;?)$/gm, '')
    .replace(/\[\s*\n[-\d\s,]+\]/g, (row) => row.replace(/\s+/g, ''))
    .replace(/([\]}]), ?([[{])/g, '$1,\n$2')
    .replace(/("[^"\n,]{3,}"), ?(?=")/g, '$1,\n');

/** A grid on one line has a mark that stands at the end of each row, and nowhere else. */
export function brokenAtRowEnds(text: string): string {
  const line = text.trim();
  const endsRows = (mark: string) => {
    const rows = line.split(mark).slice(1, -1);
    return rows.length >= 2 && rows.every(({ length }) => length === rows[0].length && length >= 4);
  };
  const mark = /[\n[{]/.test(line) ? undefined : ['\\n', ...new Set(line)].find(endsRows);
  return mark ? line.replaceAll(mark, '\n').replace(/^,|,$/gm, '') : text;
}

/** Cells that stand on one line, or on a line each, in their rows. A size before them tells those, or a square wall. */
function ofOneRun(text: string): string[][] | undefined {
  const lines = text.trim().split('\n').length;
  const isNumbers = /^[-\d\s,]+$/.test(text) && /\d[\s,]/.test(text.trim());
  const tokens = isNumbers ? text.trim().split(/[\s,]+/) : [...(lines === 1 ? text.trim() : '')];
  const [height, width, ...cells] = tokens;
  if (lines > 2 && lines < cells.length) return undefined;
  if (cells.length === +height * +width && +width >= 3) return inRowsOf(cells, +width);
  const side = Math.sqrt(tokens.length);
  if (side % 1 > 0 || side < 5 || new Set(tokens).size < 2 || tokens.some(({ length }) => length > 2)) return undefined;
  const square = inRowsOf(tokens, side);
  return square.filter((row) => row[0] !== tokens[0] || row.at(-1) !== tokens[0]).length <= 2 ? square : undefined;
}

/** A data frame is saved with a row that numbers its columns, and often a column that numbers its rows. */
function withoutNumbering(rows: readonly string[][]): readonly string[][] {
  const hasIndex = rows[0][0] === '';
  const labels = rows[0].slice(Number(hasIndex));
  if (labels.length < 5 || labels.some((label, column) => label !== `${column}`)) return rows;
  return [[], ...rows.slice(1).map((row) => row.slice(Number(hasIndex)))];
}

/** The lines of a text, with one character for each cell in those that are written as data. */
export function plainLines(text: string): Lettered {
  const listed = ofOneRun(text);
  const lines = withRowsOnLines(text.replace(INVISIBLE, '').replace(/[\u00a0\u3000]/g, ' ')).split('\n');
  for (const notation of listed ? [] : NOTATIONS) {
    const split = lines.map(notation).map((row) => (row && row.length >= 3 && row.every(isCell) ? row : []));
    // Commas after the last cell make no cells, unless empty cells are the floor.
    const filled = split.map((row) => row.slice(0, row.findLastIndex((cell) => cell !== '') + 1));
    const hasEmptyCells = filled.some((row) => row.includes('', 1));
    const rows = withoutNumbering(hasEmptyCells ? split : filled);
    // A drawing can have a line or two that look like data, but never most of its cells in rows of one length.
    const isEven = ({ length }: string[], at: number) =>
      length > 0 && [rows[at - 1]?.length, rows[at + 1]?.length].includes(length);
    const isRow = (row: string[], at: number) => isEven(row, at) || row.every(characterOf);
    const isDrawing = (line: string, at: number) => rows[at].length === 0 && /(\S)\1{4}|^\S( {3}| \S)+ *$/.test(line);
    const hasDrawing =
      notation === NOTATIONS.at(-1) && (lines.filter(isDrawing).length > 1 || !/\d\.?[ \t]+-?\d/.test(text));
    const table =
      rows.filter(isEven).length >= LEAST_ROWS &&
      !hasDrawing &&
      lettered(rows.map((row, at) => (isRow(row, at) ? row : [])));
    if (!table) continue;
    const isSyntax = (line: string, at: number) => rows[at].length < split[at].length || /^[\s[\]{}();,]*$/.test(line);
    return {
      ...table,
      isTable: true,
      lines: lines.map((line, at) => table.lines[at] || (isSyntax(line, at) ? '' : withoutTabs(line))),
    };
  }
  return (listed && lettered(listed)) ?? { lines: lines.map(withoutTabs), key: new Map() };
}
