import { fitted } from '../../../core/text-cells';
import type { Pace } from '../../../mazer/race/pace';
import type { Replay } from '../../../mazer/race/replay';
import { Ghost } from '../../../mazer/race/runner';
import type { Input } from '../../../mazer/rules/game';
import { type Canvas, type Span, spansWidth } from '../../kit/canvas';
import type { Hint } from '../../kit/keys';
import { BOLD, INVERSE, onPaper } from '../../kit/style';
import type { Theme } from '../../kit/theme';
import { drawBox, drawHints, drawTitle, hintSpans, type Notice } from '../../kit/widgets/chrome';
import { campaignStepOf } from '../course-caption';
import { mazeStyles, type SnakeLook, turnMark } from '../maze-styles';
import type { MazeView } from '../maze-view';
import { drawNamedSnakes, type NamedSnake, racerStyle } from '../named-snakes';
import { drawMapPanel } from '../small-map';
import { isSolidWall } from './camera';
import { drawBursts, drawNews, drawSnake, isOnLastLife } from './effects';
import { MapBackdrop } from './map-backdrop';
import { layOutRun, type RunLayout } from './run-layout';
import { drawScoreboard } from './scoreboard';
import { drawPanel, drawSplitStrip } from './splits-panel';
import { drawStatus } from './status-row';
import { drawTracks } from './tracks';

/** What a scene has to say around the board. */
export interface RunCaptions {
  readonly aside: string;
  /** Most frames have no room for them. */
  readonly hints: () => readonly Hint[];
  /** In a window with no row for the hints, whether they lie on the map's last row. Most wait for that to be wall. */
  readonly hintsOnMap?: 'over wall' | 'always';
  /** It takes the place of the hints on the map. */
  readonly message?: Notice;
  /** In the status line, in place of the figures. */
  readonly status?: Notice;
  /** Words under the map that stand before the hints. */
  readonly lead?: string;
  /** The cell to put in the middle of the view, in place of following the snake. */
  readonly centre?: number;
}

/** A game of Mazer on the screen, whether it is played or replayed. */
export class RunView {
  readonly backdrop: MapBackdrop;
  private readonly ghosts = new WeakMap<Replay, Ghost>();

  constructor(readonly pace: Pace) {
    const { course } = pace.runner;
    this.backdrop = new MapBackdrop(course.board, campaignStepOf(course)?.chapter);
  }

  /** Brings the ghosts to a time, in half ticks. One that joins late is where it would have been. Tells if any moved. */
  runGhosts(time: number): boolean {
    const { rivals, runner } = this.pace;
    let hasMoved = false;
    for (const replay of rivals.ghosts) {
      const ghost = this.ghosts.get(replay) ?? new Ghost(replay, runner.snake.body.length);
      this.ghosts.set(replay, ghost);
      if (ghost.runToTime(time)) hasMoved = true;
    }
    return hasMoved;
  }

  /** All but the board and what is said under it. `window` is the whole window. */
  drawSurroundings(window: Canvas, captions: RunCaptions): RunLayout {
    const { theme } = window;
    const { pace } = this;
    const layout = layOutRun(window, pace.runner.course.board);
    const { field, border, hasChrome, smallMap } = layout;
    // A map need not have a wall around it, so its edge is drawn, or the window beyond is shaded.
    if (border) drawBox(border, '', isOnLastLife(pace.runner) ? theme.bad : theme.faint);
    else if (hasChrome) window.repeat(field.left, field.top + field.height, field.width, '─', theme.faint);
    else if (field.width < window.width || field.height < window.height - 1) window.fill(theme.bar);
    if (hasChrome) {
      drawTitle(window, pace.runner.course.name, captions.aside);
      drawHints(window, captions.hints());
    }
    if (smallMap) drawBox(smallMap);
    this.drawFigures(layout, captions.status);
    return layout;
  }

  /** Returns the view of the map, to draw over. */
  draw(window: Canvas, captions: RunCaptions, waitingTurn?: Input): MazeView {
    const { pace } = this;
    const { runner, speed } = pace;
    const { game, snake } = runner;
    const layout = this.drawSurroundings(window, captions);
    const maze = this.backdrop.draw(layout.field, game.board, game.head, captions.centre);
    this.drawMessage(layout, maze, captions);

    const look = this.lookOf(window.theme);
    maze.trail(snake, look);
    drawBursts(maze, runner, speed);
    this.drawGhosts(maze);
    drawNews(maze, pace);
    maze.food();
    drawSnake(maze, runner, speed, look);
    if (waitingTurn !== undefined) maze.cell(game.head, turnMark(waitingTurn), look.head);
    if (layout.smallMap) this.drawSmallMap(layout.smallMap, maze);
    layout.field.focus(maze.xOf(game.head), maze.yOf(game.head));
    return maze;
  }

