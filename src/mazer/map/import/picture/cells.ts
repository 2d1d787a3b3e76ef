import { Board } from '../../../../core/board';
import { sum } from '../../../../core/numbers';
import { BLANK, WALL } from '../../../rules/map';
import { type Bounds, boxOf, masked, median, picked, range, regionsOf, stretchesOf, wholeOf } from '../grid';
import type { Cells } from '../source-maze';
import { runsFrom, runsOf } from '../stretch';
import { type IndexedImage, lightness } from './colours';
import { corridorWidth, longestWalls, thicknessOf } from './measure';

// Finds the cells in a picture of wall and floor. Each reading comes with the pixel row and column at a cell's middle.

/** With this many more different rows and columns than its corridors and walls need, a reading keeps to no grid. */
const ROUGH = { times: 1.6, least: 24 };
/** Slivers between blurred edges may be left out only while the bands cover this much. */
const LEAST_COVER = 0.8;
/** So many steps may go through ink that is only a speck or a letter. */
const MOST_SPECKS = 4;
const MANY_PIXELS = 1_000_000;

/** For each row, and each column, whether an edge of some length runs between it and the one before. */
function edgesOf({ cells, height, width }: Board, least: number): { rows: Uint8Array; columns: Uint8Array } {
  const [rows, columns, down] = [new Uint8Array(height), new Uint8Array(width), new Int32Array(width)];
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0, along = 0; column < width; column++, at++) {
      const isWall = cells[at] === WALL;
      along = row > 0 && isWall !== (cells[at - width] === WALL) ? along + 1 : 0;
      down[column] = column > 0 && isWall !== (cells[at - 1] === WALL) ? down[column] + 1 : 0;
      if (along >= least) rows[row] = 1;
      if (down[column] >= least) columns[column] = 1;
    }
  }
  return { rows, columns };
}

/** The middle of each band between edges, once for every cell that it is thick. `undefined` if it is mostly slivers. */
function middlesOf(edges: Uint8Array, cell: number): number[] | undefined {
  const bands = runsFrom(edges).filter(
    ({ length }, at, all) => length >= cell / 2 || at === 0 || at === all.length - 1,
  );
  if (sum(bands.map(({ length }) => length)) < LEAST_COVER * edges.length) return undefined;
  return bands.flatMap(({ first, length }) => {
    const count = Math.max(1, Math.round(length / cell));
    return range(count).map((turn) => first + Math.floor(((turn + 0.5) * length) / count));
  });
}

/** How many steps from floor to floor in a reading go through a wall in the picture. */
function wallsMissed(mask: Board, { board, rows, columns }: Cells): number {
  const crosses = (from: number, to: number, step: number) => {
    for (let at = from + step; at < to; at += step) if (mask.cells[at] === WALL) return 1;
    return 0;
  };
  let missed = 0;
  for (const [row, cells] of board.rows.entries()) {
    for (let column = 0; column < cells.length; column++) {
      if (cells[column] === WALL) continue;
      const from = mask.position(rows[row], columns[column]);
      if (cells[column + 1] === BLANK) missed += crosses(from, mask.position(rows[row], columns[column + 1]), 1);
      if (board.rows[row + 1]?.[column] === BLANK)
        missed += crosses(from, mask.position(rows[row + 1], columns[column]), mask.width);
    }
  }
  return missed;
}

export const everyNth = (length: number, step: number): number[] =>
  range(Math.ceil(length / step)).map((at) => at * step);

const everyPixel = (mask: Board): Cells => ({ board: mask, rows: range(mask.height), columns: range(mask.width) });

/** The reading at some rows and columns, unless it would step over a thin wall. */
function readAt(mask: Board, rows: readonly number[], columns: readonly number[]): Cells | undefined {
  const cells = { board: picked(mask, rows, columns), rows, columns };
  return wallsMissed(mask, cells) <= MOST_SPECKS ? cells : undefined;
}

/** Reads a maze of blocks at the middle of each, whatever their size. `undefined` if the picture is not one. */
function blockCells(mask: Board, cell: number): Cells | undefined {
  if (cell === 1) return everyPixel(mask);
  const edges = edgesOf(mask, Math.ceil(0.6 * cell));
  const [rows, columns] = [middlesOf(edges.rows, cell), middlesOf(edges.columns, cell)];
  return rows && columns && readAt(mask, rows, columns);
}

