import { Board } from '../../../../core/board';
import { WALL } from '../../../rules/map';
import { range, translated } from '../grid';
import { type Figure, SPACE } from './figure';

/** A figure with `WALL` for its walls, in cells of one size. The other cells keep their codes. */
export interface Walled {
  readonly board: Board;
  /** The characters that were taken for wall. */
  readonly walls: string;
  /** How the walls were drawn, to name in messages. */
  readonly style: string;
}

/** The box-drawing characters that reach up, down, left and right. */
const ARMS = {
  up: '│┃║╎┆┊└┗╚╰┘┛╝╯├┣╠┤┫╣┴┻╩┼╋╬╵╹╽╿┕┖┙┚┝┞┟┠┡┢┥┦┧┨┩┪┵┶┷┸┹┺┽┾┿╀╁╂╃╄╅╆╇╈╉╊╘╙╛╜╞╟╡╢╧╨╪╫',
  down: '│┃║╎┆┊┌┏╔╭┐┓╗╮├┣╠┤┫╣┬┳╦┼╋╬╷╻╽╿┍┎┑┒┝┞┟┠┡┢┥┦┧┨┩┪┭┮┯┰┱┲┽┾┿╀╁╂╃╄╅╆╇╈╉╊╒╓╕╖╞╟╡╢╤╥╪╫',
  left: '─━═╌┄┈┐┓╗╮┘┛╝╯┤┫╣┬┳╦┴┻╩┼╋╬╴╸╼╾┑┒┙┚┥┦┧┨┩┪┭┮┯┰┱┲┵┶┷┸┹┺┽┾┿╀╁╂╃╄╅╆╇╈╉╊╕╖╛╜╡╢╤╥╧╨╪╫',
  right: '─━═╌┄┈┌┏╔╭└┗╚╰├┣╠┬┳╦┴┻╩┼╋╬╶╺╼╾┍┎┕┖┝┞┟┠┡┢┭┮┯┰┱┲┵┶┷┸┹┺┽┾┿╀╁╂╃╄╅╆╇╈╉╊╒╓╘╙╞╟╤╥╧╨╪╫',
};
const BOX_LINES = [...new Set(Object.values(ARMS).join(''))].join('');

/** A block character's place here is the quarters that it fills: 1 top left, 2 top right, 4 and 8 below them. */
const QUARTERS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';
const DASHES = '-=—–';
const BOX_DASHES = '─━═';
const SOLIDS = '#█';

/** The characters that a style takes for wall, with what the player has said of others. */
type Correction = (usual: string) => string;

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));

/** The characters that join lines: `+`, `o`, `.` or whatever mostly stands at the end of one. */
function postsOf(figure: Figure, dashes: string): string {
  const [atEnds, amongBars] = [new Map<string, number>(), new Set<string>()];
  for (let row = 0; row < figure.board.height; row++) {
    const hasBars = figure.board.rows[row].includes(figure.codeFor('|'));
    for (let column = 0; column < figure.board.width; column++) {
      const beside = dashes.includes(figure.at(row, column - 1)) || dashes.includes(figure.at(row, column + 1));
      const upright = figure.at(row - 1, column) === '|' || figure.at(row + 1, column) === '|';
      const glyph = figure.at(row, column);
      if (hasBars) amongBars.add(glyph);
      if (beside || upright) atEnds.set(glyph, (atEnds.get(glyph) ?? 0) + 1);
    }
  }
  // In an open maze most posts stand free. They still keep to the rows between the cells.
  const leastAtEnds = (glyph: string) =>
    amongBars.has(glyph) ? 0.7 * figure.count(glyph) : Math.min(4, 0.7 * figure.count(glyph));
  const isPost = (glyph: string) =>
    !/[\p{Lu}\d\p{Cc}@]/u.test(glyph) &&
    (atEnds.get(glyph) ?? 0) >= Math.max(/\p{L}/u.test(glyph) ? 4 : 1, leastAtEnds(glyph));
  const others = figure.glyphs.filter((glyph) => !`${dashes}|`.includes(glyph));
  return others.filter((glyph) => `+${SOLIDS}`.includes(glyph) || isPost(glyph)).join('');
}

/** Where two lines meet with no post drawn, the hole is not a way through. */
function plugPosts(board: Board, rows: readonly number[], columns: readonly number[]): void {
  const isWall = (row: number, column: number) => board.rows[row]?.[column] === WALL;
  for (const row of rows) {
    for (const column of columns) {
      const isMet = [-1, 1].some((step) => isWall(row + step, column) || isWall(row, column + step));
      if (isMet && board.rows[row][column] === SPACE) board.rows[row][column] = WALL;
    }
  }
}

/** Every column in which a post may stand, if the bars keep to a regular spacing. */
function postColumns(figure: Figure): number[] {
  const bars = figure.board.positionsOf(figure.codeFor('|')).map((position) => figure.board.columnOf(position));
  const spacing = bars.reduce((divisor, column) => greatestDivisor(divisor, Math.abs(column - bars[0])), 0);
  return spacing < 2 ? [] : range(figure.board.width).filter((column) => (column - bars[0]) % spacing === 0);
}

