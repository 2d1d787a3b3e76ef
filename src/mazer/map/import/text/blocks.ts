import { median } from '../grid';
import { plainLines } from './rows';

/** These stand where the drawing has a word for its start or its goal. They cannot occur in the text itself. */
export const START_LABEL = '\x01';
export const GOAL_LABEL = '\x02';

const START_WORDS = 'start|entrance|entry|enter|begin|player';
const GOAL_WORDS = 'goal|exit|end|finish|food|treasure|cheese';
const LABEL = new RegExp(`\\b(?:(${START_WORDS}|in)|${GOAL_WORDS}|out)\\b`, 'gi');
const MEANING = `(?:(wall)|(${START_WORDS})|(${GOAL_WORDS}))s?\\b`;
const LEGEND = new RegExp(
  `(?<![^\\s,(])['"]?(\\S)['"]? {0,4}(?:[=:]| -| is| are| {1,3}) {0,3}(?:the |an? )?${MEANING}`,
  'gi',
);
const LEGEND_REVERSED = new RegExp(`\\b${MEANING} ?[=:] ?['"]?(\\S)['"]?(?![^\\s,)])`, 'gi');
const SIDE_NOTE = new RegExp(` {2}(?:\\S{1,3} {0,3}[=:] ?\\p{L}{3}|\\S {1,3}(?:- )?${MEANING})[^#|]*$`, 'iu');
/** No title or legend is longer, and searching a longer line for one would be slow. */
const LONGEST_PROSE = 400;

/** What a legend says that characters stand for. */
export interface Legend {
  wall?: string;
  start?: string;
  goal?: string;
}

export interface Page {
  /** Each run of lines that could be a drawing. */
  readonly blocks: readonly string[][];
  readonly legend: Legend;
  /** The program that the lines round the drawing belong to, if they say. */
  readonly header: 'nsnake' | 'moving-ai' | undefined;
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

function legendOf(lines: readonly string[]): Legend {
  const legend: Legend = {};
  const note = (character: string, [wall, start]: readonly (string | undefined)[]) => {
    legend[wall ? 'wall' : start ? 'start' : 'goal'] ??= character;
  };
  for (const line of lines) {
    for (const found of line.matchAll(LEGEND_REVERSED)) note(found[4], found.slice(1));
    for (const found of line.matchAll(LEGEND)) note(found[1], found.slice(2));
  }
  return legend;
}

/** With a label for each word that points at a gap, and without the shafts of arrows, which would be read as wall. */
function labelled(line: string): string {
  const blank = (text: string) => ' '.repeat(text.length);
  return line
    .replace(LABEL, (word, start) =>
      blank(word.slice(0, word.length >> 1))
        .concat(start ? START_LABEL : GOAL_LABEL)
        .padEnd(word.length),
    )
    .replace(/(?<![^ ])([-=]{1,4}>|<[-=]{1,4}(?![^ ]))/g, blank);
}

/** A line as part of a drawing, or `undefined` for a title, a legend or a comment. */
function drawingIn(line: string, neighbours: readonly (string | undefined)[]): string | undefined {
  if (!/\p{L}{2}|[<>;/`]/u.test(line)) return line;
  if (line.length > LONGEST_PROSE) return isProse(line) ? undefined : line;
  const row = line.replace(SIDE_NOTE, '');
  const hasOnlyLabels = /^\s/.test(row) && row.replace(LABEL, '').trim() === '';
  const startsAlike = (other = '') => other.trim() !== '' && other[0] === row[0] && !isProse(other.slice(0, 12));
  const isBetweenRows = row[0] !== ' ' && neighbours.every(startsAlike);
  return hasOnlyLabels ||
    isBetweenRows ||
    !isProse(row) ||
    (!isProse(labelled(row).replace(/[^#|+*█]{12,}$/, '')) && /[#|█].*[#|█]/.test(row))
    ? labelled(row)
    : undefined;
}

/** Without the lines at either end that give its size, number it or underline its title. */
function withoutTrimmings(block: readonly string[]): string[] {
  const isNumbers = (line: string) => /^[\d\s,x]+$/.test(line) && /\d/.test(line);
  const isMatrix =
    block.filter((line) => /^\s*[\dA-Za-z*-]+\s*$/.test(line) && /\d/.test(line)).length > block.length / 2;
  const width = median(block.map((line) => line.trim().length));
  const middle = block.slice(1, -1).join('');
  const isRule = (line: string) =>
    /^\s*([-=~])\1{2,}\s*$/.test(line) && !middle.includes(line.trim()[0]) && !middle.includes('|');
  const isTrimming = (line: string) =>
    isMatrix
      ? line.trim().length !== width
      : (isNumbers(line) && !/^\s*(\d)\1{3}/.test(line) && line.trim()[0] !== block[block.length >> 1].trim()[0]) ||
        isRule(line);
  const first = block.findIndex((line) => !isTrimming(line));
  return first < 0 ? [] : block.slice(first, block.findLastIndex((line) => !isTrimming(line)) + 1);
}

/** Runs of drawn lines. A line of spaces as long as its neighbour is a row of floor, and not a break. */
function runsOfLines(lines: readonly (string | undefined)[]): string[][] {
  const runs: string[][] = [[]];
  for (const line of lines) {
    const run = runs[runs.length - 1];
    const isFloor = line !== undefined && run.length > 0 && line.length >= Math.max(8, run[run.length - 1].length);
    if (line !== undefined && (line.trim() !== '' || isFloor)) run.push(line);
    else if (run.length > 0) runs.push([]);
  }
  const drawn = runs.map((run) => run.slice(0, run.findLastIndex((line) => line.trim() !== '') + 1));
  const single = drawn.filter((run) => run.length === 1);
  const isDoubleSpaced = single.length >= 3 && drawn.every((run) => run.length <= 1);
  return isDoubleSpaced ? [single.flat()] : drawn;
}

/** Tells a text's drawings from the words round them. */
export function pageOf(text: string): Page {
  const lines = plainLines(text);
  const indexOf = (pattern: RegExp) => lines.findIndex((line) => pattern.test(line));
  const [opening, closing, map] = [/^start\s*$/, /^end\s*$/, /^map\s*$/].map(indexOf);
  if (opening >= 0 && closing > opening && lines.slice(0, opening).some((line) => /^\w+\s*=/.test(line))) {
    return { blocks: [lines.slice(opening + 1, closing)], legend: {}, header: 'nsnake' };
  }
  if (map >= 0 && indexOf(/^type \w/) >= 0) {
    return { blocks: [lines.slice(map + 1).filter((line) => line.trim() !== '')], legend: {}, header: 'moving-ai' };
  }
  const drawn = lines.map((line, index) => drawingIn(line, [lines[index - 1], lines[index + 1]]));
  const remarks = lines.filter(
    (line, index) => line.length <= LONGEST_PROSE && (drawn[index] === undefined || SIDE_NOTE.test(line)),
  );
  const blocks = runsOfLines(drawn)
    .filter((block) => block.length >= 3)
    .map(withoutTrimmings)
    .filter((block) => block.length >= 3);
  return { blocks, legend: legendOf(remarks), header: undefined };
}
