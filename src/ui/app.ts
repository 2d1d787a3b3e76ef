import { InputError } from '../core/input-error';
import { type Clock, TickLoop } from '../core/tick-loop';
import { type Config, KEY_ACTIONS, type KeyAction } from '../store/config/config';
import type { Setup } from '../store/config/load';
import type { Home } from '../store/home';
import type { ParSource } from '../workers/par-finder';
import { type Canvas, Frame, PAGE, type Size } from './kit/canvas';
import type { InputEvent, Key } from './kit/input';
import type { Scene } from './kit/scene';
import { type Abilities, makeTheme, type Theme } from './kit/theme';
import { HelpScene } from './menu/help';

export interface Display {
  readonly size: Size;
  readonly abilities: Abilities;
  show(frame: Frame, wantsMouse: boolean): void;
}

/** All that the app needs from outside, so that a test can stand in for it. */
export interface Host {
  readonly display: Display;
  readonly clock: Clock;
  readonly pars: ParSource;
  quit(): void;
  interrupt(): void;
  suspend(): void;
}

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
export class App implements Setup {
  readonly home: Home;
  config: Config;
  /** Printed once the terminal has been given back. */
  readonly partingWords: string[] = [];
  private readonly scenes: Scene[] = [];
  private readonly loop: TickLoop;
  private theme: Theme;
  private frame = new Frame(0, 0);
  private writes: Promise<void> = Promise.resolve();
  private isShutDown = false;

  constructor(
    { home, config }: Setup,
    readonly host: Host,
  ) {
    this.home = home;
    this.config = config;
    this.theme = makeTheme(config.theme, host.display.abilities);
    this.loop = new TickLoop(host.clock, () => {
      this.top.tick?.();
      this.redraw();
    });
  }

  get top(): Scene {
    return this.scenes[this.scenes.length - 1];
  }

  push(scene: Scene): void {
    this.scenes.push(scene);
    this.loop.setPeriod(undefined);
  }

  /** Goes back one scene. The splash stays. */
  pop(): void {
    if (this.scenes.length === 1) return;
    this.scenes.pop()?.close?.();
    this.loop.setPeriod(undefined);
    this.top.uncover?.();
  }

  replace(scene: Scene): void {
    this.scenes.pop()?.close?.();
    this.push(scene);
  }

  reconfigure(changes: Partial<Config>): void {
    this.config = { ...this.config, ...changes };
    this.theme = makeTheme(this.config.theme, this.host.display.abilities);
  }

  /** What the player has bound a key to. */
  actionOf(key: Key): KeyAction | undefined {
    return KEY_ACTIONS.find((action) => this.config.keys[action].includes(key.name));
  }

  /** For menus: the arrows always work, and so do the keys that steer. */
  directionOf(key: Key): string {
    return ['up', 'down', 'left', 'right'].includes(key.name) ? key.name : (this.actionOf(key) ?? key.name);
  }

  /** Runs writes one after another without holding up the screen, and before the program ends. */
  write(task: () => Promise<void>, onDone: (problem: string | undefined) => void): void {
    this.writes = this.writes.then(async () => {
      const problem = await task().catch((error: unknown) => {
        if (error instanceof InputError) return error.message;
        throw error;
      });
      if (!this.isShutDown) onDone(problem ?? undefined);
      else if (problem) this.partingWords.push(problem);
      this.redraw();
    });
  }

  /** Settles when the writes asked for so far are done. */
  idle(): Promise<void> {
    return this.writes;
  }

  handle(events: readonly InputEvent[]): void {
    const pasted = this.top.isTyping ? asPaste(events) : undefined;
    for (const event of pasted === undefined ? events : [{ kind: 'paste', text: pasted } as const]) {
      if (this.isShutDown) return;
      if (event.kind === 'key') this.press(event);
      else if (this.isTooSmall) continue;
      else if (event.kind === 'paste') this.top.paste?.(event.text);
      else this.top.mouse?.(event);
    }
    this.redraw();
  }

  pause(): void {
    this.top.pause?.();
    this.redraw();
  }

  shutDown(): void {
    this.isShutDown = true;
    this.loop.setPeriod(undefined);
    for (const scene of this.scenes.toReversed()) scene.close?.();
  }

  redraw(): void {
    if (this.isShutDown) return;
    const { display } = this.host;
    const { width, height } = display.size;
    if (width !== this.frame.width || height !== this.frame.height) this.frame = new Frame(width, height);
    const canvas = this.frame.begin(this.theme);
    if (this.isTooSmall) {
      this.top.pause?.();
      drawTooSmall(canvas);
    } else {
      for (const scene of this.scenes.slice(this.scenes.findLastIndex(({ isOverlay }) => !isOverlay)))
        scene.draw(canvas);
    }
    display.show(this.frame, this.top.mouse !== undefined);
    this.loop.setPeriod(this.isTooSmall ? undefined : this.top.tickPeriod);
  }

  private get isTooSmall(): boolean {
    const { width, height } = this.host.display.size;
    return width < PAGE.width || height < PAGE.height;
  }

  private press(key: Key): void {
    const { top } = this;
    if (key.name === 'ctrl-c') this.host.interrupt();
    else if (key.name === 'ctrl-z') this.host.suspend();
    else if (key.name === 'q' && !top.isTyping) this.askToQuit();
    else if (this.isTooSmall) return;
    else if (key.name === 'escape' && top.back) top.back();
    else if (key.name === 'escape') this.pop();
    else if (!top.isTyping && !(top instanceof HelpScene) && this.isHelpKey(key)) this.showHelp();
    else top.key(key);
  }

  /** `?` always helps, unless it has been given another job. Other help keys apply in play only. */
  private isHelpKey(key: Key): boolean {
    const action = this.actionOf(key);
    return key.name === '?' ? (action ?? 'help') === 'help' : action === 'help' && this.top.helpTopic === 'mazer';
  }

  showHelp(): void {
    this.top.pause?.();
    this.push(new HelpScene(this, this.scenes.findLast((scene) => scene.helpTopic)?.helpTopic ?? 'mazer'));
  }

  askToQuit(): void {
    // No question could be read in a window that is too small. Closing the scenes keeps their work as drafts.
    const guard = this.isTooSmall ? undefined : this.scenes.findLast((scene) => scene.confirmLeaving);
    this.top.pause?.();
    if (guard?.confirmLeaving) guard.confirmLeaving(() => this.host.quit());
    else this.host.quit();
  }
}
