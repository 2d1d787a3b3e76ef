import { OFF_BOARD } from '../../../core/board';
import { DIRECTIONS } from '../../../core/direction';
import { type Input, type MazerGame, STOP, type TickEvent } from '../../../mazer/rules/game';
import { BLANK, MAP_HEIGHT, MAP_WIDTH } from '../../../mazer/rules/map';
import type { Playback } from '../../../mazer/run/replay';
import { Snake } from '../../../mazer/run/snake';
import { Backdrop } from '../../kit/backdrop';
import { type Canvas, type Span, spansWidth } from '../../kit/canvas';
import { INVERSE, over } from '../../kit/style';
import { mazeStyles } from '../maze-styles';
import { cellWidthIn, MazeView } from '../maze-view';

const FLASH_TICKS = 4;
/** The score counts as low when it would last no longer than this. */
const LOW_SCORE_TICKS = 100;

/** Where the map goes: in the middle of the window. */
function fieldIn(canvas: Canvas): Canvas {
  const width = MAP_WIDTH * cellWidthIn(canvas);
  return canvas.part((canvas.width - width) >> 1, Math.ceil((canvas.height - MAP_HEIGHT) / 2), width, MAP_HEIGHT);
}

/** A game of Mazer on the screen, whether it is played or replayed. */
export class RunView {
  private readonly snake: Snake;
  private readonly ghost: { playback: Playback; snake: Snake } | undefined;
  private readonly backdrop = new Backdrop((canvas) => this.paintWalls(canvas));
  private flash: { event: 'ate' | 'hit-wall'; position: number; tick: number } | undefined;

  constructor(
    readonly game: MazerGame,
    snakeLength: number,
    ghost?: Playback,
  ) {
    this.snake = new Snake(game.head, snakeLength);
    this.ghost = ghost && { playback: ghost, snake: new Snake(game.head, snakeLength) };
  }

  step(input: Input | undefined): TickEvent {
    const { game, ghost } = this;
    const heading = input ?? game.heading;
    const event = game.step(input);
    this.snake.follow(game.head);
    ghost?.playback.step();
    ghost?.snake.follow(ghost.playback.game.head);
    if (event === 'ate') this.flash = { event, position: game.head, tick: game.ticks };
    else if (event === 'hit-wall' && heading !== STOP) {
      this.flash = { event, position: game.board.neighbour(game.head, heading), tick: game.ticks };
    } else if (this.flash && game.ticks - this.flash.tick >= FLASH_TICKS) this.flash = undefined;
    return event;
  }

  /** `canvas` is the whole window. `footer` goes in the middle of the last row. */
  draw(canvas: Canvas, footer: readonly Span[], showsGhost = false): void {
    const { theme } = canvas;
    const field = fieldIn(canvas);
    const { left, top, width } = field;
    const maze = new MazeView(field, this.game.board);

    this.backdrop.draw(canvas);
    this.drawStatus(canvas.part(left, Math.max(0, top - 1), width, 1));
    const lastRow = canvas.part(left, Math.min(canvas.height - 1, top + MAP_HEIGHT), width, 1);
    if (footer.length > 0) lastRow.centred(0, [' ', theme.text], ...footer, [' ', theme.text]);
    maze.trail(this.snake);
    if (showsGhost && this.ghost && !this.ghost.playback.isOver) {
      for (const position of this.ghost.snake.body) maze.cell(position, 'o', mazeStyles(theme).ghost);
    }
    this.drawFlash(maze, canvas);
    maze.food();
    const flashStyle = this.flash?.event === 'ate' ? mazeStyles(theme).food | INVERSE : theme.alarm;
    maze.snake(this.snake, this.flash?.tick === this.game.ticks ? flashStyle : mazeStyles(theme).head);
  }

  private paintWalls(canvas: Canvas): void {
    const field = fieldIn(canvas);
    // A map need not have a wall around it, so the window beyond its edge is shaded.
    canvas.fill(canvas.theme.bar);
    field.fill(canvas.theme.text);
    new MazeView(field, this.game.board).walls();
  }

  private drawFlash(maze: MazeView, { theme }: Canvas): void {
    const { flash, game } = this;
    if (flash?.event === 'hit-wall') maze.cell(flash.position, 'X', theme.alarm, 'X');
    if (flash?.event !== 'ate' || game.ticks - flash.tick >= FLASH_TICKS / 2) return;
    for (const direction of DIRECTIONS) {
      const spark = game.board.neighbour(flash.position, direction);
      if (spark !== OFF_BOARD && game.board.cells[spark] === BLANK) maze.cell(spark, '*', theme.gold);
    }
  }

  /** The words keep the background that they lie on, so the walls under them can still be made out. */
  private drawStatus(row: Canvas): void {
    const { theme } = row;
    const { score, lives, eaten, food, rules, ticks } = this.game;
    const write = (x: number, spans: readonly Span[]) => {
      let next = x;
      for (const [text, style] of spans) {
        for (const character of text) {
          row.put(next, 0, character, style & INVERSE ? style : over(style, row.styleAt(next, 0)));
          next++;
        }
      }
    };
    const isLow = score <= rules.decay * LOW_SCORE_TICKS;
    const isHurt = this.flash?.event === 'hit-wall';
    const scoreSpans: Span[] = [[`Score: ${score} `, isLow ? theme.alarm : theme.strong]];
    if (this.flash?.event === 'ate') scoreSpans.push([`+${rules.foodBonus} `, mazeStyles(theme).food]);
    else if (isLow) scoreSpans.push([' Hurry! ', ticks % 4 < 2 ? mazeStyles(theme).food : theme.strong]);
    const foodSpans: Span[] = [[` Food: ${eaten}/${food} `, theme.strong]];
    const livesSpans: Span[] = [[`${isHurt ? ' Ouch!' : ''} Lives: ${lives}`, isHurt ? theme.alarm : theme.strong]];
    write(0, scoreSpans);
    write((row.width - spansWidth(foodSpans)) >> 1, foodSpans);
    write(row.width - spansWidth(livesSpans), livesSpans);
  }
}
