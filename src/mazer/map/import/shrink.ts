import type { Board } from '../../../core/board';
import { clamp } from '../../../core/numbers';
import { BLANK, FOOD, START, WALL } from '../../rules/map';
import { picked, range, stretchesOf, transposed } from './grid';

/*
 * A row is a list of stretches of floor, and a maze is those stretches joined where they touch from row to row. A row
 * can be left out if each of its stretches touches exactly one of a neighbouring row's, and that neighbour then touches
 * the row beyond just as the lost one did: every join, loop and dead end is still there. A curved cave wall, or the
 * round end of a drawn line, is many such rows.
 */

type Stretch = readonly [from: number, to: number];

const MOST_PASSES = 12;
const MOST_DOORS = 2;

const floorOf = (row: Uint8Array): Stretch[] => stretchesOf(row.length, (column) => row[column] !== WALL);

/** Which stretches of two rows touch, as a flat list of pairs of indexes. */
function joins(one: readonly Stretch[], other: readonly Stretch[]): number[] {
  const pairs: number[] = [];
  for (let a = 0, b = 0; a < one.length && b < other.length; ) {
    if (one[a][0] < other[b][1] && other[b][0] < one[a][1]) pairs.push(a, b);
    if (one[a][1] < other[b][1]) a++;
    else b++;
  }
  return pairs;
}

function canStandIn(kept: readonly Stretch[], lost: readonly Stretch[], beyond: readonly Stretch[]): boolean {
  if (kept.length !== lost.length) return false;
  const pairs = joins(kept, lost);
  const isOneToOne = pairs.length === 2 * kept.length && pairs.every((index, at) => index === at >> 1);
  return isOneToOne && joins(kept, beyond).join() === joins(lost, beyond).join();
}

/** The start and food of a row that is going move to the same stretch of the row that stays. */
function handOver(lost: Uint8Array, kept: Uint8Array, targetOf: (stretch: Stretch, index: number) => Stretch): void {
  for (const [index, stretch] of floorOf(lost).entries()) {
    const [from, to] = targetOf(stretch, index);
    for (let column = stretch[0]; column < stretch[1]; column++) {
      const target = clamp(column, from, to - 1);
      if (lost[column] === START || (lost[column] === FOOD && kept[target] === BLANK)) kept[target] = lost[column];
    }
  }
}

const difference = (one: Uint8Array, other: Uint8Array): number =>
  one.reduce((cells, cell, column) => cells + Number((cell === WALL) !== (other[column] === WALL)), 0);

/** Drops up to `most` rows, the least noticeable first. Never two neighbours: dropping one changes the other's test. */
function withFewerRows(board: Board, most: number): Board {
  const { rows, height, width } = board;
  const floors = rows.map(floorOf);
  const choices = range(Math.max(0, height - 2), 1).flatMap((lost) =>
    [lost - 1, lost + 1]
      .filter((kept) => canStandIn(floors[kept], floors[lost], floors[2 * lost - kept]))
      .map((kept) => ({ lost, kept, cost: difference(rows[lost], rows[kept]) })),
  );
  const gone = new Set<number>();
  for (const { lost, kept } of choices.sort((a, b) => a.cost - b.cost)) {
    if (gone.size >= most || [lost - 1, lost, lost + 1].some((row) => gone.has(row))) continue;
    handOver(rows[lost], rows[kept], (_, index) => floors[kept][index]);
    gone.add(lost);
  }
  const staying = range(height).filter((row) => !gone.has(row));
  return picked(board, staying, range(width));
}

/** The same maze with its shapes simplified, until it is within a size or will go no further. */
export function shrunk(original: Board, height: number, width: number): Board {
  let board = original.clone();
  for (let pass = 0; pass < MOST_PASSES && (board.height > height || board.width > width); pass++) {
    const before = board.cells.length;
    board = withFewerRows(board, board.height - height);
    board = transposed(withFewerRows(transposed(board), board.width - width));
    if (board.cells.length === before) break;
  }
  return board;
}

/** Without its first row, if that is an outer wall whose gaps lead nowhere else. The map's edge does the wall's job. */
function withoutTopWall(board: Board): Board {
  const [outer, inner] = board.rows;
  const [gaps, floor] = [floorOf(outer), floorOf(inner)];
  const pairs = joins(gaps, floor);
  const isDeadEnd = (_: Stretch, index: number) => pairs[2 * index] === index;
  if (pairs.length !== 2 * gaps.length || !gaps.every(isDeadEnd)) return board;
  // A row that has corridors along it, or many dead ends, is a part of the maze.
  const isDoor = ([from, to]: Stretch) => !inner.subarray(from, to).includes(WALL);
  if (gaps.length > MOST_DOORS || !gaps.every(isDoor)) return board;
  handOver(outer, inner, (_, index) => floor[pairs[2 * index + 1]]);
  return picked(board, range(board.height - 1, 1), range(board.width));
}

const upsideDown = (board: Board): Board => picked(board, range(board.height).reverse(), range(board.width));

function withoutEndWalls(board: Board, height: number): Board {
  const short = board.height > height ? upsideDown(withoutTopWall(upsideDown(board))) : board;
  return short.height > height ? withoutTopWall(short) : short;
}

/** The same maze with as many of its outer walls left off as it needs to be within a size. */
export const unframed = (board: Board, height: number, width: number): Board =>
  transposed(withoutEndWalls(transposed(withoutEndWalls(board.clone(), height)), width));
