import { InputError } from '../../../../core/input-error';
import { counted } from '../../../../core/text';
import { median } from '../grid';
import { GOAL_LABEL, START_LABEL } from '../meanings';
import type { MarkMeaning } from '../source-maze';
import { characterOf, GOAL_WORDS, plainLines, START_WORDS } from './tables';

// Tells a text's drawings from the words round them.

const LABEL = new RegExp(`\\b(?:(${START_WORDS}|in)|${GOAL_WORDS}|out)\\b`, 'gi');
const MEANING = `(wall|${START_WORDS}|${GOAL_WORDS})s?\\b`;
const STANDS_FOR = ' {0,4}(?:[=:]| -| is| are) {0,3}(?:the |an? |")?';
const LEGEND = new RegExp(`(?<![^\\s,({])['"]?(\\S)['"]?${STANDS_FOR}${MEANING}`, 'gi');
const LEGEND_REVERSED = new RegExp(`\\b${MEANING} ?[=:] ?['"]?(\\S)['"]?(?![^\\s,)]|,? ?\\d)`, 'gi');
const SIDE_REMARK = /(?<=\S)( {2,}| +(<-+|\/\/) )(\p{L} )?\p{L}{3}[^#|+*█%]*$/u;
const SIDE_LEGEND = new RegExp(` {2}(?:\\S{1,3} {0,3}[=:] ?\\p{L}{3}|\\S {1,3}(?:- )?${MEANING})[^#|]*$`, 'iu');
/** No title or legend is longer, and searching a longer line for one would be slow. */
const LONGEST_PROSE = 400;

/** A run of lines that could be a drawing. */
export interface Block {
  readonly rows: readonly string[];
  /** Where it begins and ends in the page's `lines`. */
  readonly first: number;
  readonly last: number;
}

export interface TextPage {
  /** The file's lines. There are none where its rows do not stand a line each, as in JSON. */
  readonly lines: readonly string[];
  readonly blocks: readonly Block[];
  /** What the letters that we gave to longer cells stand for. */
  readonly key: ReadonlyMap<string, string>;
  /** The program that the lines round the drawing belong to, if they say. */
  readonly header?: 'nsnake' | 'moving-ai';
}

interface Line {
  readonly index: number;
  readonly text: string;
}

/** `XXSOOX` and `bbbob` are cells. A word has a vowel, and few letters twice. */
function isWord(letters: string): boolean {
  const different = new Set(letters.toLowerCase()).size;
  return different >= 3 && different >= letters.length / 2 && /[aeiouy]|[^a-z]/i.test(letters);
}

function isProse(line: string): boolean {
  if (/^\s*(;|\/\/|```)/.test(line)) return true;
  const words = (line.match(/\p{L}{3,}/gu) ?? []).filter(isWord);
  return words.join('').length > 0.35 * line.replace(/\s/g, '').length;
}

/** What a text says that its characters stand for, as in `K = start` or `wall: 0`. */
export function legendOf(text: string): Map<string, MarkMeaning> {
  const meaningOf = (word: string) => (/wall/i.test(word) ? 'wall' : characterOf(word) === 'S' ? 'start' : 'food');
  const legend = new Map<string, MarkMeaning>();
  for (const [, word, mark] of text.matchAll(LEGEND_REVERSED)) legend.set(mark, meaningOf(word));
  for (const [, mark, word] of text.matchAll(LEGEND)) legend.set(mark, meaningOf(word));
  return legend;
}

/** A game's screen may have a frame round its maze and its words, in a character that stands nowhere else. */
function withoutWindow(lines: readonly string[]): readonly string[] {
  const inner = lines.map((line) => /^\s*[║│|]([^║│|]{3,400})[║│|]\s*$/.exec(line)?.[1].trimEnd());
  const isWindow = inner.some((line = '') => isProse(line)) && inner.filter(Boolean).length > 0.6 * lines.length;
  return isWindow ? inner.map((line = '') => line) : lines;
}

/** With a label for each word that points at a gap, and without the shafts of arrows, which would be read as wall. */
function labelled(line: string): string {
  const label = (word: string, start?: string) =>
    (start ? START_LABEL : GOAL_LABEL).padStart(1 + (word.length >> 1)).padEnd(word.length);
  return line
    .replace(LABEL, label)
    .replace(/(?<![^ ])([-=]{1,4}>|<[-=]{1,4}(?![^ ]))/g, (arrow) => ' '.repeat(arrow.length));
}

/** A line as part of a drawing, or `undefined` for a title, a legend, a comment or a pointer. */
function drawingIn(line: string, neighbours: readonly (string | undefined)[]): string | undefined {
  const isLongRow = (other = '') => other.trim().length >= 5 && !isProse(other);
  if (/^ +[|v^↓↑] *$/.test(line) && !neighbours.every(isLongRow)) return undefined;
  if (!/\p{L}{2}|[<>;/`]/u.test(line) || /^[\dA-F]+$/.test(line)) return line;
  if (line.length > LONGEST_PROSE) return isProse(line) ? undefined : line;
  // A lone "exit" beside a row is a label, and stays.
  const unlessLabel = (said: string) => (isProse(said.replace(LABEL, '')) ? '' : said);
  const row = line.replace(SIDE_LEGEND, '').replace(SIDE_REMARK, unlessLabel);
  const hasOnlyLabels = row.startsWith(' ') && row.replace(LABEL, '').trim() === '';
  // A word may be written in the maze itself, and a row of letters may happen to look like one.
  const isLike = (other = '') => !isProse(other) && other.length === row.length && !/^\s|\p{L} \p{L}{2}/u.test(row);
  const isAmongRows = neighbours.some(isLike) && (neighbours.every(isLike) || !row.includes(' '));
  const isLabelledRow = /[#|█].*[#|█]/.test(row) && !isProse(row.replace(LABEL, ''));
  return row.trim() !== '' && (hasOnlyLabels || isAmongRows || isLabelledRow || !isProse(row))
    ? labelled(row)
    : undefined;
}

/** Without the lines at either end that give its size, number its columns or underline its title. */
function withoutHeadings(block: readonly Line[]): readonly Line[] {
  const rows = block.map(({ text }) => text.trim());
  const width = median(rows.map((row) => row.length));
  const middle = rows.filter((row) => Math.abs(row.length - width) <= width / 8);
  const isMatrix = middle.filter((row) => /\d/.test(row)).length > middle.length / 2;
  const drawn = new Set(middle.join(''));
  const isLikeMiddle = (row: string) => row.length >= 3 && [...row].every((glyph) => drawn.has(glyph));
  const isHeading = (row: string, at: number) => {
    if (/^\d[\d\s,x]*$/.test(row) || (at === 0 && /^\d\d\.+$/.test(row)))
      return !isMatrix || /^\d{1,4}[ ,x]+\d{1,4}$/.test(row) || !(middle.includes(row) || isLikeMiddle(row));
    if ((/^\d+ ?[x×] ?\d/.test(row) && !isMatrix) || /^[([]\d+[ ,x]+\d+[)\]]$|^\p{L}+ ?= ?\d/u.test(row)) return true;
    if (at > 0 && /^\S\S? *$/.test(block[at].text) && width > 6) return ![...row].some((glyph) => drawn.has(glyph));
    const others = rows.toSpliced(at, 1).join('');
    return /^([-=~])\1{2,}$/.test(row) && !others.includes(row[0]) && !others.includes('|');
  };
  const isRow = (row: string, at: number) => !isHeading(row, at);
  return width < 3 ? [] : block.slice(rows.findIndex(isRow), rows.findLastIndex(isRow) + 1);
}

/** Whether a line numbers the rows under it, or gives their size, and so parts them from any maze above. */
function headsMaze(lines: readonly string[], at: number): boolean {
  if (/^\d{1,3} *$/.test(lines[at])) return /^\D{5,}$/.test(lines[at + 1] ?? '');
  const size = (/^\s*(\d{1,4})[ ,x]+(\d{1,4})\s*$/.exec(lines[at]) ?? []).slice(1).map(Number);
  const fits = ([height, width]: number[]) =>
    Math.min(height, width) > 1 && [1, height].every((row) => lines[at + row]?.length === width);
  return fits(size) || fits(size.toReversed());
}

/** Runs of drawn lines. A line of spaces is a row of floor if it is as long as its neighbour, or lies between bars. */
function runsOfLines(lines: readonly (string | undefined)[]): Line[][] {
  const runs: Line[][] = [[]];
  for (const [index, line] of lines.entries()) {
    const run = runs[runs.length - 1];
    const isBetweenBars = [index - 1, index + 1].every((other) => lines[other]?.includes('|'));
    const isFloor = line !== undefined && run.length > 0 && line.length >= Math.max(3, run[run.length - 1].text.length);
    if (line !== undefined && (line.trim() !== '' || isFloor || isBetweenBars)) run.push({ index, text: line });
    else if (run.length > 0) runs.push([]);
  }
  const drawn = runs.map((run) => run.slice(0, run.findLastIndex(({ text }) => text.trim() !== '') + 1));
  const single = drawn.filter((run) => run.length === 1);
  const isInked = (line: string | undefined) => Boolean(line?.trim());
  const span = lines.slice(lines.findIndex(isInked), lines.findLastIndex(isInked) + 1);
  const isDoubleSpaced = single.length >= 3 && span.length === 2 * single.length - 1 && !span.includes(undefined);
  return isDoubleSpaced ? [single.flat()] : drawn;
}

/** An empty row parts nothing in a table whose outer wall is still open above it and below it. */
function rejoined(runs: readonly Line[][], lines: readonly string[]): Line[][] {
  const joined: Line[][] = [];
  for (const run of runs.filter(({ length }) => length > 0)) {
    const above = joined.at(-1) ?? [];
    const [top, last, next] = [above.find(({ text }) => text.length > 2) ?? above[0], above.at(-1), run[0]];
    const isClosed = ({ text }: Line) => text.split(top.text[0]).length - 1 >= 0.8 * text.length;
    const isNext = last?.index === next.index - 2 && !lines[next.index - 1] && next.text.length === last.text.length;
    const isOpen = (part: Line[], edge: Line) => part.length === 1 || !isClosed(edge);
    if (isNext && isClosed(top) && isOpen(above, last) && isOpen(run, next)) above.push(...run);
    else joined.push([...run]);
  }
  return joined;
}

const blockOf = (lines: readonly Line[]): Block => ({
  rows: lines.map(({ text }) => text),
  first: lines[0]?.index ?? 0,
  last: lines.at(-1)?.index ?? 0,
});

/** The page whose one drawing is the lines that a clue names. */
export function pageWithin(text: string, clue: string): TextPage {
  const lines = text.replace(/(?<!\n)\n+$/, '').split('\n');
  const [first, last] = (/^(\d+)-(\d+)$/.exec(clue) ?? []).slice(1).map(Number);
  if (!(first >= 1 && first < last && last <= lines.length))
    throw new InputError(`--lines is FIRST-LAST, such as 2-10, and this file has ${counted(lines.length, 'line')}`);
  const { lines: rows, key } = plainLines(lines.slice(first - 1, last).join('\n'));
  return { lines: [], blocks: [{ rows: rows.filter((row) => row !== ''), first: 0, last: 0 }], key };
}

export function pageOf(text: string): TextPage {
  const { lines: plain, key, isTable } = plainLines(text);
  const lines = plain.length === text.split('\n').length ? plain : [];
  const numbered = (from: number, to: number) => plain.slice(from, to).map((text, at) => ({ index: from + at, text }));
  const indexOf = (pattern: RegExp) => plain.findIndex((line) => pattern.test(line));
  const [opening, closing, map] = [/^start\s*$/, /^end\s*$/, /^map\s*$/].map(indexOf);
  if (opening >= 0 && closing > opening + 1 && plain.slice(0, opening).some((line) => /^\w+\s*=/.test(line)))
    return { lines, key, blocks: [blockOf(numbered(opening + 1, closing))], header: 'nsnake' };
  if (map >= 0 && indexOf(/^type \w/) >= 0) {
    const rows = numbered(map + 1, plain.length).filter(({ text }) => text.trim() !== '');
    return { lines, key, blocks: [blockOf(rows)], header: 'moving-ai' };
  }
  const unsized = withoutWindow(plain).map((line, index, all) => (headsMaze(all, index) ? '' : line));
  // The letters that we gave to a table's cells may happen to spell a word.
  const isData = (line: string) => key.size > 0 && [...line].filter((one) => key.has(one)).length > line.length / 2;
  const drawn = unsized.map((line, at, all) => (isData(line) ? line : drawingIn(line, [all[at - 1], all[at + 1]])));
  const runs = runsOfLines(drawn);
  const blocks = (isTable ? rejoined(runs, plain) : runs)
    .filter((block) => block.length >= 3)
    .map(withoutHeadings)
    .filter((block) => block.length >= 3);
  return { lines, key, blocks: blocks.map(blockOf) };
}
