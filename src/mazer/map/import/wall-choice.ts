import type { Board } from '../../../core/board';
import { WALL } from '../../rules/map';
import { frameShare, regionsOf, wallShare } from './grid';
import { floorShares, gapsOf, insideOf, isBare, LEAST_FRAME, mainRegion } from './openings';

/*
 * Which marks are the wall. Three things speak for a reading: custom, an outer wall, and a way through.
 * The wall is known where one reading is well ahead of every reading that contradicts it.
 */

/** What custom says: always wall, as `#` and thin dark lines are; often, as `1` and dark blocks are; or nothing. */
export const CUSTOM = { always: 2, often: 0.5, nothing: 0 };
const OUTER_WALL = 2;
const WAY_THROUGH = 1;
const LEAST_DOTS = 8;

export interface WallReading {
  readonly board: Board;
  readonly custom: number;
  readonly hasOuterWall: boolean;
}

/** Nearly all its inner walls stand alone, as the crossings of a grid do when its lines are missed. */
export function isFieldOfDots(board: Board, share = 0.8): boolean {
  const inside = insideOf(board);
  const { cells, width } = inside;
  const walls = inside.positionsOf(WALL);
  const dots = walls.filter((at) => [-width, -1, 1, width].every((step) => cells[at + step] !== WALL)).length;
  return dots >= LEAST_DOTS && dots >= share * walls.length;
}

/** Whether there are walls to go round, and nearly all the floor is joined. */
export function hasOneFloor(board: Board): boolean {
  const regions = regionsOf(board);
  const main = mainRegion(board, regions);
  return floorShares(board, regions, main)[main] >= 0.9 && wallShare(board) < 0.85 && !isBare(board);
}

/** Open ground goes all round the things that stand on it, and is no outer wall for that. */
const isWalledIn = ({ board, custom, hasOuterWall }: WallReading): boolean =>
  hasOuterWall && (custom > 0 || wallShare(board) < 0.75);

/** Mostly wall, with one thin floor in it: either tunnels through rock, or the negative of one long wall in a field. */
const isTunnelled = ({ board, hasOuterWall }: WallReading): boolean =>
  hasOuterWall && wallShare(board) >= 0.75 && regionsOf(board).sizes.length === 2 && !isBare(board);

/** Any floor goes round a few scattered things. */
const hasWayThrough = ({ board, custom }: WallReading): boolean =>
  (custom > 0 || wallShare(board) > 0.15) && hasOneFloor(board);

/** The readings, the likeliest first, and whether that one is known to be right. */
export function ranked<Reading extends WallReading>(
  readings: readonly Reading[],
  contradicts = (one: Reading, other: Reading) => one !== other,
): { readings: Reading[]; isKnown: boolean } {
  const scored = readings
    .map((reading) => {
      const evidence = (isWalledIn(reading) ? OUTER_WALL : 0) + (hasWayThrough(reading) ? WAY_THROUGH : 0);
      // Most of an outer wall settles it between a customary wall and its negative.
      const isNearlyWalled =
        evidence === WAY_THROUGH && reading.custom === CUSTOM.often && frameShare(reading.board) >= LEAST_FRAME;
      return { reading, evidence, score: reading.custom + evidence + (isNearlyWalled ? CUSTOM.often : 0) };
    })
    .sort((a, b) => b.score - a.score);
  const [best] = scored;
  const rivals = scored.filter(({ reading }) => contradicts(best.reading, reading));
  const least = (best.reading.custom > 0 ? CUSTOM.often : OUTER_WALL) + WAY_THROUGH;
  // Walls that are all joined look like a way through, so that alone does not overrule a customary outer wall.
  const isCustomaryMaze = ({ custom, board }: Reading) =>
    custom > best.reading.custom && frameShare(board) >= LEAST_FRAME && gapsOf(board).length <= 2;
  // A reading that makes no maze at all is no rival to one that does.
  const isBeaten = ({ reading, score, evidence }: typeof best) =>
    reading.custom < CUSTOM.always &&
    (best.reading.custom >= CUSTOM.always || best.reading.hasOuterWall || !isTunnelled(reading)) &&
    (best.reading.hasOuterWall || !isCustomaryMaze(reading)) &&
    ((evidence === 0 && best.evidence > 0) || (score + 1 <= best.score && best.score >= least));
  const isKnown = rivals.length > 0 ? rivals.every(isBeaten) : best.score >= least;
  return { readings: scored.map(({ reading }) => reading), isKnown };
}
