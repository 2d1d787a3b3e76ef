import { type Clock, TickLoop } from '../../core/tick-loop';
import { Canvas, PAGE, type Size } from './canvas';
import { Frame } from './frame';
import { type InputEvent, type Key, KeyboardLayout, type Mouse, namedKey } from './input';
import { type Binding, bindingFor } from './keys';
import type { Scene } from './scene';
import type { Abilities, Theme } from './theme';

export interface Display {
  readonly size: Size;
  readonly abilities: Abilities;
  show(frame: Frame, options: { readonly mouse: boolean; readonly unicode: boolean }): void;
  /** Makes the next `show` draw every cell. */
  forgetContents(): void;
  ring(): void;
  /** A slow link has not taken the last frames yet. */
  readonly isBehind?: boolean;
  /** Over a link, calls back when the next frame has reached the screen. Not every terminal tells. */
  whenSeen?(onSeen: () => void): void;
}

/** All that the stage needs from outside, so that a test can stand in for it. */
export interface StageHost {
  readonly display: Display;
  readonly clock: Clock;
  quit(): void;
  interrupt(): void;
  suspend(): void;
}

/** A frame remembers each emoji and the like that was ever drawn on it, so with this many it is replaced. */
const MOST_LONG_CHARACTERS = 10_000;

const CATCH_UP_MILLISECONDS = 50;

export type Way = 'up' | 'down' | 'left' | 'right';

/** A terminal that does not mark pastes sends one as a burst of keys. Nobody types on after Enter that fast. */
function asPaste(events: readonly InputEvent[]): string | undefined {
  const pieces = events.map((event) => (event.kind !== 'key' ? '' : event.name === 'enter' ? '\n' : event.text));
  const text = pieces.join('');
  return /\n[^\n]{2}/.test(text) ? text : undefined;
}

function drawTooSmall(canvas: Canvas): void {
  const { theme, width, height } = canvas;
  const note = canvas.middle({ width: Math.min(width, 32), height: 4 });
  const y = note.paragraph(0, `Mazer needs ${PAGE.width}x${PAGE.height}.`, theme.heading);
  note.paragraph(y, `This window is ${width}x${height}. Make it larger to go on.`, theme.muted);
}

/** The stack of scenes, and the one tick loop that drives whichever is on top. */
export abstract class Stage<Host extends StageHost = StageHost> {
  /** The row for Esc in most key tables. */
  readonly backKey: Binding = { keys: ['escape'], hint: 'back', help: 'go back', run: () => this.pop() };
  abstract readonly theme: Theme;
  isShutDown = false;
  private readonly stack: Scene[] = [];
  private readonly loop: TickLoop;
  private readonly layout = new KeyboardLayout();
  private cancelCatchUp: (() => void) | undefined;
  private frame = new Frame(0, 0);

  constructor(readonly host: Host) {
    this.loop = new TickLoop(host.clock, () => {
      if (this.top.tick?.() !== false) this.redraw();
    });
  }

  /** The keys that go these ways in a menu: the arrows, and the others that the player steers with. */
  abstract keysFor(...ways: Way[]): string[];
  /** Whether the player has given a key a job, which then replaces any that it has here. */
  protected abstract isBound(name: string): boolean;
  abstract showHelp(): void;
  /** A line that takes the last row of whatever is on the screen. */
  protected abstract get announcement(): string | undefined;

  /** Bottom first. */
  get scenes(): readonly Scene[] {
    return this.stack;
  }

  get top(): Scene {
    return this.stack[this.stack.length - 1];
  }

  /** Ctrl-Q quits anywhere, and is the key to name when Q has another job. */
  get quitKey(): string {
    return this.isBound('q') ? 'ctrl-q' : 'q';
  }

  push(scene: Scene): void {
    this.stack.push(scene);
    this.restartTicks();
  }

  /** Goes back one scene. The first one stays. */
  pop(): void {
    if (this.stack.length === 1) return;
    this.discard(this.top);
    this.top.uncover?.();
  }

  replace(scene: Scene): void {
    this.discard(this.top);
    this.push(scene);
  }

  /** Puts the scenes that `open` pushes in place of the top one. If it throws, the top one stays. */
  instead(open: () => void): void {
    const { top } = this;
    open();
    if (this.top !== top) this.discard(top);
  }

  /** Closes a scene wherever it is in the stack. */
  discard(scene: Scene): void {
    const index = this.stack.indexOf(scene);
    if (index >= 0) this.stack.splice(index, 1)[0].close?.();
    this.restartTicks();
  }

  /** Brings a scene that is in the stack to its top. */
  raise(scene: Scene): void {
    this.stack.splice(this.stack.indexOf(scene), 1);
    this.push(scene);
  }

  /** The next tick comes a whole period after the next drawing. */
  restartTicks(): void {
    this.loop.setPeriod(undefined);
  }

