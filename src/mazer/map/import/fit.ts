import { Board } from '../../../core/board';
import { clamp, sum } from '../../../core/numbers';
import { BLANK, FOOD, LARGEST_SIZE, type MapSize, STANDARD_SIZE, START, startOf, WALL } from '../../rules/map';
import { type Bounds, cut, loopsIn, median, range, regionsOf, transposed, turned } from './grid';
import { fillRegions, tunnelsOf } from './openings';
import { corridorWidth, thicknessOf } from './picture/measure';
import { shrunk, unframed } from './shrink';
import { corridorRows, merged, type Repeat, ROOMY, runsOf } from './stretch';

/** Nothing larger than this, and than six times the map, is worth the time to simplify: it would not come down enough. */
const MOST_CELLS_TO_SHRINK = 100_000;
/** Where walls and corridors alternate, a window of this many columns stretches to corridors three wide. */
const STEERABLE_COLUMNS = 41;
const MOST_OFFSETS_TRIED = 12;

export interface Fitted {
  /** Its runs fit in a map. */
  readonly board: Board;
  readonly notes: readonly string[];
}

/** With all that cannot be reached from the start as wall. */
export function reachablePart(board: Board, hasTunnels = false): Board {
  const part = board.clone();
  const regions = regionsOf(board, hasTunnels);
  const main = regions.labels[startOf(board)];
  fillRegions(part, regions, (region) => region !== main);
  return part;
}

/** The least change that makes a maze fit a size, upright if it can be. `undefined` if none does. */
export function fitted(
  board: Board,
  hasTunnels: boolean,
  { height: rows, width: columns }: MapSize,
): Fitted | undefined {
  const runs = runsOf(board);
  const turn = 'turned it on its side to fit';
  if (runs.rows.length <= rows && runs.columns.length <= columns) return { board, notes: [] };
  if (runs.rows.length <= columns && runs.columns.length <= rows) return { board: turned(board), notes: [turn] };

  const reachable = reachablePart(board, hasTunnels);
  const filling = reachable.equals(board) ? [] : ['filled in what cannot be reached'];
  const solid = merged(reachable);
  if (solid.cells.length > Math.max(MOST_CELLS_TO_SHRINK, 6 * rows * columns)) return undefined;
  const remedies: [notes: string[], (height: number, width: number) => Board][] = [
    [[], () => solid],
    [['left off an outer wall, where the edge of the map does its job'], (...size) => unframed(solid, ...size)],
    [['simplified its shapes, keeping every passage'], (...size) => unframed(shrunk(solid, ...size), ...size)],
  ];
  // Without two facing walls, every corridor along them would be taken for a tunnel.
  const tunnelsIn = (some: Board) => (hasTunnels ? Object.values(tunnelsOf(some)).flat().length : 0);
  const fits = (some: Board, height: number, width: number) =>
    some.height <= height && some.width <= width && tunnelsIn(some) === tunnelsIn(solid);
  for (const [notes, remedy] of remedies) {
    const upright = remedy(rows, columns);
    if (fits(upright, rows, columns)) return { board: upright, notes: [...filling, ...notes] };
    const tall = remedy(columns, rows);
    if (fits(tall, columns, rows)) return { board: turned(tall), notes: [...filling, ...notes, turn] };
  }
  return undefined;
}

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
  const height = Math.min(board.height, STANDARD_SIZE.height);
  const width = Math.min(board.width, isNarrow ? STEERABLE_COLUMNS : STANDARD_SIZE.width);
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
  const near = cut(whole, boxRound(whole, startOf(whole), 2 * STANDARD_SIZE.width));
  const best = (some: Board) => windowsOn(some).reduce((one, other) => (other.reach > one.reach ? other : one));
  const [upright, sideways] = [best(near), best(turned(near))];
  const isTurned = sideways.reach > 1.25 * upright.reach;
  const notes = ['took only the part round the start', ...(isTurned ? ['turned it on its side'] : [])];
  return { board: reachablePart((isTurned ? sideways : upright).part), notes };
}

// A maze that cannot fit in the standard size is given one of its own: the least that leaves room to steer.

