import { Board } from '../../../core/board';
import { clamp, sum } from '../../../core/numbers';
import { BLANK, FOOD, LARGEST_SIZE, type MapSize, STANDARD_SIZE, START, WALL } from '../../rules/map';
import { type Fitted, fitted } from './fit';
import { median, range, regionsOf, transposed } from './grid';
import { corridorWidth, islandsIn, thicknessOf } from './picture/measure';
import { type Repeat, runsOf } from './runs';
import { corridorRows, merged, ROOMY } from './stretch';

// A maze that cannot fit in the standard size is given one of its own: the least that leaves room to steer.

/** A curve is read finely, so its corridors are at least this many different lines across. */
const CURVED = 4;
/** A slanting corridor is taken in steps, and needs more room: the first of these times as much that closes none. */
const ROOM_FOR_CURVES = [2.5, 3, 3.5, 4, 5, 7];

export interface LargeFit extends Fitted {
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
  const countsOf = (board: Board) =>
    [
      regionsOf(board).sizes.length,
      islandsIn(board),
      board.positionsOf(FOOD).length,
      board.positionsOf(START).length,
    ].join();
  const [counts, corridor] = [countsOf(source), corridorWidth(source)];
  for (const room of ROOM_FOR_CURVES) {
    const scale = room / corridor;
    const board = scaled(
      source,
      within({ height: source.height * scale * ROOMY.rows, width: source.width * scale * ROOMY.columns }),
    );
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
