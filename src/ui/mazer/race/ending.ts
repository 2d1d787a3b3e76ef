import { causeOfLoss } from '../../../mazer/race/debrief';
import type { Pace } from '../../../mazer/race/pace';
import { secondsText } from '../../../mazer/race/time';
import { BLANK, WALL } from '../../../mazer/rules/tiles';
import type { App } from '../../app';
import type { Canvas, Span } from '../../kit/canvas';
import type { Key } from '../../kit/input';
import { hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { BOLD, type Style } from '../../kit/style';
import { drawBigText } from '../../kit/widgets/big-text';
import { drawBox, drawHints } from '../../kit/widgets/chrome';
import type { MazeView } from '../maze-view';
import { medalSpan, medalStyle } from '../medal-styles';
import { practiceKey } from './controls';
import { clearPlace } from './map-banner';
import type { EndedRun } from './play-request';

const FRAME_MILLISECONDS = 60;
const FRAMES = 18;
const BANNER_WIDTH = 54;
/** The name field must be there by the time that a player who expects it starts to type. */
const FRAMES_BEFORE_TYPING = 8;

export interface AfterEnding {
  /** When it goes on by itself. One that `never` does leaves the crash on the screen, with R a key away. */
  readonly goesOn: 'never' | 'soon' | 'to-typing';
  /** A line in the banner of one that stays. */
  note?(): string;
  /** Shows the result. Practice has none. */
  goOn?(): void;
  restart(): void;
  /** Goes back to the last food of a run that was lost. */
  practise?(): void;
  leave(): void;
}

interface Verdict {
  readonly title: string;
  readonly style: Style;
  readonly line: readonly Span[];
}

/** A ring that spreads from the head, `radius` rows out. Walls light up as it passes over them. */
function drawWave(maze: MazeView, head: number, radius: number, style: Style): void {
  const { board, canvas, window } = maze;
  const [headX, headY] = [maze.xOf(head), maze.yOf(head)];
  for (let y = 0; y < canvas.height; y++) {
    for (let x = 0; x < canvas.width; x += window.cellWidth) {
      const behind = radius - Math.sqrt((y - headY) ** 2 + ((x - headX) / 2) ** 2);
      const position = behind < 0 || behind >= 2 || behind > radius - 1 ? undefined : maze.positionAt(x, y);
      if (position === undefined) continue;
      if (board.cells[position] === WALL) maze.cell(position, '#', style, '#');
      else if (board.cells[position] === BLANK && (behind < 1 || (position + y) % 2 === 0))
        maze.cell(position, behind < 1 ? '*' : '·', style);
    }
  }
}

/** A wave of the medal's colour. Practice has no medal, and no best. */
function drawFinish(maze: MazeView, pace: Pace, frame: number, isPractice: boolean): Verdict {
  const { theme } = maze.canvas;
  const { best } = pace.rivals;
  const medal = isPractice ? undefined : pace.medal;
  const margin = best && !isPractice ? pace.marginTo(best) : 0;
  const style = medal ? medalStyle(medal, theme) : theme.good | BOLD;
  for (const delay of [0, 4]) drawWave(maze, pace.runner.game.head, 2.5 * (frame + 1 - delay), style);
  const line: Span[] = [
    [`${pace.time()}   `, theme.strong],
    medal ? medalSpan(medal, theme) : [`${pace.runner.game.score} points`, theme.text],
    [margin < 0 ? `   ${secondsText(margin)} faster` : '', theme.good | BOLD],
  ];
  return { title: margin < 0 ? 'NEW BEST' : 'CLEARED', style, line };
}

/** The snake falls apart from the head down, and the wall that did it stays marked. */
function drawLoss(maze: MazeView, pace: Pace, frame: number): Verdict {
  const { theme } = maze.canvas;
  const { game, snake, wallHit } = pace.runner;
  const isCrash = game.ending === 'no-lives';
  if (isCrash && frame < 7) drawWave(maze, game.head, frame + 2, theme.bad | BOLD);
  for (const position of snake.body.slice(0, frame >> 1)) maze.cell(position, 'x', theme.bad);
  maze.cell(game.head, frame < 2 ? 'O' : 'x', theme.alarm);
  if (isCrash && wallHit !== undefined) maze.cell(wallHit, 'X', theme.alarm, 'X');
  const line: Span[] = [[`Game over: ${causeOfLoss(game)}.`, theme.text]];
  return { title: isCrash ? 'CRASHED' : 'TIME UP', style: theme.bad, line };
}

/** The moment after a run's last tick, on its board. */
export class EndingScene implements Scene {
  private frame = 0;

  constructor(
    private readonly app: App,
    readonly run: EndedRun,
    private readonly after: AfterEnding,
  ) {}

  get tickPeriod(): number | undefined {
    return this.after.goesOn === 'never' && this.frame >= FRAMES ? undefined : FRAME_MILLISECONDS * this.stride;
  }

  /** Or the Q of a name typed early would quit. */
  get isTyping(): boolean {
    return this.after.goesOn === 'to-typing' && this.frame > FRAMES_BEFORE_TYPING / 2;
  }

  get keys(): KeyTable {
    const { after, app } = this;
    return [
      { keys: app.keysOf('restart'), hint: 'retry', when: !this.isTyping, run: () => after.restart() },
      { keys: ['enter'], hint: 'result', when: after.goOn !== undefined, run: () => after.goOn?.() },
      ...(after.practise ? [practiceKey(app, 'practise from your last food', after.practise)] : []),
      { ...app.backKey, run: () => after.leave() },
    ];
  }

  /** Each frame repaints much of the map, so a guest gets one in three. */
  private get stride(): number {
    return this.app.host.arcade ? 3 : 1;
  }

  intercept(key: Key): boolean {
    return this.run.strayKeys.swallows(key);
  }

  /** A name that is typed before its field has come is not lost. */
  key(key: Key): void {
    if (this.after.goesOn !== 'to-typing' || key.text.trim() === '') return;
    this.after.goOn?.();
    this.app.top.key?.(key);
  }

  tick(): void {
    const { goesOn } = this.after;
    this.frame += this.stride;
    if (goesOn === 'to-typing' && this.frame >= FRAMES_BEFORE_TYPING) this.after.goOn?.();
    else if (goesOn === 'soon' && this.frame >= FRAMES && this.run.strayKeys.isQuiet) this.after.goOn?.();
  }

  draw(canvas: Canvas): void {
    const { run, after, frame } = this;
    const { pace } = run.view;
    const { head, ending } = pace.runner.game;
    const hints = hintsOf(this.keys);
    const maze = run.view.draw(canvas, run.captions, () => hints);
    if (!maze) return;
    const { title, style, line } =
      ending === 'cleared' ? drawFinish(maze, pace, frame, !after.goOn) : drawLoss(maze, pace, frame);
    const [note, stays] = [after.note?.() ?? '', after.goesOn === 'never'];
    const size = { width: BANNER_WIDTH, height: stays ? (note ? 8 : 7) : 6 };
    const banner = drawBox(clearPlace(maze, [head], size), '', style);
    drawBigText(banner, 0, title, style);
    banner.centred(3, ...line);
    if (!stays) return;
    banner.centred(4, [note, canvas.theme.gold]);
    drawHints(banner, hints);
  }
}
