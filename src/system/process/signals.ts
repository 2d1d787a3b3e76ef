import { spawn } from 'node:child_process';
import { constants } from 'node:os';

export const FATAL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** What a shell reports for a process that a signal ended. */
export const statusOf = (signal: NodeJS.Signals): number => 128 + constants.signals[signal];

/** Ends by the signal itself, so that the shell sees the conventional status and a script stops too. */
export function dieOf(signal: NodeJS.Signals): void {
  // Windows has no signals to raise: asking for SIGHUP throws, and the others end a process with status 1.
  if (process.platform === 'win32') process.exit(statusOf(signal));
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
}

/**
 * Process 1, as in a container, cannot be ended by a signal that it does not handle, and a busy program handles none.
 * So it runs the program as its child, and only passes signals on and the status back.
 */
export function runAsChild(): void {
  const child = spawn(process.execPath, [...process.execArgv, ...process.argv.slice(1)], { stdio: 'inherit' });
  for (const signal of FATAL_SIGNALS) process.on(signal, () => child.kill(signal));
  child.on('exit', (code, signal) => process.exit(signal ? statusOf(signal) : code));
}