  /** The way that a key goes in a menu, or else its name. */
  directionOf(key: Key): string {
    return (['up', 'down', 'left', 'right'] as const).find((way) => this.keysFor(way).includes(key.name)) ?? key.name;
  }

  handle(events: readonly InputEvent[]): void {
    const pasted = this.top.isTyping ? asPaste(events) : undefined;
    for (const event of pasted === undefined ? events : [{ kind: 'paste', text: pasted } as const]) {
      if (this.isShutDown) return;
      if (event.kind === 'key') this.press(this.isBound(event.name) ? event : this.layout.byPosition(event));
      else if (this.isTooSmall) continue;
      else if (event.kind === 'paste') this.top.key?.({ ...namedKey('paste'), text: event.text });
      else this.point(event);
    }
    this.redraw();
  }

  pause(): void {
    this.top.pause?.();
    this.redraw();
  }

  shutDown(): void {
    this.isShutDown = true;
    this.cancelCatchUp?.();
    this.restartTicks();
    for (const scene of this.stack.toReversed()) scene.close?.();
  }

  askToQuit(): void {
    // No question could be read in a window that is too small. Closing the scenes keeps their work as drafts.
    const guard = this.isTooSmall ? undefined : this.stack.findLast((scene) => scene.confirmLeaving);
    this.top.pause?.();
    if (guard?.confirmLeaving) guard.confirmLeaving(() => this.host.quit());
    else this.host.quit();
  }

  redraw(): void {
    if (this.isShutDown || this.stack.length === 0) return;
    const { display } = this.host;
    if (display.isBehind) this.redrawWhenCaughtUp();
    else {
      this.paint();
      const { frame, top, theme } = this;
      // The mouse is taken only where it is of use, so that text can be selected everywhere else.
      display.show(frame, { mouse: top.mouse !== undefined || frame.wantsMouse, unicode: theme.hasBlocks });
    }
    this.loop.setPeriod(this.isTooSmall ? undefined : this.top.tickPeriod);
  }

  /** Frames are skipped and not queued, so the one that follows them must not be missed. */
  private redrawWhenCaughtUp(): void {
    this.cancelCatchUp ??= this.host.clock.after(CATCH_UP_MILLISECONDS, () => {
      this.cancelCatchUp = undefined;
      if (this.host.display.isBehind) this.redrawWhenCaughtUp();
      else this.redraw();
    });
  }

  private paint(): void {
    const { width, height } = this.host.display.size;
    const isFull = this.frame.longCharacters.length > MOST_LONG_CHARACTERS;
    if (isFull || width !== this.frame.width || height !== this.frame.height) this.frame = new Frame(width, height);
    const canvas = Canvas.over(this.frame, this.theme);
    if (this.isTooSmall) {
      this.top.pause?.();
      drawTooSmall(canvas);
      return;
    }
    for (const scene of this.shownScenes) scene.refresh?.();
    for (const scene of this.shownScenes) {
      this.frame.forgetTargets();
      scene.draw(canvas);
    }
    const { announcement } = this;
    if (!announcement) return;
    const row = canvas.part(0, height - 1);
    row.fill(this.theme.selected);
    row.centred(0, [announcement, this.theme.selected]);
  }

  private get shownScenes(): Scene[] {
    return this.stack.slice(this.stack.findLastIndex(({ isOverlay }) => !isOverlay));
  }

  private get isTooSmall(): boolean {
    const { width, height } = this.host.display.size;
    return width < PAGE.width || height < PAGE.height;
  }

  private press(key: Key): void {
    const { name } = key;
    if (name === 'ctrl-c') this.host.interrupt();
    else if (name === 'ctrl-z') this.host.suspend();
    else if (name === 'ctrl-l') this.host.display.forgetContents();
    else if (name === 'ctrl-q' || (name === this.quitKey && !this.top.isTyping)) this.askToQuit();
    else if (!this.isTooSmall && !this.top.intercept?.(key)) this.dispatch(key);
  }

  private dispatch(key: Key): void {
    const { top } = this;
    const binding = bindingFor(top.keys, key);
    if (binding) binding.run(key);
    else if (key.name === 'escape') this.pop();
    else if (key.name === '?' && !top.isTyping) this.showHelp();
    else top.key?.(key);
  }

  private point(event: Mouse): void {
    const isClick = event.action === 'press' && !event.isRightButton;
    // An earlier event of the same read may have changed what is under the mouse.
    if (isClick) this.paint();
    const target = isClick ? this.frame.targetAt(event.x, event.y) : undefined;
    if (target) {
      const name = target.click();
      if (name !== undefined) this.press(namedKey(name));
    } else if (this.top.mouse) this.top.mouse(event);
    else if (event.action.startsWith('wheel')) this.press(namedKey(event.action === 'wheel-up' ? 'up' : 'down'));
  }
}
