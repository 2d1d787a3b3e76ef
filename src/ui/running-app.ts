import type { Clock } from '../core/tick-loop';
import type { Setup } from '../store/config/load';
import { ParFinder } from '../workers/par-finder';
import { App, type Services } from './app';
import type { InputEvent } from './kit/input';
import { SplashScene } from './menu/splash';
import { routesFor } from './routes';
import { InputDecoder, type TerminalEvent } from './terminal/input-decoder';
import { Terminal, type TerminalStreams } from './terminal/terminal';

const RELEASE_WAIT_MILLISECONDS = 2000;

export type EndReason = 'quit' | 'interrupt' | 'hang-up' | 'crash' | 'stopped';

export interface RunOptions extends Services {
  readonly streams: TerminalStreams;
  readonly clock: Clock;
  /** Called once, when the terminal has been given back. Writes may still be under way: see `App.idle`. */
  onEnd(reason: EndReason): void;
  /** Ctrl-Z. Without it, the key only pauses. */
  suspend?(): void;
}

/** An `App` on a terminal, from its splash to its end. It does nothing to the process, so many can run side by side. */
export class RunningApp {
  readonly app: App;
  readonly terminal: Terminal;
  private readonly pars: ParFinder;
  private readonly decoder: InputDecoder;
  private hasEnded = false;
  /** When the mouse's button went down, if it has not come up. */
  private pressedAt: number | undefined;
  private cancelQuitTimer: (() => void) | undefined;

  constructor(
    setup: Setup,
    private readonly options: RunOptions,
  ) {
    const { streams, threads, suspend = () => this.app.pause() } = options;
    const clock: Clock = {
      now: () => options.clock.now(),
      after: (delay, action) => options.clock.after(delay, () => this.guard(action)),
    };
    const crash = (error: unknown) => this.crash(error);
    this.terminal = new Terminal(streams);
    this.decoder = new InputDecoder(clock, (events) => this.receive(events));
    this.pars = new ParFinder(threads.par, () => this.redraw(), crash);
    this.app = new App(setup, {
      ...options,
      display: this.terminal,
      clock,
      pars: this.pars,
      quit: () => this.quit(),
      interrupt: () => this.end('interrupt'),
      suspend,
      crash,
    });
    this.app.go = routesFor(this.app);
  }

  /** Shows the splash and starts to read keys. `open` puts a first scene over the splash. */
  start(open?: (app: App) => void): void {
    const { app } = this;
    const { input, output } = this.options.streams;
    if (this.hasEnded) return;
    input.on('end', this.onHangUp).on('close', this.onHangUp);
    output.on('close', this.onHangUp);
    this.guard(() => {
      this.terminal.take();
      app.push(new SplashScene(app));
    });
    if (this.hasEnded) return;
    open?.(app);
    this.guard(() => {
      app.redraw();
      input.setEncoding('utf8').on('data', this.onText);
    });
  }

  redraw(): void {
    this.guard(() => this.app.redraw());
  }

  /** To be called when the streams' `size` has changed. */
  resized(): void {
    this.guard(() => {
      this.terminal.forgetContents();
      this.app.redraw();
    });
  }

  /** Closes the scenes, drops their timers and jobs, and gives the terminal back. The streams stay open. */
  end(reason: EndReason = 'stopped'): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    const { input, output } = this.options.streams;
    try {
      this.app.shutDown();
    } catch (error) {
      this.crash(error);
    }
    this.cancelQuitTimer?.();
    this.pars.stop();
    this.decoder.stop();
    this.terminal.giveBack();
    input.off('data', this.onText).off('end', this.onHangUp).off('close', this.onHangUp).pause();
    output.off('close', this.onHangUp);
    this.options.onEnd(reason);
  }

  /** Ends this app alone, with the error among its `exitErrors`. */
  crash(error: unknown): void {
    const { exitErrors } = this.app;
    const message = `mazer crashed, which is a bug:\n${(error as Error | undefined)?.stack ?? error}`;
    if (!exitErrors.includes(message)) exitErrors.push(message);
    this.end('crash');
  }

  private readonly onText = (text: string) => this.guard(() => this.decoder.feed(text));
  private readonly onHangUp = () => this.end('hang-up');

  /** A receipt comes between the keys that were pressed before its frame and those after. */
  private receive(events: readonly TerminalEvent[]): void {
    let input: InputEvent[] = [];
    for (const event of events) {
      if (event.kind !== 'receipt') input.push(event);
      else {
        this.handle(input);
        input = [];
        this.terminal.receipts?.answer();
      }
    }
    this.handle(input);
  }

  private handle(events: readonly InputEvent[]): void {
    if (events.length === 0) return;
    for (const event of events) {
      if (event.kind === 'mouse' && event.action === 'press') this.pressedAt = this.options.clock.now();
      if (event.kind === 'mouse' && event.action === 'release') this.pressedAt = undefined;
    }
    if (!this.cancelQuitTimer) this.app.handle(events);
    else if (this.pressedAt === undefined) this.end('quit');
  }

  /** After a click it waits for the button's release, which over a slow link would be typed into the shell. */
  private quit(): void {
    const { clock } = this.options;
    const wait = (this.pressedAt ?? -Infinity) + RELEASE_WAIT_MILLISECONDS - clock.now();
    if (wait > 0) this.cancelQuitTimer ??= clock.after(wait, () => this.end('quit'));
    else this.end('quit');
  }

  private guard(action: () => void): void {
    try {
      if (!this.hasEnded) action();
    } catch (error) {
      this.crash(error);
    }
  }
}
