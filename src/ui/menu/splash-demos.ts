import { Board, OFF_BOARD } from '../../core/board';
import { DIRECTIONS } from '../../core/direction';
import { MarioGame } from '../../mario/rules/game';
import { worldOf } from '../../mario/world/world';
import { MazerGame } from '../../mazer/rules/game';
import { FOOD, walkingDistances } from '../../mazer/rules/map';
import { STANDARD_RULES } from '../../mazer/rules/rules';
import { Snake } from '../../mazer/run/snake';
import type { Canvas } from '../kit/canvas';
import { drawLevel, heroTile } from '../mario/tiles';
import { MazeView } from '../mazer/maze-view';

const DEMO_MAZE = Board.fromLines([
  '######################',
  '#obbbbbbbb+bb##bbbb+b#',
  '#bb########bb##bb##bb#',
  '#bb##+bbbbbbbbbbb##bb#',
  '#bb##bb############bb#',
  '#bbbbbbbbbb+bbbbbbbbb#',
  '#######bb######bb##bb#',
  '#b+bbbbbbbb##bb+b##bb#',
  '#bb######bb##bb####bb#',
  '#bb######bb##bb####bb#',
  '#bbbbbbb+bbbbbbbbbb+b#',
  '######################',
]);

const DEMO_WORLD = worldOf([3, 10, 5, 14, 66, 7, 6, 7]);

/** A small game of Mazer that plays itself, always heading for the nearest food. */
export class MazeDemo {
  private game = new MazerGame(DEMO_MAZE, STANDARD_RULES.normal);
  private snake = new Snake(this.game.head, 5);

  get isOver(): boolean {
    return this.game.ending !== undefined;
  }

  tick(): void {
    const { board, head } = this.game;
    const fromHead = walkingDistances(board, head);
    const [nearest] = board.positionsOf(FOOD).sort((a, b) => fromHead[a] - fromHead[b]);
    const toFood = walkingDistances(board, nearest);
    const isCloser = (next: number) => next !== OFF_BOARD && toFood[next] === toFood[head] - 1;
    this.game.step(DIRECTIONS.find((direction) => isCloser(board.neighbour(head, direction))));
    this.snake.follow(this.game.head);
  }

  draw(canvas: Canvas): void {
    const maze = new MazeView(canvas, this.game.board);
    maze.walls();
    maze.trail(this.snake);
    maze.food();
    maze.snake(this.snake);
  }
}

/** One small game of Mario after another. */
export class MarioDemo {
  private readonly game = new MarioGame({ world: DEMO_WORLD, seed: 'splash', game: 0 });
  private played = 0;

  tick(): void {
    if (this.game.state.outcome === 'playing') this.game.advance(1);
    else this.game.start(++this.played);
  }

  draw(canvas: Canvas): void {
    drawLevel(canvas, this.game.board, { ...heroTile(canvas.theme), position: this.game.state.position });
  }
}
