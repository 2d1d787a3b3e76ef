import { listed } from '../../../../core/text';
import { stretchesOf } from '../grid';
import { AmbiguousMaze } from '../source-maze';
import type { Block, TextPage } from './blocks';
import { CLOSED, shareOf } from './headings';

// What stands round a maze in its file: a window's frame, and lines that might be more of it.

/** So many lines may lie between two parts of one maze. */
const WIDEST_BREAK = 2;
const MOST_RANGES_NAMED = 6;
const TALLEST_WINDOW = 1000;

/** What is inside a frame whose sides are drawn in a character that stands nowhere in it. `undefined` without one. */
export function insideFrame(lines: readonly string[]): string | undefined {
  if (lines.length > TALLEST_WINDOW) return undefined;
  const rows = lines.map((line) => line.trim()).filter((row) => row !== '');
  const middle = rows.length >> 1;
  const side = rows[middle]?.[0];
  if (side === undefined || /[\p{L}\d]/u.test(side)) return undefined;
  const isRule = (row: string) => /^.([-=─━═])\1+.$/.test(row) || new Set(row).size === 1;
  const isFramed = (at: number) =>
    isRule(rows[at]) || (rows[at].length > 4 && rows[at][0] === side && rows[at].endsWith(side));
  const [from, to] = stretchesOf(rows.length, isFramed).find(([, end]) => end > middle) ?? [0, 0];
  const inner = rows
    .slice(from, to)
    .map((row) => (isRule(row) ? '' : row.slice(1, -1).trimEnd()))
    .join('\n');
  return to - from >= 0.6 * rows.length && !inner.includes(side) ? inner : undefined;
}

/** Asks where a line that was left out looks like a row of the maze, or the maze stops short of its outer wall. */
export function requireAllRows({ lines, blocks }: TextPage, block: Block, walls: string, floor: string): void {
  const width = Math.max(...[block.rows[0], block.rows[block.rows.length - 1]].map((row) => row.trim().length));
  const isRow = (line = '') =>
    line.trim().length >= 0.8 * width &&
    shareOf(line.trim(), walls) >= 0.1 &&
    shareOf(line, `${walls}${floor} ,`) >= 0.75;
  const isClosed = (row: string) => shareOf(row.trim(), walls) >= CLOSED;
  const ends = [
    { edge: block.first, step: -1, row: block.rows[0] },
    { edge: block.last, step: 1, row: block.rows[block.rows.length - 1] },
  ];
  for (const [index, { edge, step, row }] of ends.entries()) {
    let beyond = edge + step;
    while (Math.abs(beyond - edge) <= WIDEST_BREAK && !isRow(lines[beyond])) beyond += step;
    if (!isRow(lines[beyond])) continue;
    const other = blocks.find(({ first, last }) => first <= beyond && beyond <= last);
    const isOpenEnded = (near: string, far = '') => !isClosed(near) && isClosed(far);
    const isCutShort = other
      ? isOpenEnded(row, ends[1 - index].row) || isOpenEnded(lines[beyond], other.rows.at(step > 0 ? -1 : 0))
      : !isClosed(row);
    if (!isCutShort && (other || new Set(lines[beyond].trim()).size < 2)) continue;
    let end = beyond;
    while (isRow(lines[end + step]) || (lines[end + step]?.trim() && isRow(lines[end + 2 * step]))) end += step;
    const choices = [
      [Math.min(end, block.first), Math.max(end, block.last)],
      [block.first, block.last],
    ].map(([first, last]) => `${first + 1}-${last + 1}`);
    throw new AmbiguousMaze('lines', `whether line ${beyond + 1} is a row of the maze`, choices);
  }
}

/** Names the lines that have something on them, and belong to none of the mazes. */
export function linesLeftOut({ lines }: TextPage, levels: readonly Block[]): string | undefined {
  const isUsed = new Uint8Array(lines.length);
  for (const { first, last } of levels) isUsed.fill(1, first, last + 1);
  const ranges = stretchesOf(lines.length, (line) => !isUsed[line] && lines[line].trim() !== '');
  if (ranges.length === 0) return undefined;
  if (ranges.length > MOST_RANGES_NAMED) return 'left out the lines round the drawing';
  const named = listed(ranges.map(([from, to]) => (to - from === 1 ? `${to}` : `${from + 1}-${to}`)));
  return `left out ${/^\d+$/.test(named) ? 'line' : 'lines'} ${named}, as no part of the drawing`;
}
