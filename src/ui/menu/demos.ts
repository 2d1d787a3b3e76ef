import { Board, OFF_BOARD } from '../../core/board';
import { DIRECTIONS } from '../../core/direction';
import { Random } from '../../core/random';
import { MarioGame } from '../../mario/rules/game';
import { worldOf } from '../../mario/world/world';
import { MazerGame } from '../../mazer/rules/game';
import { BLANK, FOOD, START, WALL, walkingDistances } from '../../mazer/rules/map';
import { STANDARD_RULES } from '../../mazer/rules/rules';
import type { Canvas, Size } from '../kit/canvas';
import { LevelWindow } from '../mario/level-window';
import { MazeView } from '../mazer/maze-view';

const CELLS_A_FOOD = 40;
const LEAST_FOOD = 5;

/** Lanes between broken walls, in any size. Each wall is shorter than its row, so every lane joins the next. */
function demoMaze({ width, height }: Size, random: Random): Board {
  const board = new Board(height, width, WALL);
  const pitch = height > 9 ? 3 : 2;
  for (let y = 1; y < height - 1; y++) {
    const row = board.rows[y].fill(BLANK, 1, width - 1);
    if (y % pitch !== 0 || y === height - 2) continue;
    for (let x = 3 + random.below(3); x < width - 5; x += 2 + random.below(3)) {
      const end = Math.min(width - 3, x + 4 + random.below(8));
      row.fill(WALL, x, end);
      x = end;
    }
  }
  const floor = board.positionsOf(BLANK);
  const food = Math.max(LEAST_FOOD, floor.length / CELLS_A_FOOD);
  board.cells[floor[0]] = START;
  for (let count = 0; count < food; count++) board.cells[floor[1 + random.below(floor.length - 1)]] = FOOD;
  return board;
}

const TICKS_A_MARIO_MOVE = 3;
const DEMO_WORLD = worldOf([3, 12, 5, 16, 60, 8, 7, 9]);

/** From this height on the demo's cells are two columns wide, which looks square. */
const ROOMY_HEIGHT = 12;

/** Small games of Mazer that play themselves, always heading for the nearest food. */
class MazeDemo {
  private readonly random = new Random('splash');
  private game!: MazerGame;
  /** Where the head has been, the latest first. */
  private path: number[] = [];

  constructor(
    readonly size: Size,
    readonly snakeLength: number,
  ) {
    this.begin();
  }

  tick(): void {
    if (this.game.ending) this.begin();
    const { board, head } = this.game;
    const fromHead = walkingDistances(board, head);
    const [nearest] = board.positionsOf(FOOD).sort((a, b) => fromHead[a] - fromHead[b]);
    const toFood = walkingDistances(board, nearest);
    const isCloser = (next: number) => next !== OFF_BOARD && toFood[next] === toFood[head] - 1;
    this.game.step(DIRECTIONS.find((direction) => isCloser(board.neighbour(head, direction))));
    this.path.unshift(this.game.head);
  }

  draw(canvas: Canvas): void {
    const maze = new MazeView(canvas, this.game.board);
    maze.fixedTiles();
    maze.trail(this.path);
    maze.food();
    maze.snake({ body: this.path.slice(0, this.snakeLength) });
  }

  private begin(): void {
    const { width, height } = this.size;
    const board = demoMaze({ width: height >= ROOMY_HEIGHT ? width >> 1 : width, height }, this.random);
    this.game = new MazerGame(board, STANDARD_RULES.easy);
    this.path = [this.game.head];
  }
}

/** One small game of Mario after another. */
class MarioDemo {
  private readonly game = new MarioGame({ world: DEMO_WORLD, seed: 'splash', game: 0 });
  private readonly window = new LevelWindow(this.game);
  private played = 0;

  tick(): void {
    if (this.game.state.outcome === 'playing') this.game.advance(1);
    else this.game.start(++this.played);
    this.window.follow();
  }

  draw(canvas: Canvas): void {
    this.window.draw(canvas);
  }
}

/** Both games playing themselves, side by side. */
export class Demos {
  private maze: MazeDemo | undefined;
  private readonly mario = new MarioDemo();
  private ticks = 0;

  fit({ width, height }: Size, snakeLength: number): void {
    // Even, because a large demo's cells are two columns wide.
    const half = { width: ((width - 2) >> 2) << 1, height };
    const { maze } = this;
    const fits = maze?.size.width === half.width && maze.size.height === height && maze.snakeLength === snakeLength;
    if (!fits) this.maze = new MazeDemo(half, snakeLength);
  }

  tick(): void {
    this.maze?.tick();
    if (++this.ticks % TICKS_A_MARIO_MOVE === 0) this.mario.tick();
  }

  draw(canvas: Canvas): void {
    if (!this.maze) return;
    const { width, height } = this.maze.size;
    this.maze.draw(canvas.part(0, 0, width, height));
    this.mario.draw(canvas.part(canvas.width - width, 0, width, height));
  }
}
