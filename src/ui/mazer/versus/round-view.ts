import type { Chapter } from '../../../mazer/campaign/chapters';
import { FOOD, MAP_HEIGHT, MAP_WIDTH } from '../../../mazer/rules/map';
import type { Match } from '../../../mazer/versus/match';
import { type Round, SIDES, type Side } from '../../../mazer/versus/round';
import { Backdrop } from '../../kit/backdrop';
import { type Canvas, type Span, spansWidth } from '../../kit/canvas';
import { INVERSE } from '../../kit/style';
import type { Theme } from '../../kit/theme';
import { drawBigText } from '../../kit/widgets/big-text';
import { mazeStyles } from '../maze-styles';
import { cellWidthIn, MazeView } from '../maze-view';
import { drawCountdown } from '../play/countdown-view';
import { turnMark } from '../play/turn-mark';
import { drawLeadStrip } from './lead-strip';
import { BOTH_HEADS, foodMark, sideStyles, tallySpans } from './side-look';

const CRASH_TICKS = 4;
/** The score counts as low when it would last no longer than this. */
const LOW_SCORE_TICKS = 100;

function fieldIn(window: Canvas): Canvas {
  const width = MAP_WIDTH * cellWidthIn(window);
  return window.part((window.width - width) >> 1, Math.ceil((window.height - MAP_HEIGHT) / 2), width, MAP_HEIGHT);
}

/** A round on the screen. */
export class RoundView {
  private readonly backdrop = new Backdrop((window) => {
    // A map need not have a wall around it, so the window beyond its edge is shaded.
    window.fill(window.theme.bar);
    fieldIn(window).fill(window.theme.text);
    new MazeView(fieldIn(window), this.round.course.board).fixedTiles(this.chapter);
  });
  private readonly food: readonly number[];

  constructor(
    private readonly round: Round,
    private readonly match: Match,
    private readonly chapter?: Chapter,
  ) {
    this.food = round.course.board.positionsOf(FOOD);
  }

  /** `footer` goes in the middle of the row under the map, or of its last row. */
  draw(window: Canvas, footer: readonly Span[]): void {
    const { round } = this;
    const { theme, height } = window;
    const field = fieldIn(window);
    const { left, top, width } = field;
    const row = (y: number) => window.part(left, y, width, 1);
    const maze = new MazeView(field, round.course.board);
    this.backdrop.draw(window);
    this.drawStatus(row(Math.max(0, top - 1)));
    if (footer.length > 0)
      row(Math.min(height - 1, top + MAP_HEIGHT)).centred(0, [' ', theme.text], ...footer, [' ', theme.text]);
    if (top >= 5) this.drawScoreboard(window.part(left, Math.max(0, top - 7), width, Math.min(6, top - 1)));
    if (height >= top + MAP_HEIGHT + 4)
      this.drawProgress(window.part(left, top + MAP_HEIGHT + 1, width, Math.min(7, height - top - MAP_HEIGHT - 1)));

    for (const side of SIDES) this.drawBody(maze, side, theme);
    this.drawFood(maze, theme);
    this.drawHeads(maze, theme);
    const { O, X } = round.runs;
    if (round.clock.count > 0) drawCountdown(field, round.course.board, round.clock.count, [O.game.head, X.game.head]);
  }

  /** After the bodies, so that neither player can hide the other's food by lying on it. */
  private drawFood(maze: MazeView, theme: Theme): void {
    for (const position of this.food) {
      const needing = SIDES.filter((side) => this.round.runs[side].game.board.cells[position] === FOOD);
      if (needing.length === 2) maze.cell(position, '+', mazeStyles(theme).food);
      else if (needing.length === 1) maze.cell(position, ...foodMark(needing[0], theme));
    }
  }

  private drawBody(maze: MazeView, side: Side, theme: Theme): void {
    const { snake, wallHit } = this.round.runs[side];
    const isOut = this.round.downfallOf(side) !== undefined;
    if (wallHit !== undefined && this.isHurt(side)) maze.cell(wallHit, '!', theme.alarm, '!');
    for (const position of snake.body) maze.cell(position, side, isOut ? theme.faint : sideStyles(theme)[side].strong);
  }

