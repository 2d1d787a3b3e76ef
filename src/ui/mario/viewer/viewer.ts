import { InputError } from '../../../core/input-error';
import { counted, quoted } from '../../../core/text';
import { foeOf, type MoveSource } from '../../../mario/show/move';
import { ShowPlayback } from '../../../mario/show/playback';
import type { App } from '../../app';
import type { Canvas, Span } from '../../kit/canvas';
import { PromptScene } from '../../kit/dialogs/prompt';
import { hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { BOLD } from '../../kit/style';
import { drawScreen, type Notice } from '../../kit/widgets/chrome';
import { canShowSprites } from '../art/picture';
import { legendSpans } from '../letters';
import { Arena } from './arena';
import { captionOf } from './caption';
import { drawLastScene, drawStory } from './ending';
import { layoutOf, stageSize } from './layout';
import { drawPanel } from './panel';
import { drawStrip } from './strip';

/** Shows any source of moves. What a game and a log each have to add is left to their own scenes. */
export abstract class Viewer implements Scene {
  protected playback: ShowPlayback;
  protected notice: Notice | undefined;
  private readonly arena = new Arena();
  private wantsLetters = false;

  constructor(
    protected readonly app: App,
    source: MoveSource,
  ) {
    this.playback = new ShowPlayback(source);
  }

  protected abstract get title(): string;
  /** The rows of the key table that only this source has. They come after the viewer's first few. */
  protected abstract get ownKeys(): KeyTable;
  /** The top of the panel, while the game runs. */
  protected abstract drawCommentary(canvas: Canvas): void;
  /** The middle of the ending's story. */
  protected abstract drawVerdict(canvas: Canvas): void;
  /** The right of the caption's row. */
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
    this.arena.aim(this.playback, stageSize(this.app.host.display.size), this.inSprites);
  }

  draw(window: Canvas): void {
    const { playback, inSprites } = this;
    drawScreen(window, this.title, this.mode, hintsOf(this.keys));
    const { strip, stage, panel, caption } = layoutOf(window);
    drawStrip(strip, playback);
    if (playback.isAtEnding) {
      drawLastScene(stage, playback.timeline, inSprites);
      drawStory(panel, playback.timeline, (middle) => this.drawVerdict(middle));
    } else {
      this.arena.draw(stage, playback, inSprites);
      drawPanel(panel, playback, { inSprites, isTopTall: this.isCommentaryTall }, (top) => this.drawCommentary(top));
    }
    this.drawCaption(caption, stage.width);
  }

  /** The commentary has more to say than the top of a short panel can hold. */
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

  private drawCaption(row: Canvas, stageWidth: number): void {
    const { theme } = row;
    const { notice, playback } = this;
    const caption = playback.isAtEnding || playback.isRushing ? undefined : captionOf(playback);
    const footnote = this.footnote();
    if (notice) row.centred(0, [notice.text, theme[notice.tone]]);
    else if (!caption && !this.inSprites && playback.isPaused && !playback.isAtEnding)
      row.centred(0, ...legendSpans(theme));
    else {
      if (caption) row.part(0, 0, stageWidth).centred(0, [caption.words, theme[caption.tone] | BOLD]);
      row.part(stageWidth + 2, 0).spans(0, 0, footnote);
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
    this.app.push(new PromptScene(this.app, { title: 'Go to move', note, offer, read, use }));
  }
}
