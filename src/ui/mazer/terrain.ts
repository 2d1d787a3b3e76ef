// How a maze's walls and floor look. The light comes from the top left, and colour alone gives them their shape.
import type { Board } from '../../core/board';
import { CHAPTERS, type Chapter } from '../../mazer/campaign/chapters';
import { WALL } from '../../mazer/rules/tiles';
import { BOLD, type Style, styleOf } from '../kit/style';
import type { Theme } from '../kit/theme';
import { placeOf, wallStyle } from './maze-styles';

/** Whether a cell has the other of two shades. */
type Pattern = (row: number, column: number) => boolean;

const scattered =
  (oneIn: number): Pattern =>
  (row, column) =>
    (Math.imul(Math.imul(row + 1, 0x9e3779b1) ^ (column * 40503), 0x85ebca6b) >>> 16) % oneIn === 0;

const chequered =
  (height: number, width: number): Pattern =>
  (row, column) =>
    (Math.floor(row / height) + Math.floor(column / width)) % 2 === 1;

const bricks: Pattern = (row, column) => (column + (row % 2) * 2) % 4 === 0;

/** For a map in no chapter, and then each chapter: stone, hedges, stars, canals, riveted plate, brick and embers. */
const WALL_PATTERNS: readonly Pattern[] = [
  bricks,
  scattered(2),
  scattered(7),
  (row, column) => (column + row * 3) % 6 < 2,
  (row, column) => row % 2 === 0 && column % 4 === 1,
  bricks,
  scattered(4),
];

/** Tiles of four cells by two look square, and can be counted at a glance. */
const NARROW_FLOOR = chequered(2, 4);
const WIDE_FLOOR = chequered(2, 2);

const plain: Pattern = () => false;

/**
 * Gives the style of a wall, or of the floor, at each cell of a map. One that scrolls has no patterns: they would
 * shimmer, and every cell would have to be sent again at each step.
 */
export function terrainOf(map: Board, theme: Theme, cellWidth: number, scrolls: boolean, chapter?: Chapter) {
  const { lit, wall, face, mark, litMark, floor, shadow } = placeOf(theme, chapter);
  const isMarked = scrolls ? plain : WALL_PATTERNS[chapter ? CHAPTERS.indexOf(chapter) + 1 : 0];
  const isLight = scrolls ? plain : cellWidth > 1 ? WIDE_FLOOR : NARROW_FLOOR;
  const plainWall = wallStyle(theme, chapter);
  const ink = theme.palette.page.ink[0];
  const cellAt = (row: number, column: number): number | undefined => map.rows[row]?.[column];
  const isOpen = (row: number, column: number) => (cellAt(row, column) ?? WALL) !== WALL;

  return (row: number, column: number): Style => {
    const isWall = cellAt(row, column) === WALL;
    if (!theme.hasShades)
      return !isWall ? theme.text : plainWall | (theme.hasColour && isOpen(row - 1, column) ? BOLD : 0);
    if (!isWall) {
      const isShaded = cellAt(row - 1, column) === WALL || cellAt(row, column - 1) === WALL;
      return styleOf(ink, isShaded ? shadow : floor[Number(isLight(row, column))]);
    }
    if (isOpen(row - 1, column)) return styleOf(isMarked(row, column) ? wall : litMark, lit);
    if (isOpen(row + 1, column)) return styleOf(wall, face);
    return styleOf(isMarked(row, column) ? litMark : mark, wall);
  };
}