/** A curve is read finely, so its corridors are at least this many different lines across. */
const CURVED = 4;
/** A slanting corridor is taken in steps, and needs more room: the first of these times as much that closes none. */
const ROOM_FOR_CURVES = [2.5, 3, 3.5, 4, 5, 7];

interface LargeFit extends Fitted {
  readonly size: MapSize;
}

/** How many lines give the usual corridor `roomy` of them, and the usual wall half as many. */
function linesFor(runs: readonly Repeat[], isCorridor: readonly boolean[], roomy: number): number {
  const linesOf = (kind: boolean, usual: number) => {
    const lengths = runs.filter((_, at) => isCorridor[at] === kind).map(({ length }) => length);
    const middle = median(lengths);
    return sum(lengths.map((length) => Math.max(usual, Math.round((usual * length) / middle))));
  };
  return linesOf(true, roomy) + linesOf(false, roomy / 2);
}

const within = ({ height, width }: MapSize): MapSize => ({
  height: clamp(Math.round(height), STANDARD_SIZE.height, LARGEST_SIZE.height),
  width: clamp(Math.round(width), STANDARD_SIZE.width, LARGEST_SIZE.width),
});

/** At another size, with wall wherever a cell covers any. So no passage opens, though one may close. */
function scaled(source: Board, { height, width }: MapSize): Board {
  const board = new Board(height, width, BLANK);
  const covered = (line: number, size: number, length: number) => {
    const first = Math.floor((line * length) / size);
    return range(Math.max(1, Math.floor(((line + 1) * length) / size) - first), first);
  };
  const columns = range(width).map((column) => covered(column, width, source.width));
  for (const [row, cells] of board.rows.entries()) {
    for (const from of covered(row, height, source.height)) {
      for (const [column, some] of columns.entries())
        if (some.some((at) => source.rows[from][at] === WALL)) cells[column] = WALL;
    }
  }
  for (const mark of [FOOD, START]) {
    for (const at of source.positionsOf(mark)) {
      const [row, column] = [(source.rowOf(at) * height) / source.height, (source.columnOf(at) * width) / source.width];
      const near = board.position(Math.floor(row), Math.floor(column));
      if (board.cells[near] !== WALL) board.cells[near] = mark;
    }
  }
  return board;
}

/** A maze of curves in its own proportions, at the least size that keeps every passage and mark. */
function scaledToSteer(source: Board): Board | undefined {
  const marksOn = (board: Board) => [FOOD, START].map((mark) => board.positionsOf(mark).length);
  const countsOf = (board: Board) => [regionsOf(board).sizes.length, loopsIn(board), ...marksOn(board)].join();
  const [counts, corridor] = [countsOf(source), corridorWidth(source)];
  for (const room of ROOM_FOR_CURVES) {
    const scale = room / corridor;
    const size = within({ height: source.height * scale * ROOMY.rows, width: source.width * scale * ROOMY.columns });
    const board = scaled(source, size);
    if (countsOf(board) === counts) return board;
  }
  return undefined;
}

/** A maze made ready for a large map, with that map's size. `undefined` if even the largest is too small. */
export function fittedLarge(source: Board, hasTunnels: boolean): LargeFit | undefined {
  const curved = thicknessOf(merged(source), BLANK) >= CURVED ? scaledToSteer(source) : undefined;
  if (curved) return { board: curved, size: curved, notes: [] };
  const fit = fitted(source, hasTunnels, LARGEST_SIZE);
  if (!fit) return undefined;
  const [bare, runs] = [merged(fit.board), runsOf(fit.board)];
  const height = linesFor(runs.rows, corridorRows(bare), ROOMY.rows);
  const width = linesFor(runs.columns, corridorRows(transposed(bare)), ROOMY.columns);
  const isNarrow = height > LARGEST_SIZE.height || width > 1.5 * LARGEST_SIZE.width;
  const notes = [...fit.notes, ...(isNarrow ? ['left some corridors narrow, since no map is larger'] : [])];
  return { board: fit.board, notes, size: within({ height, width }) };
}
