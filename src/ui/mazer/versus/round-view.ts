import type { Chapter } from '../../../mazer/campaign/chapters';
import { FOOD, MAP_HEIGHT, MAP_WIDTH } from '../../../mazer/rules/map';
import { halfTickMilliseconds, timeText } from '../../../mazer/run/time';
import type { Match } from '../../../mazer/versus/match';
import { type Round, SIDES, type Side } from '../../../mazer/versus/round';
import { type Canvas, type Span, spansWidth } from '../../kit/canvas';
import { INVERSE } from '../../kit/style';
import type { Theme } from '../../kit/theme';
import { drawBigText } from '../../kit/widgets/big-text';
import { mazeStyles, turnMark } from '../maze-styles';
import { cellWidthIn, type MazeView } from '../maze-view';
import { drawCountdown } from '../run-view/countdown-view';
import { MapBackdrop } from '../run-view/map-backdrop';
import { drawLeadStrip } from './lead-strip';
import { BOTH_HEADS, foodMark, sideStyles, tallySpans } from './side-look';

const CRASH_TICKS = 4;
/** The score counts as low when it would last no longer than this. */
const LOW_SCORE_TICKS = 100;

function fieldIn(window: Canvas): Canvas {
  const width = MAP_WIDTH * cellWidthIn(window);
  return window.part(
    (window.width - width) >> 1,
    Math.max(1, Math.ceil((window.height - MAP_HEIGHT) / 2)),
    width,
    MAP_HEIGHT,
  );
}

/** A round on the screen. */
export class RoundView {
  private readonly backdrop: MapBackdrop;
  private readonly food: readonly number[];

  constructor(
    private readonly round: Round,
    private readonly match: Match,
    chapter?: Chapter,
  ) {
    this.backdrop = new MapBackdrop(round.course.board, chapter);
    this.food = round.course.board.positionsOf(FOOD);
  }

  /** `footer` goes in the middle of the row under the map, or of its last row. */
  draw(window: Canvas, footer: readonly Span[]): void {
    const { round } = this;
    const { theme, height } = window;
    const field = fieldIn(window);
    const { left, top, width } = field;
    const row = (y: number) => window.part(left, y, width, 1);
    window.fill(theme.bar);
    const maze = this.backdrop.draw(field, round.course.board, round.runs.O.game.head);
    const [above, below] = [top, height - top - MAP_HEIGHT];
    const hasScoreboard = above >= 5;
    window.part(left, 0, width, above).fill(theme.text);
    window.part(left, top + MAP_HEIGHT, width, below).fill(theme.text);
    if (hasScoreboard) this.drawScoreboard(window.part(left, 0, width, above - 1));
    this.drawStatus(row(Math.max(0, top - 1)), !hasScoreboard);
    const lastRow = row(Math.min(height - 1, top + MAP_HEIGHT));
    if (footer.length > 0) lastRow.centred(0, [' ', theme.text], ...footer, [' ', theme.text]);
    if (below >= 5) this.drawProgress(window.part(left, top + MAP_HEIGHT + 1, width, below - 1));

    this.drawBodies(maze, theme);
    this.drawFood(maze, theme);
    this.drawHeads(maze, theme);
    const { O, X } = round.runs;
    if (round.clock.count > 0) drawCountdown(maze, round.clock.count, [O.game.head, X.game.head]);
  }

  /** After the bodies, so that neither player can hide the other's food by lying on it. */
  private drawFood(maze: MazeView, theme: Theme): void {
    for (const position of this.food) {
      const needing = SIDES.filter((side) => this.round.runs[side].game.board.cells[position] === FOOD);
      if (needing.length === 2) maze.cell(position, '+', mazeStyles(theme).morsel);
      else if (needing.length === 1) maze.cell(position, ...foodMark(needing[0], theme));
    }
  }

  /** Where the two lie on each other they take turns, so that both show. */
  private drawBodies(maze: MazeView, theme: Theme): void {
    const { round } = this;
    const { board } = round.course;
    for (const side of SIDES) {
      const { snake, wallHit } = round.runs[side];
      const style = round.downfallOf(side) ? theme.faint : sideStyles(theme)[side].strong;
      const givesWay = (position: number) =>
        side === 'X' && (board.rowOf(position) + position) % 2 === 0 && round.runs.O.snake.body.includes(position);
      if (wallHit !== undefined && this.isHurt(side)) maze.cell(wallHit, '!', theme.alarm, '!');
      for (const position of snake.body) if (!givesWay(position)) maze.cell(position, side, style);
    }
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
    return crash !== undefined && this.round.time - crash.time < 2 * CRASH_TICKS;
  }

  private statusOf(side: Side, theme: Theme): Span[] {
    const { score, lives, eaten, food, rules, ticks, ending } = this.round.runs[side].game;
    const styles = sideStyles(theme)[side];
    const isLow = score <= rules.decay * LOW_SCORE_TICKS;
    const hasJustEaten = !ending && ticks - (this.round.runs[side].trace.meals.at(-1)?.ticks ?? -Infinity) < 2;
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

  private drawStatus(row: Canvas, withTally: boolean): void {
    const { theme } = row;
    const crosses = this.statusOf('X', theme).toReversed();
    row.spans(0, 0, this.statusOf('O', theme));
    if (withTally) row.centred(0, [' ', theme.text], ...tallySpans(this.match, theme), [' ', theme.text]);
    row.spans(row.width - spansWidth(crosses), 0, crosses);
  }

  private drawScoreboard(canvas: Canvas): void {
    const { round, match } = this;
    const { theme } = canvas;
    const board = canvas.middle({ width: 60, height: 3 });
    for (const [index, side] of SIDES.entries()) {
      drawBigText(board.part(index * 46, 0, 14), 0, String(match.winsOf(side)), sideStyles(theme)[side].strong);
    }
    const middle = board.part(14, 0, 32);
    middle.centred(0, [`Round ${match.verdicts.length + Number(!round.verdict)}`, theme.strong]);
    middle.centred(1, [round.course.name, theme.muted]);
    middle.centred(2, [timeText(round.time * halfTickMilliseconds(round.clock.speed), true).slice(0, -2), theme.muted]);
  }

  /** A bar for each side's food, and under them who has led. */
  private drawProgress(canvas: Canvas): void {
    const { theme, width } = canvas;
    const pitch = canvas.height >= 7 ? 2 : 1;
    for (const [index, side] of SIDES.entries()) {
      const { eaten, food } = this.round.runs[side].game;
      const y = 1 + index * pitch;
      canvas.text(1, y, `Food ${side}`, sideStyles(theme)[side].strong);
      canvas.repeat(8, y, width - 9, '·', theme.faint);
      canvas.repeat(8, y, Math.round(((width - 9) * eaten) / food), '■', sideStyles(theme)[side].plain);
    }
    canvas.text(1, 1 + 2 * pitch, 'Lead', theme.muted);
    drawLeadStrip(canvas.part(8, 1 + 2 * pitch, width - 9, 1), this.round);
  }
}