/** Reads curves, or walls of several thicknesses, as finely as it must. */
function fineCells(mask: Board, cell: number): Cells {
  const isLarge = mask.cells.length > MANY_PIXELS;
  const step = Math.max(1, Math.floor(cell / (isLarge ? 2 : 3)));
  const [rows, columns] = [everyNth(mask.height, step), everyNth(mask.width, step)];
  // Every pixel of a large picture makes no map. If a step has missed a wall, the check will ask.
  if (isLarge) return { board: picked(mask, rows, columns), rows, columns };
  return readAt(mask, rows, columns) ?? everyPixel(mask);
}

/*
 * Thin walls lie on the lines of a grid, but not exactly: they blur, wobble, and end square, round or short. So each
 * line is taken as a band with some slack, and a wall stands between two crossings if ink runs along that band all the way.
 */

type Band = readonly [from: number, to: number];

const middleOf = ([from, to]: Band): number => (from + to) >> 1;

/** Without the pixel at each end, which the blur of a line may reach. */
const unblurred = ([from, to]: Band): Band => (to - from > 2 ? [from + 1, to - 1] : [from, to]);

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
  const isLine = (line: number) => longest[line] >= Math.max(2 * wall + 1, 0.6 * floor);
  for (const [from, to] of stretchesOf(longest.length, isLine)) {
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
  const lines = range(across[1] - across[0], across[0]);
  const isClear = (at: number) =>
    lines.every((line) => cells[(along[0] + at) * alongStep + line * acrossStep] !== WALL);
  return Math.max(0, ...stretchesOf(along[1] - along[0], isClear).map(([from, to]) => to - from));
}

function inkShare({ cells, width }: Board, rows: Band, columns: Band): number {
  let inked = 0;
  for (let row = rows[0]; row < rows[1]; row++) {
    for (let column = columns[0]; column < columns[1]; column++) if (cells[row * width + column] === WALL) inked++;
  }
  return inked / ((rows[1] - rows[0]) * (columns[1] - columns[0]));
}

