export const FATAL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** What a shell reports for a process that a signal ended. */
export const statusOf = (signal: NodeJS.Signals): number =>
  128 + process.getBuiltinModule('node:os').constants.signals[signal];

/** Ends by the signal itself, so that the shell sees the conventional status and a script stops too. */
export function dieOf(signal: NodeJS.Signals): void {
  // Windows has no signals to raise: asking for SIGHUP throws, and the others end a process with status 1.
  if (process.platform === 'win32') process.exit(statusOf(signal));
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
}
