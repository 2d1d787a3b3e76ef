import type { Board } from '../../../../core/board';
import { sum } from '../../../../core/numbers';
import { likenessOf } from '../grid';
import { gapsOf } from '../openings';
import { type Clues, Doubt, NotAMaze } from '../sketch';
import type { Figure } from './figure';
import { isOneMark, trailTest } from './marks';
import { INKY } from './walls';

type Places = ReadonlyMap<string, readonly number[]>;

const LEAST_CELLS = 15;
const MOST_LETTERS_READ = 100;
const MOST_STRANGE_SHARE = 0.08;
/** Words have more different letters than a maze has marks, even one with keys and doors. */
const MOST_MARKS = { framed: 14, unframed: 5 };

/** In a maze, letters stand alone or among their own kind. */
function spellsWords(marks: readonly (readonly [string, readonly number[]])[]): boolean {
  const letters = marks.filter(([ink]) => /\p{L}/u.test(ink));
  const inkAt = new Map(
    letters.flatMap(([ink, at]) => at.slice(0, MOST_LETTERS_READ).map((position) => [position, ink])),
  );
  return (
    [...inkAt].filter(([position, ink]) => (inkAt.get(position + 1) ?? ink) !== ink).length >= 3 && letters.length >= 4
  );
}

/** Refuses a table, a banner, a program or a grid of letters. A wall round it all earns some trust. */
export function requireMaze(figure: Figure, board: Board, places: Places, floor: string, style: string): void {
  const { joined, frame, wallShare } = likenessOf(board);
  const isFramed = frame >= 0.6 && board.cells.length >= figure.board.cells.length / 4;
  const marks = [...places].filter(([ink]) => ink !== ' ' && ink !== floor).sort(([, a], [, b]) => b.length - a.length);
  // The two commonest marks may be pellets and a solution.
  const strange = sum(
    marks
      .slice(isFramed ? 2 : 0)
      .filter(([, at]) => at.length > 1)
      .map(([, at]) => at.length),
  );
  const slants = sum([...'/\\'].map((ink) => places.get(ink)?.length ?? 0));
  const hasWalls =
    wallShare >= 0.03 && wallShare <= 0.95 && (isFramed || [...style].some((ink) => `${INKY}01`.includes(ink)));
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
  const digits = [...places].filter(([ink]) => /\d/.test(ink) && !`${floor}${start}${goal}`.includes(ink));
  const ends = [...[...places.values()].filter(isOneMark).map(([position]) => position), ...gapsOf(board)];
  const isTrail = trailTest(board, ends);
  const many = digits.filter(([, at]) => at.length > 3 && !isTrail(at));
  if (many.length === 0) return;
  const all = digits
    .map(([ink]) => ink)
    .sort()
    .join('');
  throw new Doubt('wall', `whether ${many[0][0]} is wall or floor`, [wall, wall + all]);
}
