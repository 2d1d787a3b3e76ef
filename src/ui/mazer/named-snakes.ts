// Other people's snakes, each in a colour of its own and with its name: a pack of ghosts, or a race.
import { clamp } from '../../core/numbers';
import { cellsOf, fitted, widthOf } from '../../core/text-cells';
import type { Snake } from '../../mazer/race/runner';
import { BLANK, WALL } from '../../mazer/rules/tiles';
import { BOLD, INVERSE, over, type Style } from '../kit/style';
import type { Theme } from '../kit/theme';
import type { MazeView } from './maze-view';

const NAME_WIDTH = 10;

export interface NamedSnake {
  readonly name: string;
  readonly snake: Snake;
  /** Which of the theme's racers' colours it has. */
  readonly seat: number;
  /** Among people, a ghost has its name in brackets. */
  readonly isGhost: boolean;
}

export const racerStyle = (theme: Theme, seat: number): Style =>
  theme.pen(theme.palette.racers[seat % theme.palette.racers.length]);

/** The first name or, where two share that, an initial and the last name. */
export function tagsOf(names: readonly string[]): string[] {
  const words = names.map((name) => name.split(' '));
  return words.map(([first, ...rest]) => {
    const isShared = rest.length > 0 && words.filter(([other]) => other === first).length > 1;
    return fitted(isShared ? `${[...first][0]}. ${rest.at(-1)}` : first, NAME_WIDTH);
  });
}

/**
 * A name stands above or below its head, where it hides no head, name or food, and is clear of the `followed` snake.
 * It keeps the colour of what it lies on, so that a wall still shows.
 */
export function drawNamedSnakes(maze: MazeView, snakes: readonly NamedSnake[], followed: Snake): void {
  const { canvas, board } = maze;
  const { theme } = canvas;
  for (const { snake, seat } of snakes.toReversed()) {
    const body = racerStyle(theme, seat);
    maze.snake(snake, { head: body | BOLD | INVERSE, body, tail: body, trail: body, trailMark: ' ' }, 'o');
  }
  const spot = (position: number) => ({ x: maze.xOf(position), y: maze.yOf(position), width: 0 });
  const head = spot(followed.body[0]);
  const taken = [
    ...[-1, 0, 1].map((down) => ({ x: head.x - 1, y: head.y + down, width: 3 })),
    ...followed.body.map(spot),
    ...snakes.map(({ snake }) => spot(snake.body[0])),
  ];
  const tags = tagsOf(snakes.map(({ name }) => name));
  for (const [index, { snake, seat, isGhost }] of snakes.entries()) {
    const [headX, headY] = [maze.xOf(snake.body[0]), maze.yOf(snake.body[0])];
    const tag = isGhost ? `(${tags[index]})` : tags[index];
    if (maze.positionAt(headX, headY) === undefined) continue;
    const width = widthOf(tag);
    const x = clamp(headX - (width >> 1), 0, canvas.width - width);
    const isFree = (y: number) => {
      if (taken.some((other) => other.y === y && other.x <= x + width && x <= other.x + other.width)) return false;
      for (let column = x; column < x + width; column++) {
        const cell = board.cells[maze.positionAt(column, y) ?? board.cells.length];
        if (cell !== BLANK && cell !== WALL) return false;
      }
      return true;
    };
    const y = [-1, 1, -2, 2, -3, 3, -4, 4].map((down) => headY + down).find(isFree);
    if (y === undefined) continue;
    taken.push({ x, y, width });
    for (const [at, character] of cellsOf(tag).entries()) {
      canvas.put(x + at, y, character, over(racerStyle(theme, seat) | BOLD, canvas.styleAt(x + at, y) & ~INVERSE));
    }
  }
}
