import type { Setup } from '../store/config/load';
import { systemClock } from '../system/clock';
import { dieOf, FATAL_SIGNALS } from '../system/process/signals';
import { ParFinder } from '../workers/par-finder';
import { App } from './app';
import { SplashScene } from './menu/splash';
import { InputDecoder } from './terminal/input-decoder';
import { requireTerminal, Terminal } from './terminal/terminal';

/** Long enough to outwait a lock that a dead process left. */
const LAST_WRITES_MILLISECONDS = 5000;

/** Runs the app on the real terminal until it ends the process. `open` puts a first scene over the splash. */
export async function launch(setup: Setup, open?: (app: App) => void): Promise<void> {
  requireTerminal();
  const terminal = new Terminal();
  let isLeaving = false;

  const leave = (end: () => void): void => {
    if (isLeaving) return;
    isLeaving = true;
    try {
      app.shutDown();
    } finally {
      terminal.giveBack();
    }
    process.stdin.pause();
    const finish = () => {
      for (const message of [...app.partingWords, ...app.losses]) console.error(message);
      end();
    };
    setTimeout(finish, LAST_WRITES_MILLISECONDS);
    void app.idle().finally(finish);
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
    quit: () => leave(() => process.exit(0)),
    interrupt: () => leave(() => dieOf('SIGINT')),
    // The whole process group, as the terminal would: `npm start` has to stop too.
    suspend: () => suspend(0),
  });

  const hangUp = () => leave(() => dieOf('SIGHUP'));
  for (const signal of FATAL_SIGNALS) process.on(signal, () => leave(() => dieOf(signal)));
  process.on('SIGTSTP', onStopSignal).on('SIGCONT', resume);
  process.on('exit', () => terminal.giveBack());
  process.on('uncaughtException', (error) => {
    app.partingWords.push(`mazer crashed, which is a bug:\n${error?.stack ?? error}`);
    leave(() => process.exit(1));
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
}
