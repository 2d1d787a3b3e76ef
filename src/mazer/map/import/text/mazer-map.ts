import { Board, cellOf } from '../../../../core/board';
import { BLANK, MAP_HEIGHT, MAP_WIDTH, START, WALL } from '../../../rules/map';
import { type TileKind, tileOf } from '../../../rules/tiles';
import { median } from '../grid';
import { withoutIndent } from './figure';

/** A map this near the right size has a row too many or too few, which is a mistake to mend and not a size. */
const ROWS_OF_A_SLIP = 2;
const MOST_SLIPS = 0.07;

/** Spaces at either end may be blanks, an indent or padding, so they count only as far as a row needs them. */
const widthOf = (rows: readonly string[]): number =>
  median(rows.map((row) => Math.min(row.length, Math.max(MAP_WIDTH, row.trim().length))));

/** Whether rows are in Mazer's own characters, give or take a slip. */
export function isInMazerCharacters(rows: readonly string[]): boolean {
  const counts = new Map<TileKind | 'space' | undefined, number>();
  const text = rows.join('').toLowerCase();
  for (let at = 0; at < text.length; at++) {
    const kind = text[at] === ' ' ? 'space' : tileOf(text.charCodeAt(at))?.kind;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  const count = (kind?: TileKind | 'space') => counts.get(kind) ?? 0;
  if (count(undefined) > MOST_SLIPS * text.length || count('warp') > text.length / 4) return false;
  // With spaces for blanks, only its start and food tell it from anyone's maze of #.
  const isMarked = count('start') === 1 && count('food') > 0 && count(undefined) < rows.length;
  return isMarked || count('blank') >= Math.max(3, count('space') / 20);
}

/** Whether rows were meant as a map of the right size. Its mistakes are then for the check to name. */
export function isMeantAsMap(rows: readonly string[]): boolean {
  // One with spaces for blanks may have lost its start or its food to the slip.
  const isOurs = (text: string) => text.replace(/[#o+ \d^v<>]/gi, '').length <= (/[o+]/i.test(text) ? 2 : 0);
  const isMapSized = Math.abs(rows.length - MAP_HEIGHT) <= ROWS_OF_A_SLIP && widthOf(rows) === MAP_WIDTH;
  return isMapSized && (isInMazerCharacters(rows) || isOurs(rows.join('')));
}

/** A Mazer map of any size. Rows that are too short are made up with wall, and only the first start is kept. */
export function mazerBoard(lines: readonly string[]): Board {
  const rows = withoutIndent(lines).map((line) => line.trimEnd().toLowerCase());
  const board = new Board(
    rows.length,
    rows.reduce((most, row) => Math.max(most, row.length), 0),
    WALL,
  );
  for (const [index, row] of rows.entries())
    board.rows[index].set(Array.from(row, (glyph) => tileOf(cellOf(glyph))?.cell ?? BLANK));
  for (const position of board.positionsOf(START).slice(1)) board.cells[position] = BLANK;
  return board;
}
