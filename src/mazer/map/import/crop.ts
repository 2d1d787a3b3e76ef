import type { Board } from '../../../core/board';
import { clamp } from '../../../core/numbers';
import { MAP_HEIGHT, MAP_WIDTH, startOf } from '../../rules/map';
import { type Fitted, reachablePart } from './fit';
import { type Bounds, cut, range, regionsOf, transposed, turned } from './grid';
import { corridorRows, merged } from './stretch';

/** Where walls and corridors alternate, a window of this many columns stretches to corridors three wide. */
const STEERABLE_COLUMNS = 41;
const MOST_OFFSETS_TRIED = 12;

/** A box of at most that size, as nearly centred on a position as the board allows. */
export function boxRound(board: Board, position: number, side: number): Bounds {
  const [height, width] = [Math.min(side, board.height), Math.min(side, board.width)];
  return {
    top: clamp(board.rowOf(position) - (height >> 1), 0, board.height - height),
    left: clamp(board.columnOf(position) - (width >> 1), 0, board.width - width),
    height,
    width,
  };
}

/** Some of the places along a line where a window can begin and still hold `at`. */
function offsetsFor(at: number, window: number, length: number): number[] {
  const [least, most] = [Math.max(0, at - window + 2), Math.max(0, at - 1)].map((first) =>
    Math.min(first, length - window),
  );
  const steps = clamp(most - least, 1, MOST_OFFSETS_TRIED);
  return [...new Set(range(steps + 1).map((step) => least + Math.round((step * (most - least)) / steps)))];
}

/** Each window on the start, with how much of it can be reached without leaving it. */
function windowsOn(board: Board): { part: Board; reach: number }[] {
  const isCorridor = corridorRows(transposed(board));
  const isNarrow = isCorridor.filter(Boolean).length < 0.6 * isCorridor.length;
  const height = Math.min(board.height, MAP_HEIGHT);
  const width = Math.min(board.width, isNarrow ? STEERABLE_COLUMNS : MAP_WIDTH);
  const start = startOf(board);
  return offsetsFor(board.rowOf(start), height, board.height).flatMap((top) =>
    offsetsFor(board.columnOf(start), width, board.width).map((left) => {
      const part = cut(board, { top, left, height, width });
      const { labels, sizes } = regionsOf(part);
      return { part, reach: sizes[labels[startOf(part)]] };
    }),
  );
}

/** The part round the start that fits a map and leaves the most to play in. What the cut strands becomes wall. */
export function cropped(board: Board): Fitted {
  const whole = merged(board);
  const near = cut(whole, boxRound(whole, startOf(whole), 2 * MAP_WIDTH));
  const best = (some: Board) => windowsOn(some).reduce((one, other) => (other.reach > one.reach ? other : one));
  const [upright, sideways] = [best(near), best(turned(near))];
  const isTurned = sideways.reach > 1.25 * upright.reach;
  const notes = ['took only the part round the start', ...(isTurned ? ['turned it on its side'] : [])];
  return { board: reachablePart((isTurned ? sideways : upright).part), notes };
}
