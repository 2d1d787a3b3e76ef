import type { Board } from '../../../../core/board';
import { BLANK, WALL } from '../../../rules/map';
import { type Bounds, range, rimOf, stretchesOf, wholeOf } from '../grid';

const LINES_SAMPLED = 48;
export const MOST_WOBBLE = 6;

/** How far one colour runs on, each time that it stands in a sample of rows and columns. Shortest first. */
function spansOf({ cells, height, width }: Board, colour: number): Int32Array {
  const along = (first: number, step: number, count: number) =>
    stretchesOf(count, (at) => cells[first + at * step] === colour);
  const spans = range(LINES_SAMPLED)
    .map((turn) => (turn + 0.5) / LINES_SAMPLED)
    .flatMap((share) => [
      ...along(Math.floor(share * height) * width, 1, width),
      ...along(Math.floor(share * width), width, height),
    ]);
  return Int32Array.from(spans, ([from, to]) => to - from).sort();
}

/** The thickness of the thinner things in a colour, in pixels. */
export function thicknessOf(board: Board, colour: number): number {
  const spans = spansOf(board, colour);
  return spans[Math.floor(spans.length / 5)] ?? 1;
}

/** The width of the narrower corridors. Spans count by their length, so specks along a wobbly wall weigh little. */
export function corridorWidth(mask: Board): number {
  const spans = spansOf(mask, BLANK);
  let left = spans.reduce((total, span) => total + span, 0) / 10;
  for (const span of spans) {
    left -= span;
    if (left <= 0) return span;
  }
  return 1;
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

/** The step down and across that leads into a box from a position on its edge. */
export function inwardFrom(mask: Board, { top, left, height, width }: Bounds, position: number): [number, number] {
  const step = (line: number, length: number) => Number(line === 0) - Number(line === length - 1);
  return [step(mask.rowOf(position) - top, height), step(mask.columnOf(position) - left, width)];
}

/** How much of the edge of a box has wall on it or just inside, as a line that wobbles has. */
export function looseFrameShare(mask: Board, box = wholeOf(mask)): number {
  const slack = Math.min(MOST_WOBBLE, Math.floor(Math.min(box.height, box.width) / 20));
  const rim = rimOf(mask, box);
  const walled = rim.filter((position) => {
    const step = mask.position(...inwardFrom(mask, box, position));
    for (let depth = 0; depth <= slack; depth++) if (mask.cells[position + depth * step] === WALL) return true;
    return false;
  });
  return walled.length / Math.max(1, rim.length);
}

/** Whether all the wall is lines, far thinner than the gaps between them, with no solid part. */
export function isAllLines(mask: Board): boolean {
  const { cells, width } = mask;
  const thickness = thicknessOf(mask, WALL);
  const corners = [-width - 1, -width + 1, width - 1, width + 1].map((step) => step * thickness);
  const walls = mask.positionsOf(WALL);
  const solid = walls.filter((at) => corners.every((step) => cells[at + step] === WALL));
  return solid.length < 0.03 * walls.length && corridorWidth(mask) >= 2 * thickness;
}
