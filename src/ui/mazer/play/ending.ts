import type { App } from '../../app';
import type { Canvas } from '../../kit/canvas';
import type { Key } from '../../kit/input';
import { hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { drawEnding } from '../run-view/ending-view';
import type { EndedRun } from './play-request';

const FRAME_MILLISECONDS = 60;
const FRAMES = 18;
/** The name field must be there by the time that a player who expects it starts to type. */
const FRAMES_BEFORE_TYPING = 8;

export interface AfterEnding {
  /** When it goes on by itself. One that `never` does leaves the crash on the screen, with R a key away. */
  readonly goesOn: 'never' | 'soon' | 'to-typing';
  /** A line under a lost game's banner. */
  note?(): string;
  goOn(): void;
  restart(): void;
  leave(): void;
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
      { keys: ['enter'], hint: 'result', run: () => after.goOn() },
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
    this.after.goOn();
    this.app.top.key?.(key);
  }

  tick(): void {
    const { goesOn } = this.after;
    this.frame += this.stride;
    if (goesOn === 'to-typing' && this.frame >= FRAMES_BEFORE_TYPING) this.after.goOn();
    else if (goesOn === 'soon' && this.frame >= FRAMES && this.run.strayKeys.isQuiet) this.after.goOn();
  }

  draw(canvas: Canvas): void {
    const { view, aside } = this.run;
    const hints = hintsOf(this.keys);
    drawEnding(
      view.draw(canvas, { aside, hints: () => hints }),
      view.pace,
      this.frame,
      this.after.note?.() ?? '',
      hints,
    );
  }
}
