import type { Board } from '../../../../core/board';
import { DIRECTIONS } from '../../../../core/direction';
import { sum } from '../../../../core/numbers';
import { WALL } from '../../../rules/map';
import { boxOf, cut, regionsOf, wholeOf } from '../grid';
import { isBare } from '../shape';
import { AmbiguousMaze } from '../source-maze';
import type { Figure } from './figure';
import { isOneMark, type MarkGlyphs, PELLETS, type Places } from './marks';
import { FAINT, wallsOf } from './walls';

const LEAST_CELLS = 6;
/** Of an empty room, inner walls fill at least this much. A solution that is drawn across it does not. */
const SHARE_OF_A_ROOM = 0.15;
const SHARE_OF_THE_WALLS = 0.1;

/** What a first reading made of a figure. */
export interface FirstReading extends MarkGlyphs {
  readonly board: Board;
  readonly places: Places;
  readonly walls: string;
  readonly floor: string;
}

/** Whether a character's cells make one chain, corners included, as a solution's do. */
function isOneChain({ cells, width }: Board, code: number): boolean {
  const chain = new Set([cells.indexOf(code)]);
  for (const at of chain) {
    for (const row of [-width, 0, width])
      for (const step of [-1, 0, 1]) if (cells[at + row + step] === code) chain.add(at + row + step);
  }
  return chain.size === cells.filter((cell) => cell === code).length;
}

/** Whether a character could be wall: it lies in lines, and leaves one floor with all the single marks on it. */
function couldBeWall(figure: Figure, glyph: string, { walls, places }: FirstReading): boolean {
  const [drawn, code] = [figure.board, figure.codeFor(glyph)];
  const cells = drawn.positionsOf(code);
  const isInLine = (at: number) => DIRECTIONS.some((way) => drawn.cells[drawn.neighbour(at, way)] === code);
  if (cells.filter(isInLine).length < 0.7 * cells.length) return false;
  const whole = wallsOf(figure, walls + glyph, '').board;
  const walled = cut(whole, boxOf(whole, WALL) ?? wholeOf(whole));
  const { labels, sizes } = regionsOf(walled);
  const main = sizes.reduce((best, size, region) => (size > sizes[best] ? region : best), 0);
  const isOnMain = ([mark, at]: readonly [string, readonly number[]]) =>
    !isOneMark(at) || labels[walled.cells.indexOf(figure.codeFor(mark))] === main;
  return sizes[main] >= Math.max(cells.length / 4, 0.85 * sum(sizes)) && [...places].every(isOnMain);
}

/**
 * Holds a reading against the characters that it did not take for wall. Gives one that must be wall too, since only an
 * empty room is left without it, and asks about one that may be.
 */
export function secondWall(figure: Figure, reading: FirstReading): string | undefined {
  const { board, places, walls, floor, food, trail } = reading;
  const isRoom = isBare(board);
  const [wallCells, area] = [figure.count(walls), figure.board.cells.length];
  const count = (glyph: string) => (places.has(glyph) ? figure.count(glyph) : 0);
  const common = [...places.keys()].filter(
    (glyph) =>
      !` ${FAINT}${PELLETS}`.includes(glyph) &&
      count(glyph) >= Math.max(LEAST_CELLS, isRoom ? 0 : SHARE_OF_THE_WALLS * wallCells),
  );
  const isSolution = (glyph: string) => trail.includes(glyph) && isOneChain(figure.board, figure.codeFor(glyph));
  const fillsRoom = (glyph: string) => isRoom && count(glyph) >= SHARE_OF_A_ROOM * (area - wallCells);
  const others = common.filter((glyph) =>
    floor.includes(glyph) ? isRoom && common.length > 1 : fillsRoom(glyph) || !isSolution(glyph),
  );
  const possible = others.filter((glyph) => couldBeWall(figure, glyph, reading));
  if (possible.length === 1 && fillsRoom(possible[0])) return possible[0];

  const isMuchDropped = (glyph: string) =>
    !`${floor}${food}`.includes(glyph) && (fillsRoom(glyph) || (count(glyph) > wallCells && !trail.includes(glyph)));
  const doubtful = possible.length > 0 ? possible : others.filter(isMuchDropped);
  if (doubtful.length === 0) return undefined;
  const choices = [...doubtful.map((glyph) => walls + glyph), walls];
  throw new AmbiguousMaze('wall', `whether ${doubtful.join(' or ')} is wall too`, choices);
}
