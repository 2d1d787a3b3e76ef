import type { Board } from '../../../../core/board';
import { sum } from '../../../../core/numbers';
import { likenessOf } from '../grid';
import { gapsOf } from '../openings';
import { AmbiguousMaze, type Clues, NotAMaze } from '../source-maze';
import type { Figure } from './figure';
import { isOneMark, trailTest } from './marks';
import { WALL_GLYPHS } from './walls';

type Places = ReadonlyMap<string, readonly number[]>;

const LEAST_CELLS = 15;
const MOST_LETTERS_READ = 100;
const MOST_STRANGE_SHARE = 0.08;
/** Words have more different letters than a maze has marks, even one with keys and doors. */
const MOST_MARKS = { framed: 14, unframed: 5 };

/** In a maze, letters stand alone or among their own kind. */
function spellsWords(marks: readonly (readonly [string, readonly number[]])[]): boolean {
  const letters = marks.filter(([glyph]) => /\p{L}/u.test(glyph));
  const glyphAt = new Map(
    letters.flatMap(([glyph, at]) => at.slice(0, MOST_LETTERS_READ).map((position) => [position, glyph])),
  );
  return (
    [...glyphAt].filter(([position, glyph]) => (glyphAt.get(position + 1) ?? glyph) !== glyph).length >= 3 &&
    letters.length >= 4
  );
}

/** Refuses a table, a banner, a program or a grid of letters. A drawing with an outer wall may have more odd marks. */
export function requireMaze(figure: Figure, board: Board, places: Places, floor: string, style: string): void {
  const { joined, frame, wallShare } = likenessOf(board);
  const isFramed = frame >= 0.6 && board.cells.length >= figure.board.cells.length / 4;
  const marks = [...places]
    .filter(([glyph]) => glyph !== ' ' && glyph !== floor)
    .sort(([, a], [, b]) => b.length - a.length);
  // The two commonest marks may be pellets and a solution.
  const strange = sum(
    marks
      .slice(isFramed ? 2 : 0)
      .filter(([, at]) => at.length > 1)
      .map(([, at]) => at.length),
  );
  const slants = sum([...'/\\'].map((glyph) => places.get(glyph)?.length ?? 0));
  const hasWalls =
    wallShare >= 0.03 &&
    wallShare <= 0.95 &&
    (isFramed || [...style].some((glyph) => `${WALL_GLYPHS}01`.includes(glyph)));
  const hasFewMarks =
    marks.length <= Math.min(3 + board.cells.length / 40, MOST_MARKS[isFramed ? 'framed' : 'unframed']) &&
    strange + 4 * slants <= MOST_STRANGE_SHARE * board.cells.length;
  if (!hasWalls || !hasFewMarks || spellsWords(marks) || joined < 0.3 || board.cells.length < LEAST_CELLS) {
    throw new NotAMaze('its lines do not make walls with a way between them');
  }
}

/** In a matrix, other digits may be pellets or the walls' colours. Nothing in the drawing says which. */
export function requireOneWall(
  board: Board,
  places: Places,
  floor: string,
  wall: string,
  { start, goal }: Clues,
): void {
  if (!/^\d+$/.test(wall)) return;
  const digits = [...places].filter(([glyph]) => /\d/.test(glyph) && !`${floor}${start}${goal}`.includes(glyph));
  const ends = [...[...places.values()].filter(isOneMark).map(([position]) => position), ...gapsOf(board)];
  const isTrail = trailTest(board, ends);
  const many = digits.filter(([, at]) => at.length > 3 && !isTrail(at));
  if (many.length === 0) return;
  const all = digits
    .map(([glyph]) => glyph)
    .sort()
    .join('');
  throw new AmbiguousMaze('wall', `whether ${many[0][0]} is wall or floor`, [wall, wall + all]);
}
