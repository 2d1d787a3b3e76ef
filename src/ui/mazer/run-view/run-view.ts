import { fitted } from '../../../core/text-cells';
import type { Chapter } from '../../../mazer/campaign/chapters';
import type { Input } from '../../../mazer/rules/game';
import type { Pace } from '../../../mazer/run/pace';
import type { Ghost } from '../../../mazer/run/runner';
import { Backdrop } from '../../kit/backdrop';
import { type Canvas, type Span, spansWidth } from '../../kit/canvas';
import type { Hint } from '../../kit/keys';
import { BOLD } from '../../kit/style';
import type { Theme } from '../../kit/theme';
import { drawBox, drawHints, drawTitle, hintSpans, type Notice } from '../../kit/widgets/chrome';
import { campaignStepOf } from '../course-caption';
import { mazeStyles, turnMark } from '../maze-styles';
import { MazeView } from '../maze-view';
import { drawEffects, headStyle, isOnLastLife } from './effects';
import { layOutRun, type RunLayout } from './run-layout';
import { drawScoreboard } from './scoreboard';
import { drawPanel, drawSplitStrip } from './splits-panel';
import { drawStatus } from './status-row';
import { Tracks } from './tracks';

/** What a scene has to say around the board. */
export interface RunCaptions {
  readonly title: string;
  readonly aside: string;
  readonly isRunning: boolean;
  readonly hints: readonly Hint[];
  /** In a small window the hints lie over the map, and give way to a message. */
  readonly hintsOnMap: boolean;
  readonly message?: Notice;
  /** Words under the map that stand before the hints, and do not put them out. */
  readonly lead?: string;
}

/** A game of Mazer on the screen, whether it is played or replayed. */
export class RunView {
  private captions: RunCaptions = { title: '', aside: '', isRunning: false, hints: [], hintsOnMap: false };
  /** Between meals only the snakes and a few figures change, so the rest is painted once and copied. */
  private still = new Backdrop(() => {});
  private stillShows: unknown[] = [];

  private readonly chapter: Chapter | undefined;

  constructor(readonly pace: Pace) {
    this.chapter = campaignStepOf(pace.runner.course)?.chapter;
  }

  /** Call before each drawing. `describe` is asked again only when the race or one of `reasons` has changed. */
  refresh(describe: () => RunCaptions, ...reasons: unknown[]): void {
    const { pace } = this;
    pace.update();
    const { eaten, lives, ending } = pace.runner.game;

    const shows = [eaten, lives, ending, pace.medalInReach, pace.rivals.ghost, pace.rivals.verdict, ...reasons];
    if (shows.length === this.stillShows.length && shows.every((one, index) => one === this.stillShows[index])) return;
    this.stillShows = shows;
    this.captions = describe();
    this.still = new Backdrop((canvas) => this.paintStill(canvas));
  }

  /** All but what moves on the board. `window` is the whole window. */
  drawSurroundings(window: Canvas): RunLayout {
    const layout = layOutRun(window);
    this.still.draw(window);
    drawStatus(layout.status, this.pace, this.captions.isRunning);

    if (layout.tracks) new Tracks(layout.tracks, this.pace).drawPlayer();
    return layout;
  }

  /** Returns the map's own canvas. */
  draw(window: Canvas, ghost?: Ghost, waitingTurn?: Input): Canvas {
    const { theme } = window;
    const { field } = this.drawSurroundings(window);
    const { runner } = this.pace;
    const { game, snake } = runner;
    const maze = new MazeView(field, game.board);
    maze.trail(snake);
    if (ghost && !ghost.isOver)
      for (const position of ghost.snake.body) maze.cell(position, 'o', mazeStyles(theme).ghost);
    drawEffects(field, maze, this.pace);
    maze.food();
    maze.snake(snake, headStyle(runner, theme));
    if (waitingTurn !== undefined) maze.cell(game.head, turnMark(waitingTurn), headStyle(runner, theme));
    field.focus((game.board.columnOf(game.head) * field.width) / game.board.width, game.board.rowOf(game.head));
    return field;
  }

  private paintStill(window: Canvas): void {
    const { theme } = window;
    const { pace } = this;
    const { title, aside, hints, hintsOnMap, lead, message: notice } = this.captions;
    const { field, border, hasChrome, message, panel, strip, tracks, scoreboard } = layOutRun(window);
    // A map need not have a wall around it, so its edge is drawn, or the window beyond is shaded.
    if (border) drawBox(border, '', isOnLastLife(pace.runner) ? theme.bad : theme.faint);
    else if (hasChrome)
      for (const y of [-1, field.height]) window.repeat(field.left, field.top + y, field.width, '─', theme.faint);
    else window.fill(theme.bar);
    field.fill(theme.text);
    new MazeView(field, pace.runner.game.board).fixedTiles(this.chapter);
    if (hasChrome) {
      drawTitle(window, title, aside);
      drawHints(window, hints);
    }
    const start: Span[] = lead ? [[fitted(lead, 44) + (hasChrome ? '' : '   '), theme.heading]] : [];
    const keys = hintsOnMap && !hasChrome ? fittedHints(theme, message.width - 2 - spansWidth(start), hints) : [];
    const words: Span[] = notice ? [[notice.text, theme[notice.tone] | BOLD]] : [...start, ...keys];
    if (words.length > 0) message.centred(0, [' ', theme.text], ...words, [' ', theme.text]);
    if (panel) drawPanel(panel, pace);
    if (strip) drawSplitStrip(strip, pace);
    if (tracks) new Tracks(tracks, pace).drawRivals();
    if (scoreboard) drawScoreboard(scoreboard, pace);
  }
}

/** As many as fit, and always the last two. */
function fittedHints(theme: Theme, width: number, hints: readonly Hint[]): Span[] {
  const spans = hintSpans(theme, hints);
  return spansWidth(spans) <= width || hints.length < 3 ? spans : fittedHints(theme, width, hints.toSpliced(-3, 1));
}
