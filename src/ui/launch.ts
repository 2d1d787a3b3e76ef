import { InputError } from '../core/input-error';
import type { Setup } from '../store/config/load';
import { type Files, LOCAL_FILES } from '../store/files';
import { refuseForeignScores } from '../store/home';
import { systemClock, today } from '../system/clock';
import { freshSeed } from '../system/ids';
import { dieOf, FATAL_SIGNALS } from '../system/process/signals';
import { makeThreadPools } from '../workers/thread-pools';
import type { App } from './app';
import { type EndReason, RunningApp } from './running-app';
import type { TerminalStreams } from './terminal/terminal';

/** A write that takes longer than this is waiting for something, and the player is told. */
const QUIET_MILLISECONDS = 400;
/** Long enough for a write to outwait a dead program's lock, or to give up by itself and say why. */
const PATIENCE_MILLISECONDS = 30_000;
/** Whatever sends SIGTERM tends to send SIGKILL ten seconds later, and what is lost must be said by then. */
const PATIENCE_AFTER_SIGTERM = 5000;

const SIGNAL_FOR: Partial<Record<EndReason, NodeJS.Signals>> = { interrupt: 'SIGINT', 'hang-up': 'SIGHUP' };

/** Waits for the app's writes, or for the player to give up on them. */
function lastWrites(app: App, patience: number): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, patience);
    setTimeout(() => {
      console.error('Still saving: another program may be using the file. Ctrl-C gives up.');
      // Not sooner: under npm, the signal that ends us arrives twice.
      process.on('SIGINT', () => resolve());
    }, QUIET_MILLISECONDS);
    void app.idle().then(resolve);
  });
}

/** Prints what the app left to say, and ends the process. Anything lost makes even a plain quit a failure. */
async function exit(app: App, signal: NodeJS.Signals | undefined): Promise<void> {
  await lastWrites(app, signal === 'SIGTERM' ? PATIENCE_AFTER_SIGTERM : PATIENCE_MILLISECONDS);
  for (const text of app.exitOutput.values()) console.log(text);
  const messages = [...app.exitErrors, ...app.losses];
  for (const message of messages) console.error(message);
  if (signal) dieOf(signal);
  else process.exit(messages.length > 0 ? 1 : 0);
}

function ownTerminal(): TerminalStreams {
  const { stdin, stdout, env, platform } = process;
  if (!stdin.isTTY || !stdout.isTTY) {
    throw new InputError('mazer: this needs a terminal for its input and output; see "mazer --help" for what does not');
  }
  if (env.TERM === 'dumb') {
    throw new InputError('mazer: TERM=dumb cannot move the cursor; use another terminal, or set TERM to its true name');
  }
  return {
    input: stdin,
    output: stdout,
    size: () => ({ width: stdout.columns, height: stdout.rows }),
    environment: env,
    isWindowsConsole: platform === 'win32',
  };
}

/** Runs one app on the process's own terminal, and ends the process with it. `open` puts a scene over the splash. */
export function launch(setup: Setup, open?: (app: App, files: Files) => void): void {
  refuseForeignScores(setup.home);
  let hasEnded = false;
  let signalReceived: NodeJS.Signals | undefined;

  const resume = (): void => {
    if (hasEnded) return;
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

  const running: RunningApp = new RunningApp(setup, {
    streams: ownTerminal(),
    clock: systemClock,
    threads: makeThreadPools({ par: 1, chance: 1, odds: 1 }),
    files: LOCAL_FILES,
    today,
    freshSeed,
    // The whole process group, as the terminal would: `npm start` has to stop too.
    suspend: () => suspend(0),
    onEnd(reason) {
      hasEnded = true;
      void exit(app, signalReceived ?? SIGNAL_FOR[reason]);
    },
  });
  const { app, terminal } = running;

  for (const signal of FATAL_SIGNALS) {
    process.on(signal, () => {
      signalReceived = signal;
      running.end();
    });
  }
  process.on('SIGTSTP', onStopSignal).on('SIGCONT', resume);
  process.on('exit', () => terminal.giveBack());
  process.on('uncaughtException', (error) => running.crash(error));
  // Without a timer, the process could end on a closed terminal before the signal's handler has run.
  setInterval(() => {}, 2 ** 30);

  const hangUp = () => running.end('hang-up');
  process.stdin.on('error', hangUp);
  process.stdout.on('error', hangUp).on('resize', () => running.resized());

  running.start(open && (() => open(app, LOCAL_FILES)));
  void app.records.catchUp();
}
