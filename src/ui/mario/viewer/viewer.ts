import { InputError } from '../../../core/input-error';
import { wrapped } from '../../../core/numbers';
import { counted, quoted } from '../../../core/text';
import { Action } from '../../../mario/rules/action';
import { foeOf } from '../../../mario/show/move';
import type { ShowPlayback } from '../../../mario/show/playback';
import type { App } from '../../app';
import type { Canvas, Span } from '../../kit/canvas';
import type { Size } from '../../kit/frame';
import { hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import type { Theme } from '../../kit/theme';
import { drawScreen, type Notice } from '../../kit/widgets/chrome';
import { canShowSprites, sceneryOf } from '../art/picture';
import { heroTile, type LetterTile } from '../letters';
import { drawLevel, type LevelViewport, levelFit } from '../level-view';
import { drawLastScene, drawLegend, drawMove, drawProgress, drawResult, drawStatus, legendHeight } from './panel';

/** The first cell to show along one axis. It stays until Mario is about to leave the view, then jumps to centre him. */
function follow(first: number, hero: number, shown: number, size: number): number {
  if (shown >= size) return 0;
  const offset = wrapped(hero - first, size);
  return offset >= 1 && offset < shown - 1 ? first : wrapped(hero - (shown >> 1), size);
}

/** In letters, Mario's tile shows whom he is fighting, and pulls a face on a move that matters. */
function faceOf({ timeline: { move }, frame, isRushing }: ShowPlayback, theme: Theme): LetterTile | undefined {
  if (isRushing || frame.animation === 'arrival') return undefined;
  const foe = foeOf(move);
  const tile = (face: string) => ({ ...heroTile(theme), face });
  if (foe && frame.isSuspense)
    return tile(`H${frame.animation === 'jump' ? '>' : ' '}${String.fromCharCode(foe.cell)}`);
  if (move.livesGained !== 0) return tile(move.livesGained > 0 ? '*H*' : 'xHx');
  if (foe) return tile(move.action === foe.won ? '\\H/' : '>H<');
  return move.action === Action.Warp ? tile('|H|') : undefined;
}

/** The level that Mario is on, with what happens to him playing out on his cell. */
export class GridView {
  private viewport: LevelViewport = { top: 0, left: 0, rows: 0, columns: 0 };

  /** Keeps Mario in view on a level that is larger than the room. */
  follow({ timeline }: ShowPlayback, room: Size, inSprites: boolean): void {
    const { board } = timeline.source;
    const { position } = timeline.move;
    const { rows, columns } = levelFit(room, board.width, inSprites);
    const top = follow(this.viewport.top, board.rowOf(position), rows, board.height);
    const left = follow(this.viewport.left, board.columnOf(position), columns, board.width);
    this.viewport = { top, left, rows, columns };
  }

  draw(canvas: Canvas, playback: ShowPlayback, inSprites: boolean): void {
    const { timeline, frame, shown, isRushing } = playback;
    const { move, history, source } = timeline;
    const { animation, progress } = frame;
    const hero = {
      position: move.position,
      power: shown.power,
      facesLeft: history.facesLeft,
      trail: history.trail,
      event: animation && { animation, progress, move },
    };
    const scenery = sceneryOf(canvas.theme, isRushing ? 1 : move.level, source.levels);
    drawLevel(canvas, source.board, this.viewport, { scenery, inSprites, hero, face: faceOf(playback, canvas.theme) });
  }
}

const LEAST_PANEL_WIDTH = 36;

/** Square, unless that would leave the panel too little. */
export function gridSize({ width, height }: Size): Size {
  const rows = height - 2;
  return { width: Math.min(2 * rows, width - LEAST_PANEL_WIDTH), height: rows };
}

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
        help: 'faster or slower: 1 to 10,000 moves a second',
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
    const { width, height } = gridSize(window);
    const margin = Number(window.width - width >= LEAST_PANEL_WIDTH + 2);
    const panel = window.part(width + margin, 1, window.width - width - 2 * margin, height);
    const { playback, inSprites } = this;
    if (playback.isAtEnding) drawLastScene(window.part(0, 1, width - 1 + margin, height), playback.timeline, inSprites);
    else this.grid.draw(window.part(0, 1, width, height), playback, inSprites);
    this.drawPanel(panel);
    if (!notice) return;
    const row = window.part(0, window.height - 2, window.width, 1);
    row.fill(window.theme.text);
    row.centred(0, [notice.text, window.theme[notice.tone]]);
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
    const pace = speed === 'show' ? 'normal speed' : `${counted(speed, 'move')} a second`;
    return isJumping ? 'jumping…' : isPaused && !isAtEnding ? `Paused (${pace})` : pace;
  }

  private drawPanel(panel: Canvas): void {
    const { playback, inSprites } = this;
    const { shown, timeline, isAtEnding } = playback;
    const gap = Number(panel.height >= 28);
    const footnote = this.footnote();
    let y = gap;
    const take = (rows: number) => {
      y += rows + gap;
      return panel.part(0, y - rows - gap, panel.width, rows);
    };
    drawProgress(take(1), playback);
    if (!isAtEnding) drawStatus(take(2), shown);
    if (footnote.length > 0) take(1).spans(0, 0, footnote);
    if (isAtEnding) this.drawVerdict(drawResult(panel.part(0, y + 1 - gap), timeline));
    else if (this.isCommentaryTall) this.drawCommentary(panel.part(0, y));
    else {
      const legend = panel.part(0, panel.height - legendHeight(panel, inSprites));
      drawLegend(legend, shown.power, inSprites);
      drawMove(take(3), playback);
      this.drawCommentary(take(panel.height - legend.height - y - gap));
    }
  }

  private askForMove(): void {
    const read = (text: string) => {
      if (/^\d[\d,]*$/.test(text.trim())) return Number(text.replaceAll(',', ''));
      throw new InputError(`${quoted(text)} is not a move number; use digits`);
    };
    const note = 'Move 0 is the start. A number past the end goes to the end.';
    const offer = String(this.playback.shown.number);
    const use = (move: number) => this.playback.goTo(move);
    this.app.prompt({ title: 'Go to move', note, offer, read, use });
  }
}
