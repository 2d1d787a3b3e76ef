// What a run leaves on the board: its trace, and each meal and crash. Those last a fixed time, so that nothing flashes at any speed.

import type { Gap, Pace } from '../../../mazer/race/pace';
import type { Runner } from '../../../mazer/race/runner';
import { halfTickMilliseconds } from '../../../mazer/race/time';
import type { Speed } from '../../../mazer/rules/rules';
import { BLANK, WALL } from '../../../mazer/rules/tiles';
import { BOLD, over, type Style } from '../../kit/style';
import type { Theme } from '../../kit/theme';
import { mazeStyles, type SnakeLook } from '../maze-styles';
import type { MazeView } from '../maze-view';
import { racerStyle } from '../named-snakes';

/** How long the words about a meal or a crash stay, and how long its burst does. */
const NEWS_MILLISECONDS = 1000;
const BURST_MILLISECONDS = 400;
/** The cells behind its tail that a dashing snake lights up. */
const STREAK = 4;

type Happening = 'meals' | 'crashes';

/** Milliseconds since the last meal or crash. */
const ageOf = ({ game, trace }: Runner, speed: Speed, what: Happening): number =>
  (game.time - (trace[what].at(-1)?.time ?? -Infinity)) * halfTickMilliseconds(speed);

export const isFresh = ({ runner, speed }: Pace, what: Happening): boolean =>
  ageOf(runner, speed, what) < NEWS_MILLISECONDS;

/** Someone who started with one life needs no warning. */
export const isOnLastLife = ({ game }: Runner): boolean => game.lives <= 1 && game.lives < game.rules.lives;

export const gapStyle = ({ standing }: Gap, theme: Theme): Style =>
  ({ ahead: theme.good, behind: theme.bad, level: theme.accent })[standing] | BOLD;

/** The whole way that a run has come: dim, or in the colour of its seat. */
export function drawTrace(maze: MazeView, { trace, snake, isDashing }: Runner, seat?: number): void {
  const { theme } = maze.canvas;
  const styles = mazeStyles(theme);
  const cells = trace.path.map(({ position }) => position);
  maze.trail(cells, seat === undefined ? styles.snake : { ...styles.snake, trail: racerStyle(theme, seat) });
  if (isDashing) maze.trail(cells.slice(-snake.body.length - STREAK), styles.dashingSnake);
}

/** The snake, with the meal that it has just swallowed, or in the colour of a crash. */
export function drawSnake(maze: MazeView, runner: Runner, speed: Speed, look: SnakeLook, character = 'O'): void {
  const styles = mazeStyles(maze.canvas.theme);
  const isHurt = ageOf(runner, speed, 'crashes') < BURST_MILLISECONDS;
  maze.snake(runner.snake, isHurt ? styles.hurtSnake : look, character);
  const meal = runner.trace.meals.at(-1);
  const isSwallowing = meal && runner.snake.body[runner.game.ticks - meal.ticks] === meal.position;
  if (isSwallowing && !isHurt && maze.canvas.theme.hasColour) maze.cell(meal.position, character, styles.swallowed);
}

/** A ring of sparks on a patch of lit floor. It widens once. */
function drawBurst(maze: MazeView, centre: number, age: number, sparks: Style, floor: Style): void {
  if (age >= BURST_MILLISECONDS) return;
  const { board, window } = maze;
  const radius = age < BURST_MILLISECONDS / 2 ? 1 : 2;
  const reach = (radius * 2) / window.cellWidth;
  for (let down = -radius; down <= radius; down++) {
    for (let across = -reach; across <= reach; across++) {
      const [row, column] = [board.rowOf(centre) + down, board.columnOf(centre) + across];
      const distance = Math.abs(down) / radius + Math.abs(across) / reach;
      if (distance > 1 || board.rows[row]?.[column] !== BLANK) continue;
      const style = radius === 1 ? over(sparks, floor) : sparks;
      if (distance === 1) maze.cell(board.position(row, column), radius === 1 ? '*' : '·', style);
      else if (radius === 1) maze.tint(centre, down, across, floor);
    }
  }
}

/** A word where the player is looking. It stands off to a corner, where a snake that goes straight on never comes. */
function drawCallout(maze: MazeView, { snake }: Runner, near: number, text: string, style: Style): void {
  const hidesNothing = (x: number, y: number) => {
    const position = maze.positionAt(x, y);
    return (
      position !== undefined && [BLANK, WALL].includes(maze.board.cells[position]) && !snake.body.includes(position)
    );
  };
  for (const y of [maze.yOf(near) - 2, maze.yOf(near) + 2]) {
    for (const x of [maze.xOf(near) + maze.window.cellWidth, maze.xOf(near) - text.length]) {
      if ([...text].every((_, index) => hidesNothing(x + index, y))) return void maze.canvas.text(x, y, text, style);
    }
  }
}

/** The bursts of the last meal and the last crash. */
export function drawBursts(maze: MazeView, runner: Runner, speed: Speed): void {
  const { theme } = maze.canvas;
  const { glow, scorch } = mazeStyles(theme);
  const meal = runner.trace.meals.at(-1);
  if (meal) drawBurst(maze, meal.position, ageOf(runner, speed, 'meals'), theme.gold | BOLD, glow);
  const age = ageOf(runner, speed, 'crashes');
  if (runner.wallHit === undefined || age >= NEWS_MILLISECONDS) return;
  drawBurst(maze, runner.wallHit, age, theme.bad | BOLD, scorch);
  maze.cell(runner.wallHit, 'X', theme.alarm, 'X');
}

/** What there is to say of the last meal and the last crash. */
export function drawNews(maze: MazeView, pace: Pace): void {
  const { theme } = maze.canvas;
  const { runner } = pace;
  const { game, trace, wallHit } = runner;
  if (isFresh(pace, 'meals') && !game.ending) {
    const { position } = trace.meals[trace.meals.length - 1];
    const { gap } = pace;
    const left = game.food - game.eaten;
    if (gap) drawCallout(maze, runner, position, ` ${gap.text} `, gapStyle(gap, theme));
    else if (left <= 3) drawCallout(maze, runner, position, ` ${left} to go `, theme.gold | BOLD);
  }
  if (isFresh(pace, 'crashes') && wallHit !== undefined && game.lives > 0) {
    drawCallout(maze, runner, wallHit, game.lives === 1 ? ' LAST LIFE! ' : ` ${game.lives} lives left `, theme.alarm);
  }
}
