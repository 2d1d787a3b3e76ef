import type { Board } from '../../../../core/board';
import { WALL } from '../../../rules/map';
import { type Box, boxOf, frameShare, range } from '../grid';

const LINES_SAMPLED = 80;

/** The thickness of the thinner things in some colours, in pixels, from a sample of rows and columns. */
export function thicknessOf({ cells, height, width }: Board, isCounted: (cell: number) => boolean): number {
  const lengths: number[] = [];
  const scan = (first: number, step: number, count: number) => {
    for (let from = 0, to = 1; to <= count; to++) {
      if (to < count && cells[first + to * step] === cells[first + from * step]) continue;
      if (isCounted(cells[first + from * step])) lengths.push(to - from);
      from = to;
    }
  };
  for (const turn of range(LINES_SAMPLED)) {
    const share = (turn + 0.5) / LINES_SAMPLED;
    scan(Math.floor(share * height) * width, 1, width);
    scan(Math.floor(share * width), width, height);
  }
  return Int32Array.from(lengths).sort()[Math.floor(lengths.length / 5)] ?? 1;
}

/** The longest unbroken wall along each row, and down each column. */
export function longestWalls({ cells, height, width }: Board): { rows: Int32Array; columns: Int32Array } {
  const [rows, columns, down] = [new Int32Array(height), new Int32Array(width), new Int32Array(width)];
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0, along = 0; column < width; column++, at++) {
      if (cells[at] !== WALL) {
        along = 0;
        down[column] = 0;
        continue;
      }
      if (++along > rows[row]) rows[row] = along;
      if (++down[column] > columns[column]) columns[column] = down[column];
    }
  }
  return { rows, columns };
}

/** Where the maze is, without a caption: between its outermost long walls, if those go round it. */
export function mazeBox(mask: Board): Box | undefined {
  const all = boxOf(mask, WALL);
  if (!all || frameShare(mask, all) >= 0.75) return all;
  const { rows, columns } = longestWalls(mask);
  const span = (longest: Int32Array) => {
    const least = 0.3 * longest.reduce((most, length) => Math.max(most, length));
    const first = longest.findIndex((length) => length >= least);
    return [first, longest.findLastIndex((length) => length >= least) - first + 1];
  };
  const [[top, height], [left, width]] = [span(rows), span(columns)];
  const framed = { top, left, height, width };
  return height >= 3 && width >= 3 && frameShare(mask, framed) >= 0.75 ? framed : all;
}
