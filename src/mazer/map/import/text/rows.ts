import { characterOf } from './cell-words';

// A maze is often kept as data: rows of numbers or of quoted strings, in a spreadsheet or in a program's source.

// biome-ignore lint/suspicious/noControlCharactersInRegex: a maze saved from a terminal keeps its colour codes
const INVISIBLE = /\x1b\[[0-?]*[ -/]*[@-~]|[\x00-\x08\u200b]|\ufe0f/g;
const TAB_STOP = 8;
const LEAST_ROWS = 3;

function cellsOfTokens(tokens: readonly string[]): string | undefined {
  const cells = tokens.map(characterOf);
  return cells.length >= 3 && !cells.includes(undefined) ? cells.join('') : undefined;
}

/** Without `maze = [[` before it, and `]];` and a comment after it. */
export const unbracketed = (line: string): string =>
  line
    .replace(/(?<=[\]}],? {1,8})(\/\/|\/\*|# ).*$/, '')
    .replace(/^[^"']{0,60}?[[{(]+(?=\s*[-\d"'tTfF])/, '')
    .trimEnd()
    .replace(/[\]})][\]}),; ]{0,8}$/, '');

/** Each way of writing a row as data. It gives the row's cells, or nothing for a line that is not so written. */
const NOTATIONS: readonly ((line: string) => string | undefined)[] = [
  (line) => /^\s*(?:"([^"]{3,})"|'([^']{3,})')[,+; ]{0,4}$/.exec(unbracketed(line))?.slice(1).join(''),
  (line) => (line.includes(',') ? cellsOfTokens(unbracketed(line).replace(/,$/, '').split(',')) : undefined),
  (line) => cellsOfTokens(line.split(';')),
  (line) => cellsOfTokens(line.split('\t')),
  (line) =>
    /\d\.?\s+-?\d/.test(line) ? cellsOfTokens(unbracketed(line).replace(/;$/, '').trim().split(/\s+/)) : undefined,
];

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

/** A data frame is saved with a row that numbers its columns, and often a column that numbers its rows. */
function withoutNumbering(lines: readonly string[]): string[] {
  const [first, ...others] = lines;
  const labels = first.split(/[,;\t]/);
  const hasIndex = labels[0] === '';
  const numbers = labels.slice(Number(hasIndex));
  if (numbers.length < 5 || numbers.some((label, column) => label !== `${column}`)) return [...lines];
  return ['', ...others.map((line) => (hasIndex ? line.replace(/^\d+[,;\t]/, '') : line))];
}

/** The lines of a text, with one character for each cell in those that are written as data. */
export function plainLines(text: string): string[] {
  const lines = withoutNumbering(
    withRowsOnLines(text.replace(INVISIBLE, '').replace(/[\u00a0\u3000]/g, ' ')).split('\n'),
  );
  for (const notation of NOTATIONS) {
    const rows = lines.map(notation);
    const widths = rows.flatMap((row) => (row === undefined ? [] : [row.length]));
    // A drawing can have a line or two that look like data, but never most of its cells in rows of one length.
    const even = widths.filter((width, index) => width === widths[index - 1] || width === widths[index + 1]);
    const isDrawing = (line: string, index: number) => rows[index] === undefined && /(\S)\1{4}/.test(line);
    if (even.length < LEAST_ROWS || (notation === NOTATIONS.at(-1) && lines.filter(isDrawing).length > 1)) continue;
    return lines.map((line, index) => rows[index] ?? (/^[\s[\]{}();,]*$/.test(line) ? '' : withoutTabs(line)));
  }
  return lines.map(withoutTabs);
}
