import { Board, cellOf } from '../../../../core/board';
import { BLANK, MAP_HEIGHT, MAP_WIDTH, START, WALL } from '../../../rules/map';
import { tileOf } from '../../../rules/tiles';
import { median } from '../grid';

/** A map this near the right size has a row too many or too few, which is a mistake to mend and not a size. */
const ROWS_OF_A_SLIP = 2;
const LEAST_SHARE = 0.93;

const widthOf = (rows: readonly string[]): number => median(rows.map((row) => row.trim().length));

/** Whether rows are in Mazer's own characters, give or take a slip. */
export function isInMazerCharacters(rows: readonly string[]): boolean {
  const text = rows.join('').toLowerCase();
  const count = (pattern: RegExp) => text.length - text.replace(pattern, '').length;
  if (count(/[#b+o ]/g) < LEAST_SHARE * text.length) return false;
  // With spaces for blanks, only its start and food tell it from anyone's maze of #.
  return (
    count(/b/g) >= Math.max(3, count(/ /g) / 20) ||
    (count(/o/g) === 1 && count(/\+/g) > 0 && count(/[-|]/g) < rows.length)
  );
}

/** Whether rows were meant as a map of the right size. Its mistakes are then for the check to name. */
export function isMeantAsMap(rows: readonly string[]): boolean {
  const isMapSized = Math.abs(rows.length - MAP_HEIGHT) <= ROWS_OF_A_SLIP && Math.abs(widthOf(rows) - MAP_WIDTH) <= 1;
  return isMapSized && (isInMazerCharacters(rows) || rows.every((row) => /^[#o+ ]*$/i.test(row)));
}

/** A Mazer map of any size. Rows that are too short are made up with wall, and only the first start is kept. */
export function mazerBoard(lines: readonly string[]): Board {
  const indent = lines.reduce((least, line) => Math.min(least, line.length - line.trimStart().length), Infinity);
  const rows = lines.map((line) => line.slice(indent).trimEnd().toLowerCase());
  const board = new Board(
    rows.length,
    rows.reduce((most, row) => Math.max(most, row.length), 0),
    WALL,
  );
  for (const [index, row] of rows.entries())
    board.rows[index].set(Array.from(row, (ink) => tileOf(cellOf(ink))?.cell ?? BLANK));
  for (const position of board.positionsOf(START).slice(1)) board.cells[position] = BLANK;
  return board;
}