/** Reads a maze of thin walls on a grid. `undefined` if the picture is not one. */
function latticeCells(mask: Board, wall: number, floor: number): Cells | undefined {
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
        else if (share > 0.04 && inkShare(mask, unblurred(rows[row]), unblurred(columns[column])) > 0.04) unclear++;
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

export interface PictureCells extends Cells {
  /** What it was read as: thin walls on a grid, blocks, or shapes that keep to neither. */
  readonly form: 'lines' | 'blocks' | 'shapes';
  /** A corridor's width, in pixels. */
  readonly corridor: number;
}

export function cellsOf(mask: Board): PictureCells {
  const [wall, corridor] = [thicknessOf(mask, WALL), corridorWidth(mask)];
  const lattice = corridor >= 2 * wall + 1 && latticeCells(mask, wall, corridor);
  if (lattice) return { ...lattice, form: 'lines', corridor };
  const cell = Math.min(wall, thicknessOf(mask, BLANK));
  const blocks = blockCells(mask, cell);
  if (!blocks) return { ...fineCells(mask, cell), form: 'shapes', corridor };
  const { rows, columns } = runsOf(blocks.board);
  const isRough = (lines: number, pixels: number) =>
    lines > Math.max(ROUGH.least, ROUGH.times * ((2 * pixels) / (corridor + wall) + 1));
  const form = isRough(rows.length, mask.height) && isRough(columns.length, mask.width) ? 'shapes' : 'blocks';
  return { ...blocks, form, corridor };
}

/*
 * In a picture of tiles with lines ruled between them, the lines are no walls: only the tiles' colours count. Such a
 * picture is known by its floor, which falls into many boxes of one size, a narrow gap apart.
 */

const LEAST_TILES = 8;
const LEAST_SIDE = 4;
const MOST_SPECKS_A_TILE = 6;
/** Where a tile's colour is looked at. A letter or a number may stand in its middle. */
const OFFSETS = [-0.3, 0, 0.3];

/** The box round each patch of some colours. */
export function patchesOf(board: Board, isIn: (colour: number) => boolean): Bounds[] {
  const { labels, sizes } = regionsOf(masked(board, (colour) => !isIn(colour)));
  const boxes = sizes.map(() => ({ top: board.height, left: board.width, bottom: 0, right: 0 }));
  for (let at = 0; at < labels.length; at++) {
    if (labels[at] === 0) continue;
    const box = boxes[labels[at]];
    box.top = Math.min(box.top, board.rowOf(at));
    box.bottom = board.rowOf(at) + 1;
    box.left = Math.min(box.left, board.columnOf(at));
    box.right = Math.max(box.right, board.columnOf(at) + 1);
  }
  return boxes
    .slice(1)
    .map(({ top, left, bottom, right }) => ({ top, left, height: bottom - top, width: right - left }));
}

/** The middle of every tile in a `length` that begins at `from`, given the middles of some. `undefined` if those keep to no grid. */
function middlesAlong(known: readonly number[], side: number, from: number, length: number): number[] | undefined {
  const sorted = known.toSorted((a, b) => a - b);
  const lines = sorted.filter((middle, index) => index === 0 || middle - sorted[index - 1] > side / 2);
  const steps = lines.slice(1).map((middle, index) => middle - lines[index]);
  const near = steps.filter((step) => step <= 1.35 * side + 1);
  if (near.length === 0) return undefined;
  const span = lines[lines.length - 1] - lines[0];
  const pitch = span / steps.reduce((tiles, step) => tiles + Math.round(step / median(near)), 0);
  const first = lines[0] - pitch * Math.floor((lines[0] - from) / pitch - 0.3);
  return range(Math.max(0, Math.floor((from + length - first) / pitch + 0.7))).map((tile) => first + tile * pitch);
}

/** Where the grid is: a light margin is paper, but a dark one may be tiles of wall. */
function extentOf({ board, palette }: IndexedImage): Bounds {
  const [corner] = board.cells;
  const isInk = (colour: number) => colour !== corner;
  const inked = lightness(palette[corner]) > 128 ? boxOf(masked(board, isInk), WALL) : undefined;
  return inked && inked.top > 0 && inked.left > 0 ? inked : wholeOf(board);
}

function tilesLike(image: IndexedImage, floor: number): Cells | undefined {
  const { board } = image;
  const all = patchesOf(board, (colour) => colour === floor);
  const patches = all.filter(({ height, width }) => Math.min(height, width) >= LEAST_SIDE);
  const [height, width] = [median(patches.map((box) => box.height)), median(patches.map((box) => box.width))];
  const isNear = (one: number, other: number) => Math.abs(one - other) <= 1 + other / 8;
  const tiles = patches.filter((box) => isNear(box.height, height) && isNear(box.width, width));
  if (tiles.length < Math.max(LEAST_TILES, 0.7 * patches.length)) return undefined;
  // Among a texture's specks, a few happen to be alike.
  if (all.length > MOST_SPECKS_A_TILE * tiles.length) return undefined;
  const extent = extentOf(image);
  const ys = tiles.map((box) => box.top + box.height / 2);
  const xs = tiles.map((box) => box.left + box.width / 2);
  const rows = middlesAlong(ys, height, extent.top, extent.height);
  const columns = middlesAlong(xs, width, extent.left, extent.width);
  if (!rows || !columns || Math.min(rows.length, columns.length) < 3) return undefined;

  const colours = new Board(rows.length, columns.length);
  for (const [row, y] of rows.entries()) {
    for (const [column, x] of columns.entries()) {
      const seen = OFFSETS.flatMap((down) =>
        OFFSETS.map((across) => board.rows[Math.floor(y + down * height)]?.[Math.floor(x + across * width)] ?? floor),
      );
      const times = (colour: number) => seen.filter((one) => one === colour).length;
      colours.rows[row][column] = seen.reduce((best, colour) => (times(colour) > times(best) ? colour : best));
    }
  }
  return { board: colours, rows: rows.map(Math.floor), columns: columns.map(Math.floor) };
}

/** The colour of each tile of a ruled grid, by either of its two chief colours. `undefined` if the picture is not one. */
export const ruledTiles = (image: IndexedImage): Cells | undefined => tilesLike(image, 0) ?? tilesLike(image, 1);
