import { InputError } from '../../../core/input-error';
import { counted, quoted } from '../../../core/text';
import { foeOf } from '../../../mario/show/move';
import type { ShowPlayback } from '../../../mario/show/playback';
import type { App } from '../../app';
import type { Canvas, Span } from '../../kit/canvas';
import { PromptScene } from '../../kit/dialogs/prompt';
import { hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { drawScreen, type Notice } from '../../kit/widgets/chrome';
import { canShowSprites } from '../art/picture';
import { drawLegend } from '../legend';
import { drawCloseUp } from './close-up';
import { drawEndingBesideGrid, drawEndingOverGrid } from './ending';
import { drawEarlierEvents, drawMove } from './event-view';
import { GridView } from './grid-view';
import { gridSize, isLargePanel, layOutPanel, splitWindow } from './layout';
import { drawLevelProgress } from './level-progress';
import { drawMiniMap, miniMapWidth } from './mini-map';
import { drawStatus } from './status-view';

/** Shows any source of moves. What a game and a log each have to add is left to their own scenes. */
export abstract class Viewer implements Scene {
  protected abstract readonly playback: ShowPlayback;
  protected notice: Notice | undefined;
  private readonly grid = new GridView();
  private wantsLetters = false;

  constructor(protected readonly app: App) {}

  protected abstract get title(): string;
  /** The rows of the key table that only this source has. They come after the viewer's first few. */
  protected abstract get ownKeys(): KeyTable;
  /** The middle of the panel, while the game runs. */
  protected abstract drawCommentary(canvas: Canvas): void;
  /** The middle of the ending's story. */
  protected abstract drawVerdict(canvas: Canvas): void;
  /** A row of the panel, if there is anything to put in it. */
  protected abstract footnote(): Span[];
  /** For a source whose commentary does not quote the log. */
  protected drawLogLine?(canvas: Canvas): void;
  /** What to add to an earlier move's row. */
  protected markOf?(move: number): Span[];

  get tickPeriod(): number | undefined {
    return this.playback.delay;
  }

  tick(): void {
    this.playback.tick();
  }

  pause(): void {
    this.playback.pause();
  }

  intercept(): boolean {
    this.notice = undefined;
    return false;
  }

  get keys(): KeyTable {
    const { app, playback } = this;
    const { isAtEnding, isPaused, shown } = playback;
    const during = (hint: string) => (isAtEnding ? undefined : hint);
    const faster = ['up', '+', '='];
    return [
      {
        keys: ['space', 'p'],
        hint: during(isPaused ? 'play' : 'pause'),
        help: 'play or pause',
        run: () => playback.togglePause(),
      },
      {
        keys: ['left', 'right'],
        label: '←→',
        hint: during('step'),
        help: 'one move back or forward',
        run: ({ name }) => (name === 'left' ? playback.stepBack() : playback.stepForward()),
      },
      {
        keys: [...faster, 'down', '-'],
        label: '↑↓',
        hint: during('speed'),
        help: "the show's pace, or an even 1 to 10,000 moves a second",
        run: ({ name }) => playback.changeSpeed(faster.includes(name) ? 1 : -1),
      },
      ...this.ownKeys,
      {
        keys: ['r'],
        hint: isAtEnding ? 'again' : undefined,
        help: 'watch from the start',
        run: () => playback.restart(),
      },
      {
        keys: ['f'],
        hint: during('fight'),
        help: 'the next fight',
        run: () => playback.jumpTo((move) => foeOf(move) !== undefined),
      },
      {
        keys: ['l'],
        hint: during('level'),
        help: 'the next level',
        run: () => playback.jumpTo(({ level }) => level > shown.level),
      },
      { keys: ['g'], help: 'go to a move', run: () => this.askForMove() },
      {
        keys: ['home', 'end'],
        help: 'the start, or the ending',
        run: ({ name }) => playback.goTo(name === 'home' ? 0 : Infinity),
      },
      {
        keys: ['v'],
        hint: during(this.wantsLetters ? 'sprites' : 'letters'),
        help: "the log's letters, or the sprites",
        when: canShowSprites(app.theme),
        run: () => {
          this.wantsLetters = !this.wantsLetters;
        },
      },
      { keys: ['?'], hint: 'more', help: 'this help', run: () => app.showHelp() },
      app.backKey,
    ];
  }

  refresh(): void {
    this.grid.follow(this.playback, gridSize(this.app.host.display.size), this.inSprites);
  }

  draw(window: Canvas): void {
    const { notice } = this;
    drawScreen(window, this.title, this.mode, hintsOf(this.keys));
    this.drawBody(window);
    if (!notice) return;
    const row = window.part(0, window.height - 2, window.width, 1);
    row.fill(window.theme.text);
    row.centred(0, [notice.text, window.theme[notice.tone]]);
  }

  /** All between the title and the keys. */
  protected drawBody(window: Canvas): void {
    const { grid, panel } = splitWindow(window);
    if (this.playback.isAtEnding) this.drawEnding(grid, panel);
    else this.drawGame(grid, panel);
  }

  /** The commentary has more to say than its usual place can hold. */
  protected get isCommentaryTall(): boolean {
    return false;
  }

  private get inSprites(): boolean {
    return canShowSprites(this.app.theme) && !this.wantsLetters;
  }

  private get mode(): string {
    const { speed, isJumping, isPaused, isAtEnding } = this.playback;
    const pace = speed === 'show' ? 'show pace' : `${counted(speed, 'move')} a second`;
    return isJumping ? 'jumping…' : isPaused && !isAtEnding ? `Paused (${pace})` : pace;
  }

  private drawGame(grid: Canvas, panel: Canvas): void {
    const { playback, inSprites } = this;
    const { shown, frame } = playback;
    const footnote = this.footnote();
    const layout = layOutPanel(panel, { inSprites, hasFootnote: footnote.length > 0, hasLogLine: !!this.drawLogLine });
    const { closeUp, recent, move } = layout;
    if (frame.isCloseUp && !closeUp) drawCloseUp(grid.part(0, 0, grid.width - 1), playback, inSprites);
    else this.grid.draw(grid, playback, inSprites);
    drawLevelProgress(layout.progress, playback);
    drawStatus(layout.status, shown);
    layout.footnote.spans(0, 0, footnote);
    if (this.isCommentaryTall && !isLargePanel(panel)) {
      this.drawCommentary(panel.part(0, layout.footnote.top + layout.footnote.height - panel.top));
      return;
    }
    drawMove(move, playback);
    this.drawLogLine?.(layout.logLine);
    drawLegend(layout.legend, shown.power, inSprites);
    if (closeUp && (closeUp.isKept || frame.isCloseUp)) drawCloseUp(closeUp.canvas, playback, inSprites);
    if (closeUp && !closeUp.isKept && frame.isCloseUp) return;
    this.drawCommentary(this.drawMapBeside(layout.commentary));
    if (recent) drawEarlierEvents(recent, playback, (number) => this.markOf?.(number) ?? []);
  }

  /** Puts a map at the right of a place, if the level is larger than the window. Returns the rest of the place. */
  private drawMapBeside(canvas: Canvas): Canvas {
    const { board, move } = this.playback.timeline.source;
    const { viewport } = this.grid;
    if (Math.min(viewport.rows, viewport.columns) >= board.width) return canvas;
    const width = miniMapWidth(Math.min(canvas.height, Math.floor(canvas.width / 5)));
    drawMiniMap(canvas.part(canvas.width - width, 0), board, viewport, move.position);
    return canvas.part(0, 0, canvas.width - width - 1);
  }

  private drawEnding(grid: Canvas, panel: Canvas): void {
    const { playback, inSprites } = this;
    const footnote = this.footnote();
    const story = panel.part(0, footnote.length > 0 ? 2 : 1);
    const drawVerdict = (canvas: Canvas) => this.drawVerdict(canvas);
    drawLevelProgress(panel, playback);
    panel.spans(0, 1, footnote);
    if (isLargePanel(panel)) {
      this.grid.draw(grid, playback, inSprites);
      drawEndingBesideGrid(story, playback.timeline, inSprites, drawVerdict);
    } else drawEndingOverGrid(grid, story, playback.timeline, inSprites, drawVerdict);
  }

  private askForMove(): void {
    const read = (text: string) => {
      if (/^\d[\d,]*$/.test(text.trim())) return Number(text.replaceAll(',', ''));
      throw new InputError(`${quoted(text)} is not a move number; use digits`);
    };
    const note = 'Move 0 is the start. A number past the end goes to the end.';
    const offer = String(this.playback.shown.number);
    const use = (move: number) => this.playback.goTo(move);
    this.app.push(new PromptScene(this.app, { title: 'Go to move', note, offer, read, use }));
  }
}
