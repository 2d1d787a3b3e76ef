import type { Board } from '../../../../core/board';
import { InputError } from '../../../../core/input-error';
import { sum } from '../../../../core/numbers';
import { listed } from '../../../../core/text';
import { frameShare, likenessOf, median, regionsOf, translated } from '../grid';
import { gapsOf } from '../openings';
import { isBare } from '../shape';
import { AmbiguousMaze, type Clues, NotAMaze } from '../source-maze';
import type { Figure } from './figure';
import type { Walled } from './line-art';
import { isOneMark, type Places, trailTest } from './marks';
import { WALL_GLYPHS } from './walls';

const LEAST_CELLS = 15;
/** A maze with no way through has two floors, and perhaps an outside. */
const FEW_PIECES = 3;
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
export function requireMaze(
  figure: Figure,
  board: Board,
  places: Places,
  floor: string,
  { style, walls }: Omit<Walled, 'board'>,
): void {
  const { joined, frame, wallShare } = likenessOf(board);
  const isFramed = frame >= 0.6 && board.cells.length >= figure.board.cells.length / 4;
  const marks = [...places]
    .filter(([glyph]) => !` ${floor}`.includes(glyph))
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
  // Weights or distances may be written all over the floor of a true maze.
  const isWrittenOn = !hasFewMarks && hasWalls && frame >= 0.9 && joined >= 0.95 && wallShare >= 0.3 && !isBare(board);
  if (isWrittenOn) throw new AmbiguousMaze('wall', `whether all but ${listed([...walls])} is floor`, [walls]);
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

/** A row far longer than the rest of a matrix is one whose cells were not understood. */
export function requireEvenRows(rows: readonly string[]): void {
  const width = median(rows.map((row) => row.length));
  const isData = (row: string) => /[,;]/.test(row);
  const odd = rows.findIndex((row) => isData(row) && row.length > 1.5 * width);
  const commas = rows.map((row) => row.split(/[,;]/).length - 1);
  const usual = median(commas);
  if (usual >= 4 && commas.filter((count) => count === usual).length >= 0.8 * rows.length)
    throw new NotAMaze('it is a table whose cells are not single characters or a few whole numbers');
  if (odd >= 0 && rows.filter(isData).length < rows.length / 4)
    throw new InputError(
      `row ${odd + 1} of this maze has a cell that is not one character or a number under 16; mend it`,
    );
}

/** Asks where the floor is in pieces, but would be one, with the start and the goal on it, if it were the wall. */
export function requireWayThrough(figure: Figure, board: Board, places: Places, walls: string, floor: string): void {
  const pieces = regionsOf(board);
  if (pieces.sizes.length <= FEW_PIECES || walls.length > 1 || figure.count(walls + floor) < 0.8 * board.cells.length)
    return;
  const marks = [...places].filter(([, at]) => isOneMark(at)).map(([glyph]) => figure.codeFor(glyph));
  const inverse = translated(figure.board, figure.walling(floor));
  const joins = (walled: Board, { labels } = regionsOf(walled)) =>
    new Set(marks.map((code) => labels[walled.cells.indexOf(code)])).size <= 1;
  // An outer wall joins all that touches it, so the floor must go round the drawing, or else no wall.
  const isRound = frameShare(inverse) >= 0.95;
  const isBetter =
    marks.length >= 2
      ? !joins(board, pieces) && joins(inverse) && (isRound || frameShare(board) < 0.9)
      : isRound && likenessOf(board).joined < 0.75;
  if (isBetter && likenessOf(inverse).joined >= 0.95)
    throw new AmbiguousMaze('wall', `whether ${walls} or ${floor === ' ' ? 'the space' : floor} is the wall`, [
      floor,
      walls,
    ]);
}
