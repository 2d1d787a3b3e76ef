import { Board } from '../../../../core/board';
import { BLANK, WALL } from '../../../rules/map';
import { median, range, stretchesOf } from '../grid';
import type { Cells } from './cells';
import { longestWalls } from './measure';

/*
 * Thin walls lie on the lines of a grid, but not exactly: they blur, wobble, and end square, round or short. So each
 * line is taken as a band with some slack, and a wall stands between two crossings if ink runs along that band all the way.
 */

type Band = readonly [from: number, to: number];

const middleOf = ([from, to]: Band): number => (from + to) >> 1;

/** A letter or an arrow may stand in a few cells. More than that, and this is no grid. */
const MOST_UNCLEAR = { cells: 3, share: 0.02 };

/** Walls may end on a line of the grid that has none along it. The spacing of the others tells where it is. */
function withUndrawnLines(lines: readonly Band[]): Band[] {
  const spacings = lines.slice(1).map((line, index) => middleOf(line) - middleOf(lines[index]));
  const least = spacings.reduce((one, other) => Math.min(one, other));
  const pitch = median(spacings.filter((spacing) => spacing < 1.5 * least));
  const half = Math.ceil(median(lines.map(([from, to]) => to - from)) / 2);
  return lines.flatMap((line, index): Band[] => {
    const cells = Math.round((spacings[index] ?? pitch) / pitch);
    const middles = range(cells - 1, 1).map((cell) => Math.round(middleOf(line) + (cell * spacings[index]) / cells));
    return [line, ...middles.map((middle): Band => [middle - half, middle + half])];
  });
}

/** Lines and the gaps between them, by turns. `undefined` unless there is a thin line at each end. */
function bandsOf(longest: Int32Array, wall: number, floor: number): Band[] | undefined {
  const slack = Math.floor(floor / 8);
  const lines: [number, number][] = [];
  for (const [from, to] of stretchesOf(
    longest.length,
    (line) => longest[line] >= Math.max(2 * wall + 1, 0.6 * floor),
  )) {
    const last = lines.at(-1);
    if (last && from - last[1] <= 2 * slack + 1) last[1] = to + slack;
    else lines.push([Math.max(0, from - slack), to + slack]);
  }
  const last = lines.at(-1);
  const spans = last && lines.length >= 2 && lines[0][0] <= floor / 2 && last[1] >= longest.length - floor / 2;
  if (!spans || lines.some(([from, to]) => to - from > wall + floor)) return undefined;
  last[1] = Math.min(last[1], longest.length);
  const all = withUndrawnLines(lines);
  const bands = all.flatMap((line, index): Band[] => (index === 0 ? [line] : [[all[index - 1][1], line[0]], line]));
  return bands.every(([from, to]) => to > from) ? bands : undefined;
}

/** The longest part of a band's length that has no ink anywhere across it. */
function longestGap(cells: Uint8Array, along: Band, alongStep: number, across: Band, acrossStep: number): number {
  let longest = 0;
  for (let place = along[0], gap = 0; place < along[1]; place++) {
    let isInked = false;
    for (let line = across[0]; line < across[1] && !isInked; line++)
      isInked = cells[place * alongStep + line * acrossStep] === WALL;
    gap = isInked ? 0 : gap + 1;
    if (gap > longest) longest = gap;
  }
  return longest;
}

function inkShare({ cells, width }: Board, rows: Band, columns: Band): number {
  let inked = 0;
  for (let row = rows[0]; row < rows[1]; row++) {
    for (let column = columns[0]; column < columns[1]; column++) if (cells[row * width + column] === WALL) inked++;
  }
  return inked / ((rows[1] - rows[0]) * (columns[1] - columns[0]));
}

/** Reads a maze of thin walls on a grid. `undefined` if the picture is not one. */
export function latticeCells(mask: Board, wall: number, floor: number): Cells | undefined {
  const longest = longestWalls(mask);
  const [rows, columns] = [bandsOf(longest.rows, wall, floor), bandsOf(longest.columns, wall, floor)];
  if (!rows || !columns) return undefined;
  const board = new Board(rows.length, columns.length, BLANK);
  let [unclear, halfWalls] = [0, 0];
  for (let row = 0; row < rows.length; row++) {
    for (let column = 1 - (row % 2); column < columns.length; column += 2 - (row % 2)) {
      if (row % 2 === 1 && column % 2 === 1) {
        const share = inkShare(mask, rows[row], columns[column]);
        if (share > 0.85) board.rows[row][column] = WALL;
        else if (share > 0.04) unclear++;
        continue;
      }
      const gap =
        row % 2 === 0
          ? longestGap(mask.cells, columns[column], 1, rows[row], mask.width)
          : longestGap(mask.cells, rows[row], mask.width, columns[column], 1);
      const [from, to] = row % 2 === 0 ? columns[column] : rows[row];
      if (gap <= floor / 6) board.rows[row][column] = WALL;
      // A wall that stops half way may end against another that we have not seen.
      else if (gap < 0.6 * (to - from)) halfWalls++;
    }
  }
  if (halfWalls > 2 || unclear > Math.max(MOST_UNCLEAR.cells, (MOST_UNCLEAR.share * board.cells.length) / 4))
    return undefined;

  for (let row = 0; row < rows.length; row += 2) {
    for (let column = 0; column < columns.length; column += 2) {
      const isMet = [-1, 1].some(
        (step) => board.rows[row + step]?.[column] === WALL || board.rows[row][column + step] === WALL,
      );
      if (isMet || inkShare(mask, rows[row], columns[column]) > 0.1) board.rows[row][column] = WALL;
    }
  }
  return { board, rows: rows.map(middleOf), columns: columns.map(middleOf) };
}