  /** The snakes that have a name and a colour of their own. */
  protected get others(): NamedSnake[] {
    const { rivals } = this.pace;
    return (rivals.choice === 'pack' ? rivals.ghosts : []).flatMap((replay, index) => {
      const ghost = this.ghosts.get(replay);
      return ghost && !ghost.isOver ? [{ name: replay.player ?? '', snake: ghost.snake, seat: index + 1 }] : [];
    });
  }

  protected lookOf(theme: Theme): SnakeLook {
    return mazeStyles(theme)[this.pace.runner.isDashing ? 'dashingSnake' : 'snake'];
  }

  protected drawFigures({ status, field, panel, strip, tracks, scoreboard }: RunLayout, notice?: Notice): void {
    const { pace } = this;
    drawStatus(status, pace, this.backdrop.bandOver(field), notice);
    if (panel) drawPanel(panel, pace);
    if (strip) drawSplitStrip(strip, pace);
    if (tracks) drawTracks(tracks, pace);
    if (scoreboard) drawScoreboard(scoreboard, pace);
  }

  private get loneGhost(): Ghost | undefined {
    const { choice, ghost: replay } = this.pace.rivals;
    const ghost = replay && choice !== 'pack' ? this.ghosts.get(replay) : undefined;
    return ghost?.isOver ? undefined : ghost;
  }

  private drawGhosts(maze: MazeView): void {
    const { loneGhost, others } = this;
    if (loneGhost) maze.snake(loneGhost.snake, mazeStyles(maze.canvas.theme).ghostSnake, 'o');
    if (others.length > 0) drawNamedSnakes(maze, others, this.pace.runner.snake);
  }

  private drawSmallMap(panel: Canvas, maze: MazeView): void {
    const { theme } = panel;
    const { loneGhost } = this;
    const { course, game } = this.pace.runner;
    const small = drawMapPanel(panel, course.board, maze);
    if (loneGhost) small.mark(loneGhost.game.head, 'o', mazeStyles(theme).ghostSnake.head);
    for (const { snake, seat } of this.others) small.mark(snake.body[0], 'o', racerStyle(theme, seat) | INVERSE);
    small.mark(game.head, 'O', this.lookOf(theme).head);
  }

  private drawMessage(
    layout: RunLayout,
    maze: MazeView,
    { hints, hintsOnMap, lead, message, status }: RunCaptions,
  ): void {
    const { field, hasChrome, message: row } = layout;
    const { theme } = row;
    const isOnMap = row.top < field.top + field.height;
    const isOnWall = isOnMap && isSolidWall(maze.board, maze.window.row + field.height - 1);
    if (isOnMap && !isOnWall && hintsOnMap !== 'always') {
      const text = [message?.text, status?.text].filter(Boolean).join(' ');
      if (message) drawStatus(layout.status, this.pace, this.backdrop.bandOver(field), { ...message, text });
      return;
    }
    const start: Span[] = lead ? [[fitted(lead, 44) + (hasChrome ? '' : '   '), theme.heading]] : [];
    const keys =
      (hintsOnMap || layout.smallMap) && !hasChrome
        ? fittedHints(theme, row.width - 2 - spansWidth(start), hints())
        : [];
    const words: Span[] = message ? [[message.text, theme[message.tone] | BOLD]] : [...start, ...keys];
    if (words.length === 0) return;
    const band = isOnWall ? this.backdrop.wallBand(theme) : isOnMap ? theme.bar : row.styleAt(0, 0);
    row.fill(band);
    row.centred(
      0,
      ...words.map(([text, style]): Span => [text, onPaper(style === theme.muted ? theme.text : style, band)]),
    );
  }
}

/** As many as fit, and always the last two. */
function fittedHints(theme: Theme, width: number, hints: readonly Hint[]): Span[] {
  const spans = hintSpans(theme, hints);
  return spansWidth(spans) <= width || hints.length < 3 ? spans : fittedHints(theme, width, hints.toSpliced(-3, 1));
}
