import type { Setup } from '../store/config/load';
import { systemClock } from '../system/clock';
import { dieOf, FATAL_SIGNALS } from '../system/process/signals';
import { ParFinder } from '../workers/par-finder';
import { App } from './app';
import { SplashScene } from './menu/splash';
import { InputDecoder } from './terminal/input-decoder';
import { requireTerminal, Terminal } from './terminal/terminal';

/** A write that takes longer than this is waiting for something, and the player is told. */
const QUIET_MILLISECONDS = 400;
/** Long enough for a write to outwait a dead program's lock, or to give up by itself and say why. */
const PATIENCE_MILLISECONDS = 30_000;
/** Whatever sends SIGTERM tends to send SIGKILL ten seconds later, and what is lost must be said by then. */
const PATIENCE_AFTER_SIGTERM = 5000;

/** Waits for the app's writes, or for the player to give up on them. */
function lastWrites(app: App, patience: number): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, patience);
    setTimeout(() => {
      console.error('Still saving: another program may be using the file. Ctrl-C gives up.');
      // Not sooner: under npm, the signal that ends us arrives twice.
      process.on('SIGINT', () => resolve());
    }, QUIET_MILLISECONDS);
    app.idle().then(resolve, (error) => {
      noteCrash(app, error);
      resolve();
    });
  });
}

function noteCrash(app: App, error: unknown): void {
  const words = `mazer crashed, which is a bug:\n${(error as Error | undefined)?.stack ?? error}`;
  if (!app.partingWords.includes(words)) app.partingWords.push(words);
}

/** Runs the app on the real terminal until it ends the process. `open` puts a first scene over the splash. */
export async function launch(setup: Setup, open?: (app: App) => void): Promise<void> {
  requireTerminal();
  const terminal = new Terminal();
  let isLeaving = false;

  /** Parting words are of something lost, so with any of them a plain quit is a failure. */
  const leave = (signal?: NodeJS.Signals): void => {
    if (isLeaving) return;
    isLeaving = true;
    try {
      app.shutDown();
    } catch (error) {
      noteCrash(app, error);
    }
    terminal.giveBack();
    process.stdin.pause();
    void lastWrites(app, signal === 'SIGTERM' ? PATIENCE_AFTER_SIGTERM : PATIENCE_MILLISECONDS).then(() => {
      for (const keepsake of app.keepsakes) console.log(keepsake);
      const messages = [...app.partingWords, ...app.losses];
      for (const message of messages) console.error(message);
      if (signal) dieOf(signal);
      else process.exit(messages.length > 0 ? 1 : 0);
    });
  };

  const resume = (): void => {
    if (isLeaving) return;
    terminal.take();
    // The window may have changed meanwhile, and only this signal makes Node look again.
    process.kill(process.pid, 'SIGWINCH');
    app.pause();
  };

  const onStopSignal = () => suspend(process.pid);
  const suspend = (target: number): void => {
    if (process.platform === 'win32') return;
    app.pause();
    terminal.giveBack();
    process.off('SIGTSTP', onStopSignal).off('SIGCONT', resume);
    // This returns once we are continued, or at once if there is no shell to stop for.
    process.kill(target, 'SIGTSTP');
    process.on('SIGTSTP', onStopSignal).on('SIGCONT', resume);
    resume();
  };

  const app: App = new App(setup, {
    display: terminal,
    clock: systemClock,
    pars: new ParFinder(() => app.redraw()),
    quit: () => leave(),
    interrupt: () => leave('SIGINT'),
    // The whole process group, as the terminal would: `npm start` has to stop too.
    suspend: () => suspend(0),
  });

  const hangUp = () => leave('SIGHUP');
  for (const signal of FATAL_SIGNALS) process.on(signal, () => leave(signal));
  process.on('SIGTSTP', onStopSignal).on('SIGCONT', resume);
  process.on('exit', () => terminal.giveBack());
  process.on('uncaughtException', (error) => {
    noteCrash(app, error);
    leave();
  });
  // Without a timer, the process could end on a closed terminal before the signal's handler has run.
  setInterval(() => {}, 2 ** 30);

  const decoder = new InputDecoder(systemClock, (events) => app.handle(events));
  process.stdin.on('error', hangUp).on('end', hangUp);
  process.stdout.on('error', hangUp).on('resize', () => {
    terminal.forgetContents();
    app.redraw();
  });

  terminal.take();
  app.push(new SplashScene(app));
  if (!open) app.redraw();
  app.go = (await import('./routes')).routesFor(app);
  open?.(app);
  app.redraw();
  process.stdin.setEncoding('utf8').on('data', (text: string) => decoder.feed(text));
  if (setup.home.club) void (await import('../store/records/club')).catchUpClub(setup.home);
}
