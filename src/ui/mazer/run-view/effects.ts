import { BLANK, WALL } from '../../../mazer/rules/map';
import type { Pace } from '../../../mazer/run/pace';
import type { Runner } from '../../../mazer/run/runner';
import { gapText } from '../../../mazer/run/time-text';
import type { Canvas } from '../../kit/canvas';
import { BOLD, INVERSE, over, type Style } from '../../kit/style';
import type { Theme } from '../../kit/theme';
import { mazeStyles } from '../maze-styles';
import type { MazeView } from '../maze-view';
import { gapStyle } from './race-styles';

const EFFECT_TICKS = 5;
/** Rows and columns from the centre, for each tick of a burst. */
const BURST = [
  {
    mark: '*',
    cells: [
      [-1, 0],
      [1, 0],
      [0, -1],
      [0, 1],
    ],
  },
  {
    mark: '·',
    cells: [
      [-1, -2],
      [-1, 2],
      [1, -2],
      [1, 2],
    ],
  },
] as const;

type Happening = 'meals' | 'crashes';

const ageOf = ({ game, trace }: Runner, what: Happening): number =>
  game.ticks - (trace[what].at(-1)?.ticks ?? -Infinity);

export const isFresh = (runner: Runner, what: Happening): boolean => ageOf(runner, what) < EFFECT_TICKS;

/** Someone who started with one life needs no warning. */
export const isOnLastLife = ({ game }: Runner): boolean => game.lives <= 1 && game.lives < game.rules.lives;

export function headStyle(runner: Runner, theme: Theme): Style {
  if (ageOf(runner, 'crashes') < 2) return theme.alarm;
  return ageOf(runner, 'meals') === 0 ? mazeStyles(theme).food | INVERSE : mazeStyles(theme).head;
}

function drawBurst(maze: MazeView, { game: { board } }: Runner, centre: number, age: number, style: Style): void {
  const { mark = '', cells = [] } = BURST.at(age) ?? {};
  for (const [down, across] of cells) {
    const [row, column] = [board.rowOf(centre) + down, board.columnOf(centre) + across];
    if (board.rows[row]?.[column] === BLANK) maze.cell(board.position(row, column), mark, style);
  }
}

/** Whether a word from this cell on would hide nothing that matters, and be hidden by nothing. */
function isClear({ game: { board }, snake }: Runner, row: number, column: number, columns: number): boolean {
  if (row < 1 || row >= board.height - 1 || column < 0 || column + columns > board.width) return false;
  const positions = Array.from({ length: columns }, (_, index) => board.position(row, column + index));
  return positions.every((at) => [BLANK, WALL].includes(board.cells[at]) && !snake.body.includes(at));
}

/** A word where the player is looking. It stands off to a corner, where a snake that goes straight on never comes. */
function drawCallout(field: Canvas, runner: Runner, near: number, text: string, style: Style): void {
  const { board } = runner.game;
  const cellWidth = field.width / board.width;
  const columns = Math.ceil(text.length / cellWidth);
  for (const down of [-2, 2]) {
    for (const across of [1, -columns]) {
      const [y, column] = [board.rowOf(near) + down, board.columnOf(near) + across];
      if (!isClear(runner, y, column, columns)) continue;
      for (let index = 0, x = column * cellWidth; index < text.length; index++, x++) {
        field.put(x, y, text[index], over(style, field.styleAt(x, y)));
      }
      return;
    }
  }
}

/** What the last meal and the last crash leave on the board for a few ticks. */
export function drawEffects(field: Canvas, maze: MazeView, { runner, gap }: Pace): void {
  const { theme } = field;
  const { game, trace, wallHit } = runner;
  if (isFresh(runner, 'meals')) {
    const { position } = trace.meals[trace.meals.length - 1];
    drawBurst(maze, runner, position, ageOf(runner, 'meals'), theme.gold | BOLD);
    const left = game.food - game.eaten;
    if (gap !== undefined) drawCallout(field, runner, position, ` ${gapText(gap)} `, gapStyle(gap, theme));
    else if (left > 0 && left <= 3) drawCallout(field, runner, position, ` ${left} to go `, theme.gold | BOLD);
  }
  if (isFresh(runner, 'crashes') && wallHit !== undefined) {
    drawBurst(maze, runner, wallHit, ageOf(runner, 'crashes'), theme.bad | BOLD);
    const words = game.lives === 1 ? ' LAST LIFE! ' : ` ${game.lives} lives left `;
    if (game.lives > 0) drawCallout(field, runner, wallHit, words, theme.bad | BOLD);
    maze.cell(wallHit, 'X', theme.alarm, 'X');
  }
}