function withDashes(figure: Figure, corrected: Correction): Walled {
  const posts = postsOf(figure, DASHES);
  const walls = corrected(`${DASHES}|${posts}`);
  const board = translated(figure.board, figure.walling(walls));
  const has = (row: number, glyphs: string) =>
    figure.board.rows[row].some((code) => glyphs.includes(figure.characterOf(code)));
  const isPostRow = (row: number) =>
    !has(row, '|') && (has(row, DASHES) || figure.board.rows[row].every((code) => code === SPACE));
  const postRows = range(board.height).filter(isPostRow);
  plugPosts(board, postRows, postColumns(figure));
  const post = posts.includes('+') ? '+' : posts.slice(0, 1);
  return { board, walls, style: /[+o.]/.test(post) ? `${post}--${post}` : '- and |' };
}

/** An underscore is the wall beneath its cell, so each line is two rows: the cells, and what is under them. */
function withUnderscores(figure: Figure, corrected: Correction): Walled {
  const { height, width } = figure.board;
  const posts = postsOf(figure, '_').replace(/[^.,+:]/g, '');
  const walls = corrected(`_|${posts}`);
  const board = new Board(2 * height, width, SPACE);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const glyph = figure.at(row, column);
      const isLow = `_${posts}`.includes(glyph) && walls.includes(glyph);
      if (!isLow) board.rows[2 * row][column] = walls.includes(glyph) ? WALL : figure.board.rows[row][column];
      // A mark on the last line has taken the place of the outer wall beneath it.
      const isUnderMark = row === height - 1 && glyph !== ' ';
      if (walls.includes(glyph) || figure.at(row + 1, column) === '|' || isUnderMark)
        board.rows[2 * row + 1][column] = WALL;
    }
  }
  const lowRows = range(height).map((row) => 2 * row + 1);
  plugPosts(board, lowRows, postColumns(figure));
  return { board, walls, style: '_|' };
}

/** A line runs through the middle of its character, so there is a way between two that do not reach each other. */
function withBoxLines(figure: Figure, corrected: Correction): Walled {
  const { height, width } = figure.board;
  const hasCorners = figure.count(BOX_LINES) > figure.count(`${BOX_DASHES}│┃║`);
  const posts = hasCorners ? '' : postsOf(figure, BOX_DASHES).replace(/[│┃║]/g, '');
  const extras = figure.count('+') > height ? '+' : posts;
  const glyphs = corrected(BOX_LINES + SOLIDS + extras);
  const solids = [...glyphs].filter((glyph) => !`${BOX_LINES}+${extras}`.includes(glyph)).join('');
  const walls = translated(figure.board, figure.walling(glyphs));
  const board = new Board(2 * height - 1, 2 * width - 1, SPACE);
  const reaches = (arms: string, row: number, column: number) => (arms + solids).includes(figure.at(row, column));
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      board.rows[2 * row][2 * column] = walls.rows[row][column];
      if (walls.rows[row][column] !== WALL) continue;
      const goesRight = reaches(ARMS.right, row, column) || reaches(ARMS.left, row, column + 1);
      const goesDown = reaches(ARMS.down, row, column) || reaches(ARMS.up, row + 1, column);
      if (goesRight && walls.rows[row][column + 1] === WALL) board.rows[2 * row][2 * column + 1] = WALL;
      if (goesDown && walls.rows[row + 1]?.[column] === WALL) board.rows[2 * row + 1][2 * column] = WALL;
    }
  }
  return { board, walls: glyphs, style: 'box-drawing' };
}

function withQuarters(figure: Figure, corrected: Correction): Walled {
  const walls = corrected(QUARTERS);
  const board = new Board(2 * figure.board.height, 2 * figure.board.width, SPACE);
  for (const [row, cells] of board.rows.entries()) {
    for (const column of cells.keys()) {
      const [glyph, quarter] = [figure.at(row >> 1, column >> 1), 2 * (row % 2) + (column % 2)];
      if (walls.includes(glyph) && QUARTERS.indexOf(glyph) & (1 << quarter)) cells[column] = WALL;
      else if (!walls.includes(glyph) && quarter === 0) cells[column] = figure.codeFor(glyph);
    }
  }
  return { board, walls, style: 'half-block' };
}

/** The walls of a maze that is drawn in lines, or in parts of characters. `undefined` if each character is a cell. */
export function lineWalls(figure: Figure, given: string, spared: string): Walled | undefined {
  const corrected: Correction = (usual) =>
    figure.glyphs
      .filter((glyph) => given.includes(glyph) || (usual.includes(glyph) && !spared.includes(glyph)))
      .join('');
  const { height } = figure.board;
  const [dashes, underscores] = [figure.count(DASHES), figure.count('_')];
  if (figure.count(QUARTERS.slice(1, -1)) >= height) return withQuarters(figure, corrected);
  if (figure.count(BOX_LINES) >= 2 * height) return withBoxLines(figure, corrected);
  if (figure.count('|') < 0.6 * height || dashes + underscores < 3) return undefined;
  // With no space anywhere, the underscores are the floor.
  if (underscores > dashes && figure.count(' ') === 0 && figure.at(0, 1) === '|') return undefined;
  return underscores > dashes ? withUnderscores(figure, corrected) : withDashes(figure, corrected);
}