  private drawHeads(maze: MazeView, theme: Theme): void {
    const { round } = this;
    const racing = SIDES.filter((side) => !round.downfallOf(side));
    for (const side of racing) {
      const turn = round.waitingTurn(side);
      const style = this.isHurt(side) ? theme.alarm : sideStyles(theme)[side].block;
      maze.cell(round.runs[side].game.head, turn === undefined ? side : turnMark(turn), style);
    }
    const { O, X } = round.runs;
    if (racing.length === 2 && O.game.head === X.game.head) maze.cell(O.game.head, BOTH_HEADS, theme.cursor);
  }

  private isHurt(side: Side): boolean {
    const crash = this.round.runs[side].trace.crashes.at(-1);
    return crash !== undefined && this.round.ticks - crash.ticks < CRASH_TICKS;
  }

  private statusOf(side: Side, theme: Theme): Span[] {
    const { score, lives, eaten, food, rules, ticks } = this.round.runs[side].game;
    const styles = sideStyles(theme)[side];
    const isLow = score <= rules.decay * LOW_SCORE_TICKS;
    const hasJustEaten = ticks - (this.round.runs[side].trace.meals.at(-1)?.ticks ?? -Infinity) < 2;
    const hearts = lives > 5 ? `♥${lives}` : '♥'.repeat(lives) + '·'.repeat(Math.min(5, rules.lives) - lives);
    const gap: Span = [' ', theme.text];
    return [
      [` ${side} `, styles.block],
      gap,
      [`Food ${eaten}/${food}`, styles.strong | (hasJustEaten ? INVERSE : 0)],
      gap,
      [` ${score} `, isLow ? theme.alarm : theme.text],
      gap,
      [hearts, this.isHurt(side) ? theme.alarm : theme.bad],
      gap,
    ];
  }

  private drawStatus(row: Canvas): void {
    const { theme } = row;
    const crosses = this.statusOf('X', theme).toReversed();
    row.spans(0, 0, this.statusOf('O', theme));
    if (row.top < 4) row.centred(0, [' ', theme.text], ...tallySpans(this.match, theme), [' ', theme.text]);
    row.spans(row.width - spansWidth(crosses), 0, crosses);
  }

  private drawScoreboard(canvas: Canvas): void {
    const board = canvas.part(0, Math.max(0, (canvas.height - 4) >> 1), canvas.width, 4);
    const half = (canvas.width - 6) >> 1;
    canvas.fill(canvas.theme.text);
    drawBigText(board, 0, '-', canvas.theme.muted);
    for (const [index, side] of SIDES.entries()) {
      const part = board.part(index === 0 ? half - 16 : half + 6, 0, 16);
      drawBigText(part, 0, String(this.match.winsOf(side)), sideStyles(canvas.theme)[side].strong);
    }
    board.centred(3, [
      `${this.round.course.name}, round ${this.match.verdicts.length + Number(!this.round.verdict)}`,
      canvas.theme.muted,
    ]);
  }

  /** A bar for each side's food, and under them who has led. */
  private drawProgress(canvas: Canvas): void {
    const { theme, width } = canvas;
    const pitch = canvas.height >= 7 ? 2 : 1;
    canvas.fill(theme.text);
    for (const [index, side] of SIDES.entries()) {
      const { eaten, food } = this.round.runs[side].game;
      const y = (index + 1) * pitch - 1;
      canvas.text(1, y, `Food ${side}`, sideStyles(theme)[side].strong);
      canvas.repeat(8, y, width - 9, '·', theme.faint);
      canvas.repeat(8, y, Math.round(((width - 9) * eaten) / food), '■', sideStyles(theme)[side].plain);
    }
    canvas.text(1, 3 * pitch - 1, 'Lead', theme.muted);
    drawLeadStrip(canvas.part(8, 3 * pitch - 1, width - 9, 1), this.round);
  }
}
